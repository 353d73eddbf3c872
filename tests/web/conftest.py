"""One Chromium for the whole folder, and a fresh tab for each test."""

import pytest

from tests.processes import needs
from tests.web.visitor import DESKTOP, Visitor

QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]


@pytest.fixture(scope="package")
def browser():
    playwright = pytest.importorskip("playwright.sync_api", reason="needs playwright")
    chromium = needs("chromium")
    playwright.expect.set_options(timeout=60_000)
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=chromium, args=QUIET)
        yield browser
        browser.close()


@pytest.fixture
def visit(browser):
    """Opens the page. Afterwards, no script has failed and nothing was fetched from elsewhere."""
    visitors = []

    def open_page(address, device=DESKTOP):
        visitors.append(Visitor(browser.new_context(**device), address))
        return visitors[-1]

    yield open_page
    for visitor in visitors:
        visitor.page.context.close()
        assert visitor.faults == []


@pytest.fixture
def visitor(visit, server):
    return visit(server.http).wait()
