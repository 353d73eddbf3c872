"""Fixtures for every folder: real servers and the real command line, and the rule on skips."""

import os
import signal

import pytest
from hypothesis import HealthCheck, settings

from tests import processes

MOST_WORKERS = 8
LONGEST = ("tests/test_packaging.py", "tests/web/")

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# A shell starts a background job with SIGINT ignored, which the tested commands would inherit.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    from hansa.search.native.host import available_cores

    return min(available_cores(), MOST_WORKERS)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    """A worker takes a whole file, whose tests share fixtures, and the longest work goes first."""
    if not hasattr(config, "workerinput"):
        return

    def group(item):
        file = item.nodeid.partition("::")[0]
        return next((each for each in LONGEST if file.startswith(each)), file)

    items.sort(key=lambda item: group(item) not in LONGEST)
    for item in items:
        item.add_marker(pytest.mark.xdist_group(group(item)))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _fail_if_skipped((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _fail_if_skipped((yield))


def _fail_if_skipped(report):
    if report.skipped and os.environ.get("HANSA_NO_SKIPS") == "1":
        reason = report.longrepr[-1] if isinstance(report.longrepr, tuple) else report.longrepr
        report.outcome = "failed"
        report.longrepr = f"HANSA_NO_SKIPS is set, so this fails. {reason}"
    return report


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """A `hansa serve` process with the default settings, which all tests share."""
    with processes.Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def start_server(tmp_path_factory):
    """Starts `hansa serve` with these flags, on free ports, for one test."""
    started = []

    def start(*flags, env=None):
        started.append(processes.Server(tmp_path_factory.mktemp("server"), *flags, env=env))
        return started[-1]

    yield start
    for running in started:
        running.close()


@pytest.fixture(scope="session")
def run_hansa():
    """Runs the command line, and returns the `CompletedProcess` with its output as text."""
    return processes.run_hansa
