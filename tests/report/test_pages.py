"""The pages, in headless Chromium with the network blocked."""

import base64
import gzip
import json
import re
import shutil
from contextlib import contextmanager

import nibabel as nib
import numpy as np
import pytest
from msgspec.structs import replace
from playwright.sync_api import sync_playwright
from simulate import in_skull
from support import rows_of

from gliomask import open_result
from gliomask.core.record import Failure
from gliomask.report.cohort_page import cohort_page
from gliomask.store.cohort_table import case_row

NAMES = ["<img src=x onerror=alert(1)>", "=1+1 & #2"]


@pytest.fixture(scope="module")
def out(result, tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    for name in NAMES:
        result.with_record(replace(result.typed, case=name)).save(folder, report=True)
    return folder


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")):
        pytest.skip("needs Chromium on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=chromium, args=["--use-angle=swiftshader", "--enable-unsafe-swiftshader"]
        )


@contextmanager
def opened(browser, path, width=1000, script=""):
    """A page that must log no error, open no dialog and ask the network for nothing."""
    page, faults = browser.new_page(viewport={"width": width, "height": 600}, offline=True), []
    page.set_default_timeout(90_000)
    page.on("console", lambda message: message.type == "error" and faults.append(message.text))
    page.on("pageerror", faults.append)
    page.on("dialog", faults.append)
    page.on(
        "request", lambda request: request.url.startswith(("file:", "data:", "blob:")) or faults.append(request.url)
    )
    page.add_init_script(script)
    page.goto(path.as_uri())
    yield page
    page.close()
    assert faults == []


def test_every_control_changes_the_picture(browser, out):
    with opened(browser, out / f"{NAMES[0]}.html") as page:
        page.wait_for_selector("body.live")
        assert page.inner_text("h1") == NAMES[0]
        assert page.locator("#lines line").count() == 2
        seen = {page.locator("#stage").screenshot()}
        actions = [lambda value=value: page.check(f"[value={value}]") for value in ("flair", "t2", "t1")]
        actions.append(lambda: page.fill("[name=opacity]", "0.9"))
        actions += [
            lambda name=name: page.click(f"[name={name}]")
            for name in ("show-enhancing", "show-core", "show-whole", "diameters", "crosshair")
        ]
        for count, action in enumerate(actions, 2):
            action()
            seen.add(page.locator("#stage").screenshot())
            assert len(seen) == count
        page.check("[name=diameters]")
        page.click("#canvas", position={"x": 280, "y": 150})
        assert page.locator("#lines line").count() == 0
        page.click("[data-lesion]")
        assert page.locator("#lines line").count() == 2
        page.emulate_media(media="print")
        assert page.is_visible("#stills")
        assert not page.is_visible("#viewer")


def test_a_left_tumour_is_drawn_on_the_side_marked_l_even_on_a_phone(browser, out, result):
    with opened(browser, out / f"{NAMES[1]}.html", width=375) as page:
        page.wait_for_selector("body.live")
        right, left = (float(page.locator("#lines text", has_text=side).first.get_attribute("x")) for side in "RL")
        assert result.lesions[0]["side"] == "left"
        assert (right + left) / 2 < float(page.locator("#lines line").first.get_attribute("x1")) < left
        assert page.evaluate("document.documentElement.scrollWidth") <= 375


def test_stills_stand_in_without_webgl(browser, out):
    with opened(
        browser, out / f"{NAMES[1]}.html", script="HTMLCanvasElement.prototype.getContext = () => null"
    ) as page:
        assert page.locator("#stills img").first.evaluate("image => image.naturalWidth") > 600
        assert not page.is_visible("#viewer")
        assert "untreated adult glioma only" in page.inner_text("body")


def test_the_index_links_each_report_and_keeps_names_as_text(browser, out):
    with opened(browser, out / "index.html") as page:
        assert sorted(page.locator("tbody th").all_inner_texts()) == sorted(NAMES)
        page.wait_for_function("() => [...document.images].every(image => image.naturalWidth > 0)")
        page.click(f"text={NAMES[1]}")
        assert page.inner_text("h1") == NAMES[1]
    assert "'" + NAMES[1] in [row["case"] for row in rows_of(out / "cases.csv")]


def test_an_index_of_1000_cases_starts_with_the_worst_and_sorts(browser, out, tmp_path):
    record = open_result(out, NAMES[0]).typed
    rows = [
        case_row(record) | {"case": f"c{n}", "review_score": n / 2000, "whole_ml": n * 7 % 1000, "report": False}
        for n in range(999)
    ]
    rows.append(case_row(Failure(case="bad", reason="<b>broken</b>")) | {"report": False})
    (tmp_path / "index.html").write_text(cohort_page(rows), encoding="utf-8")
    with opened(browser, tmp_path / "index.html") as page:
        names = page.locator("tbody th:visible")
        assert names.all_inner_texts()[:2] == ["bad", "c998"]
        page.click("text=Whole, ml")
        assert [names.first.inner_text(), names.last.inner_text()] == ["c0", "bad"]
        page.click("text=Whole, ml")
        assert names.first.inner_text() == "c857"
        page.fill("#filter", "<b>broken")
        assert names.all_inner_texts() == ["bad"]


def test_a_raw_cases_report_is_small_and_its_viewer_holds_no_skull(segmenter, phantom, skull, tmp_path):
    found = segmenter.segment(in_skull(phantom.images, *skull))
    page = found.save(tmp_path, report=True).with_name("case.html").read_text(encoding="utf-8")
    assert len(page) < 8e6
    assert "Alignment and brain mask" in page
    for packed in json.loads(re.search(r'id="scene">(.*?)</script>', page)[1])["images"].values():
        image = nib.Nifti1Image.from_bytes(gzip.decompress(base64.b64decode(packed)))
        assert np.count_nonzero(image.dataobj) == np.count_nonzero(found.preparation.case.brain)


def test_a_notebook_shows_a_picture_with_the_volumes(result):
    assert "data:image/jpeg" in result._repr_html_()
    assert f"{result.volumes_ml['core']:.1f}" in result._repr_html_()
