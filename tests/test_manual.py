"""The manual's examples give the output that it shows, and its links lead somewhere."""

import re

import pytest

from hansa.cli.serve import _KINDS as SERVE_FLAGS
from scripts.transcripts import PAGES, with_real_output, without_timings
from tests.processes import ROOT, needs

MANUAL = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("name", PAGES)
def test_the_examples_show_their_real_output(server, name):
    page = (ROOT / name).read_text(encoding="utf-8")
    for program in ("grpcurl", "curl"):
        if f"$ {program} " in page:
            needs(program)
    real = with_real_output(page, server.grpc, server.http)
    assert without_timings(real) == without_timings(page), "if this is right, run make transcripts"
    assert "Traceback" not in real


def test_the_readme_shows_grpcurl_getting_a_move():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    assert re.search(r'\$ grpcurl [^$`]*/SuggestMove[^$`]*"steps": \[\s*{\s*"text"', readme)


def headings(path):
    titles = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


@pytest.mark.parametrize("page", MANUAL, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for link in re.findall(r"\]\((?!http)([^)]+)\)", page.read_text(encoding="utf-8")):
        file, _, heading = link.partition("#")
        target = page.parent / file if file else page
        assert target.exists(), link
        assert not heading or heading in headings(target), link


def test_the_readme_lists_every_page():
    readme = MANUAL[0].read_text(encoding="utf-8")
    assert [page.name for page in MANUAL[1:] if f"(docs/{page.name})" not in readme] == []


def test_the_server_page_names_every_flag():
    page = (ROOT / "docs/server.md").read_text(encoding="utf-8")
    assert [flag for flag in SERVE_FLAGS if f"`--{flag.replace('_', '-')}" not in page] == []
