"""The manual's Python runs, its links lead somewhere, and the README agrees with it."""

import re

import pytest

import tablee
from tests.manual.support import PAGES, ROOT, docs, text_of

README = ROOT / "README.md"


def blocks(language):
    return [
        pytest.param(block, id=f"{page.stem}-{number}")
        for page in PAGES
        for number, block in enumerate(
            re.findall(rf"```{language}\n(.*?)```", text_of(page), re.DOTALL)
        )
    ]


def links(page, text):
    """The file and the anchor of each link that stays in the repository."""
    return [
        ((page.parent / file).resolve() if file else page, anchor)
        for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text)
    ]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", text_of(page), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def figures(text):
    return set(re.findall(r"\d+(?:[,.]\d+)*%?", text))


@pytest.mark.parametrize("code", blocks("python"))
def test_an_example_runs(code):
    names = {}
    exec(code, names)

    assert names["tablee"] is tablee


def test_the_record_of_the_manual_loads():
    assert tablee.load(docs("records").split("```")[1]).scores == [4, 0]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_to_files_and_headings(page):
    for file, anchor in links(page, text_of(page)):
        assert file.exists()
        assert not anchor or anchor in anchors(file)


def test_the_readme_leads_to_every_page():
    linked = {file for file, _ in links(README, text_of(README))}

    assert {page.resolve() for page in PAGES if page != README} <= linked


def test_each_headline_figure_is_on_the_page_that_gives_its_method():
    section = text_of(README).split("## Figures")[1].split("\n## ")[0]
    _, *headlines = section.split("\n- ")

    assert headlines
    for headline in headlines:
        ((page, _),) = links(README, headline)
        assert figures(headline) <= figures(text_of(page))
