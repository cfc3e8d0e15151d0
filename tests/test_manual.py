"""The manual stays true."""

import runpy
from pathlib import Path

ROOT = Path(__file__).parent.parent


def test_the_api_reference_is_that_of_the_docstrings():
    page = runpy.run_path(str(ROOT / "scripts" / "api_reference.py"))["page"]()
    advice = "run: python scripts/api_reference.py > docs/api.md"
    assert page == (ROOT / "docs" / "api.md").read_text(encoding="utf-8"), advice
