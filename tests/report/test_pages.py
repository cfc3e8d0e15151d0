"""The pages, in headless Chromium with the network blocked."""

import base64
import gzip
import json
import re

import numpy as np
import pytest
from browsing import caption, drag, opened, overflows, picture, place_in
from msgspec.structs import replace
from scipy import ndimage
from simulate import in_skull
from support import rows_of

from gliomask import evaluate, open_result
from gliomask.core.measurements import Island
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


def test_every_control_and_gesture_changes_the_picture(browser, out):
    with opened(browser, out / f"{NAMES[0]}.html") as page:
        page.wait_for_selector("body.live")
        assert page.inner_text("h1") == NAMES[0]
        first, middle = picture(page), place_in(page)
        actions = [lambda key=key: page.keyboard.press(key) for key in ("2", "]", "4", "d", "o", "o", "s", "s")]
        actions += [
            lambda name=name: page.click(f"[name={name}]")
            for name in ("diameters", "show-enhancing", "show-core", "crosshair")
        ]
        actions += [
            lambda: page.mouse.click(*middle),
            lambda: page.mouse.wheel(0, 100),
            lambda: page.keyboard.press("+"),
        ]
        actions += [
            lambda how=how: drag(page, middle, (20, -20), *how)
            for how in (["right"], ["middle"], ["left", "Shift"], ["left", "Control"])
        ]
        last = first
        for number, action in enumerate(actions):
            action()
            assert not np.array_equal(last, last := picture(page)), number
        turned = picture(page, "3d")
        drag(page, place_in(page, "3d"), (60, 0))
        assert not np.array_equal(picture(page, "3d"), turned)
        page.keyboard.press("x")
        assert page.locator(".pane .title").all_inner_texts() == [
            f"{name} · Axial" for name in ("T1c", "FLAIR", "T2", "T1")
        ]
        page.emulate_media(media="print")
        assert (page.is_visible("#stills"), page.is_visible("#viewer")) == (True, False)


def test_keys_go_through_the_slices_and_a_double_click_washes_nothing_out(browser, out, result):
    with opened(browser, out / f"{NAMES[1]}.html") as page:
        page.wait_for_selector("body.live")
        first, measured = picture(page), result.lesions[0]["diameters_at"]["slice"]
        assert caption(page, "slice") == f"{measured + 1} of 160"
        assert (
            caption(page, "lengths").removeprefix("Enhancing ").removesuffix(" mm")
            in page.locator("td").all_inner_texts()
        )
        for key in ("ArrowDown", "PageDown", "PageDown"):
            page.keyboard.press(key)
        assert (caption(page, "slice"), caption(page, "lengths"), page.evaluate("scrollY")) == (
            f"{measured - 2} of 160",
            "",
            0,
        )
        for panes in (1, 4):
            page.mouse.dblclick(*place_in(page))
            assert page.locator(".pane").count() == panes
        page.click("[data-lesion]")
        assert np.array_equal(picture(page), first)


def test_on_a_tilted_scan_the_diameters_lie_in_the_mask_on_their_own_slice(browser, quick, tilted_case, tmp_path):
    result = quick.segment(tilted_case).with_warning("the head is tilted")
    result.save(tmp_path, report=True)
    with opened(browser, tmp_path / "tilted.html", width=1400, height=1000) as page:
        page.wait_for_selector("body.live")
        assert caption(page, "slice") == f"{result.lesions[0]['diameters_at']['slice'] + 1} of 40"
        assert "check" in page.inner_text(".verdict")
        page.select_option("[name=layout]", "0")
        page.fill("[name=opacity]", "1")
        drawn = picture(page)
        page.click("[name=diameters]")
        bare = picture(page)
    lines = (drawn != bare).any(2) & (drawn == 255).all(2)
    enhancing = ndimage.binary_dilation((bare == (240, 228, 66)).all(2), iterations=4)
    assert lines.sum() > 50
    assert enhancing[lines].all()


def test_a_left_tumour_is_drawn_on_the_side_marked_l_even_on_a_phone(browser, out, result):
    with opened(browser, out / f"{NAMES[1]}.html", width=375) as page:
        page.wait_for_selector("body.live")
        pixels = picture(page)
        coloured = np.argwhere(np.ptp(pixels, axis=2) > 30)
        assert (result.lesions[0]["side"], caption(page, "right")) == ("left", "L")
        assert coloured[:, 1].mean() > pixels.shape[1] / 2
        assert page.evaluate("document.documentElement.scrollWidth") <= 375


def test_stills_stand_in_where_the_viewer_cannot_run(browser, out):
    with opened(browser, out / f"{NAMES[1]}.html", script="delete window.DecompressionStream") as page:
        assert page.locator("#stills img").first.evaluate("image => image.naturalWidth") > 600
        assert not page.is_visible("#viewer")
        assert "not a medical device" in page.inner_text("body")


def test_reports_follow_the_order_of_the_index_and_back_keeps_it(browser, out):
    with opened(browser, out / "index.html") as page:
        page.click("#cases th >> text=Case")
        page.click("#cases th >> text=Case")
        page.fill("#filter", "1")
        first, second = page.locator("#cases tbody th").all_inner_texts()
        page.locator("#cases tbody th a").first.click()
        for link, name in (("Next case", second), ("Previous", first)):
            page.click(f"nav >> text={link}")
            page.wait_for_function("name => document.querySelector('h1')?.textContent === name", arg=name)
        page.click("text=All cases")
        page.wait_for_selector("[aria-sort=descending]")
        assert (page.locator("#cases tbody th").all_inner_texts(), page.input_value("#filter")) == (
            [first, second],
            "1",
        )


@pytest.mark.parametrize(("width", "media"), [(768, "screen"), (680, "print")])
def test_tables_keep_their_last_columns_on_a_tablet_and_in_print(browser, out, tmp_path, width, media):
    rows = [case_row(open_result(out, NAMES[0]).typed) | {"case": "BraTS-SSA-00010-000", "report": False}]
    rows.append(case_row(Failure(case="bad", reason="/a/long/path" * 9 + ": the file is empty")) | {"report": False})
    (tmp_path / "index.html").write_text(cohort_page(rows), encoding="utf-8")
    evaluate(out, out, tmp_path)
    for path in (tmp_path / "index.html", out / f"{NAMES[1]}.html", tmp_path / "summary.html"):
        with opened(browser, path, width) as page:
            page.emulate_media(media=media)
            assert not overflows(page), path
            text = page.inner_text("body")
    assert "Lesion-wise HD95, mm" in text


def test_candidates_and_lower_bounds_are_shown(result, tmp_path):
    record = replace(result.typed, candidates=(Island((30, 10, 0), 0.7, 0.61),), volumes_are_lower_bounds=True)
    page = result.with_record(record).save(tmp_path, report=True).with_name("phantom.html").read_text(encoding="utf-8")
    assert all(text in page for text in ("Candidate 1", "0.61", f"≥ {result.volumes_ml['whole']:.1f}"))
    assert rows_of(tmp_path / "cases.csv")[0]["lower_bounds"] == "yes"


def test_the_index_links_each_report_and_keeps_names_as_text(browser, out):
    with opened(browser, out / "index.html") as page:
        assert sorted(page.locator("#cases tbody th").all_inner_texts()) == sorted(NAMES)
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
        names = page.locator("#cases tbody th:visible")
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
    scene = json.loads(re.search(r'id="scene">(.*?)</script>', page)[1])
    for packed in scene["images"]:
        shown = np.count_nonzero(np.frombuffer(gzip.decompress(base64.b64decode(packed)), np.uint8))
        assert shown == np.count_nonzero(found.preparation.case.brain)


def test_a_notebook_shows_a_picture_with_the_volumes(result):
    assert "data:image/jpeg" in result._repr_html_()
    assert f"{result.volumes_ml['core']:.1f}" in result._repr_html_()
