"""The manual's pages, as text."""

from pathlib import Path

ROOT = Path(__file__).parents[2]
PAGES = sorted([*ROOT.glob("*.md"), *(ROOT / "docs").rglob("*.md")])


def text_of(page):
    return page.read_text(encoding="utf-8")


def docs(*topics):
    return "\n".join(text_of(ROOT / "docs" / f"{topic}.md") for topic in topics)
