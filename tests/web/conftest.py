"""One Chromium for the whole folder, and a fresh profile for each test."""

import pytest

from tests.processes import needs
from tests.web.visitor import DESKTOP, PATIENCE_MS, Visitor

QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]


@pytest.fixture(scope="package")
def driver():
    playwright = pytest.importorskip("playwright.sync_api", reason="needs playwright")
    playwright.expect.set_options(timeout=PATIENCE_MS)
    with playwright.sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="package")
def browser(driver):
    browser = driver.chromium.launch(executable_path=needs("chromium-headless-shell"), args=QUIET)
    yield browser
    browser.close()


@pytest.fixture
def visit(browser, server):
    """Opens the page. Afterwards, no script has failed and none has broken the content policy."""
    visitors = []

    def open_page(device=DESKTOP, address=None, script=None, **options):
        context = browser.new_context(**{"locale": "en-GB", **device, **options})
        if script:
            context.add_init_script(script)
        visitors.append(Visitor(context, address or server.http))
        return visitors[-1]

    yield open_page
    for visitor in visitors:
        visitor.page.context.close()
        assert visitor.faults == []


@pytest.fixture
def visitor(visit):
    return visit().wait()
