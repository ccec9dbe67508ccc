"""The manual's Python runs, and its links lead somewhere."""

import re
from pathlib import Path

import pytest

import tablee

ROOT = Path(__file__).parents[2]
PAGES = sorted([*ROOT.glob("*.md"), *(ROOT / "docs").rglob("*.md")])


def blocks(language):
    return [
        pytest.param(block, id=f"{page.stem}-{number}")
        for page in PAGES
        for number, block in enumerate(
            re.findall(rf"```{language}\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)
        )
    ]


@pytest.mark.parametrize("code", blocks("python"))
def test_an_example_runs(code):
    names = {}
    exec(code, names)

    assert names["tablee"] is tablee


def test_the_record_of_the_manual_loads():
    page = (ROOT / "docs" / "records.md").read_text(encoding="utf-8")

    assert tablee.load(page.split("```")[1]).scores == [4, 0]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))

    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_every_public_name_is_listed():
    listed = (ROOT / "docs" / "library.md").read_text(encoding="utf-8")
    members = [name for name in dir(tablee.Game) if not name.startswith("_")]
    names = [*tablee.__all__, *(f"envs.{name}" for name in tablee.envs.__all__), *members]

    assert [name for name in names if f"`{name}" not in listed] == []
