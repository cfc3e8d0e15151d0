"""The manual stays true: its reference is current, its tutorial runs, and its links lead somewhere."""

import re
import runpy
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_the_api_reference_is_that_of_the_docstrings():
    page = runpy.run_path(str(ROOT / "scripts" / "api_reference.py"))["page"]()
    advice = "run: python scripts/api_reference.py > docs/api.md"
    assert page == (ROOT / "docs" / "api.md").read_text(encoding="utf-8"), advice


def test_the_tutorial_prints_what_it_shows_and_has_each_picture_taken(browser, tmp_path):
    follow = runpy.run_path(str(ROOT / "scripts" / "tutorial.py"))["follow"]
    follow(browser, tmp_path, tmp_path / "pictures")
    shown = re.findall(r"\(pictures/(.*?)\)", (ROOT / "docs" / "tutorial.md").read_text(encoding="utf-8"))
    assert sorted(path.name for path in (tmp_path / "pictures").iterdir()) == sorted(shown)


@pytest.mark.parametrize("page", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda page: page.name)
def test_each_link_leads_to_a_file_and_a_heading(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8"))
    targets = [(page.parent / file if file else page, heading) for file, heading in links]
    assert [(path, name) for path, name in targets if not path.exists() or (name and name not in anchors(path))] == []
