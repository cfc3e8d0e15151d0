"""Retake the README's picture of the demo's report. It needs the extra `test`, and Chromium on the PATH."""

import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

import gliomask

with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
    name = gliomask.demo(folder).typed.case
    browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
    page = browser.new_page(viewport={"width": 1000, "height": 760})
    page.goto(Path(folder, f"{name}.html").as_uri())
    page.wait_for_selector("body.live")
    picture = Path(__file__).parent.parent / "docs" / "demo-report.jpg"
    page.screenshot(path=picture, full_page=True, clip={"x": 0, "y": 0, "width": 1000, "height": 1080}, quality=85)
