"""Whole reviews in Chromium, against the command itself."""

import shutil
import subprocess
import sys
from contextlib import contextmanager

import msgspec
import numpy as np
import pytest
from browsing import caption, drag, opened, overflows, picture, place_in
from support import rows_of, voxels_of

import gliomask

NAMES = ["sure", "a&b #1", "middling"]
NOTE = "<img src=x onerror=alert(1)> näher ansehen"


@contextmanager
def serving(out):
    command = [sys.executable, "-m", "gliomask", "review", out, "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            server.link = server.stdout.readline().strip()
            assert server.link.startswith("http://127.0.0.1:")
            yield server
        finally:
            server.terminate()


@pytest.fixture
def folder(quick, coarse_case, out):
    result = quick.segment(coarse_case)
    for name, score in zip(NAMES, (0.01, 0.5, 0.05), strict=True):
        record = msgspec.structs.replace(result.typed, case=name, review_score=score, warnings=())
        result.with_record(record).save(out, report=name == NAMES[1])
    return out


def idle(page):
    page.wait_for_selector("body[data-waiting='0']")
    return page


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)
        idle(page)


def shown(page):
    return page.locator("#case :checked").inner_text(), page.locator("#volumes dd").first.inner_text()


def in_tumour(page, plane="axial"):
    """The place on the screen of the middle of all that is coloured."""
    pixels = picture(page, plane)
    down, across = (np.argwhere(np.ptp(pixels, axis=2) > 30).mean(0) + 0.5) / pixels.shape[:2]
    return place_in(page, plane, across, down)


def test_a_whole_review_by_keyboard(browser, folder):
    with serving(folder) as server, opened(browser, server.link, 1300, 800) as page:
        name, before = shown(idle(page))
        assert name == "a&b #1 · check"
        press(page, "g")
        page.check("[value=healthy]")
        drag(page, in_tumour(page), (45, 0), release=False)
        page.wait_for_function("before => document.querySelector('#volumes dd').textContent !== before", arg=before)
        assert not gliomask.open_result(folder, NAMES[1]).edited
        page.mouse.up()
        after = shown(idle(page))[1]
        assert after == f"{gliomask.open_result(folder, NAMES[1]).volumes_ml['whole']:.1f} ml" != before
        for key, volume in (("Control+z", before), ("Control+y", after)):
            press(page, key)
            assert shown(page)[1] == volume
        page.fill("[name=reviewer]", "AB")
        press(page, "Escape", "c")
        page.keyboard.type(NOTE)
        press(page, "Control+Enter")
        assert shown(page)[0] == "middling · ok"
        press(page, "Shift+Enter", "Enter")
        assert "every case has a verdict" in page.inner_text("#message").lower()
        press(page, "p", "p")
        assert (shown(page), page.input_value("[name=note]")) == (("a&b #1 · corrected", after), NOTE)
        page.set_viewport_size({"width": 768, "height": 1024})
        assert not overflows(page)
    rows = {row["case"]: (row["verdict"], row["reviewer"], row["note"]) for row in rows_of(folder / "cases.csv")}
    assert rows == {
        "sure": ("accepted", "AB", ""),
        NAMES[1]: ("corrected", "AB", NOTE),
        "middling": ("rejected", "AB", ""),
    }
    with opened(browser, folder / f"{NAMES[1]}.html") as report:
        assert NOTE in report.inner_text(".verdict")
        assert after.removesuffix(" ml") in report.locator("td").all_inner_texts()


def test_a_second_tab_overwrites_nothing_and_a_killed_server_loses_no_stroke(browser, folder):
    faults = []
    with (
        serving(folder) as server,
        opened(browser, server.link, faults=faults) as first,
        opened(browser, server.link, faults=faults) as second,
    ):
        for page, tool in ((idle(first), "e"), (idle(second), "k")):
            press(page, tool)
        first.mouse.click(*in_tumour(first))
        saved = shown(idle(first))
        second.mouse.click(*in_tumour(second))
        assert "another tab" in idle(second).inner_text("#message")
        assert shown(second) == saved
        server.kill()
        server.wait()
        first.mouse.click(*in_tumour(first))
        assert "not saved" in idle(first).inner_text("#message")
    assert all("Failed to load resource" in str(each) for each in faults)
    with serving(folder) as server, opened(browser, server.link) as page:
        assert shown(idle(page)) == saved
        page.click("#restore")
        assert shown(idle(page))[0] == "a&b #1 · check"


def test_on_a_tilted_scan_a_stroke_lands_under_the_mouse_in_the_slice_that_is_shown(browser, quick, tilted_case, out):
    result = quick.segment(tilted_case)
    result.save(out)
    shutil.copy(out / "tilted.nii.gz", before := out.parent / "before.nii.gz")
    with serving(out) as server, opened(browser, server.link, 1300, 800) as page:
        press(idle(page), "b", "ArrowUp")
        page.check("[value=cavity]")
        number, bare = int(caption(page, "slice").split()[0]), picture(page)
        drag(page, place_in(page, "axial", 0.4, 0.4), (0, 30))
        page.mouse.move(0, 0)
        pixels = picture(idle(page))
        green = np.argwhere(
            (pixels != bare).any(2) & (pixels[..., 1] - pixels[..., 0] > 30) & (pixels[..., 1] > pixels[..., 2])
        )
        assert green.mean(0) == pytest.approx(np.multiply(pixels.shape[:2], 0.4) + np.array([15, 0]), abs=5)
    changed = np.argwhere(voxels_of(out / "tilted.nii.gz") != voxels_of(before))
    assert set(changed[:, result.lesions[0]["diameters_at"]["axis"]]) == {number - 1}
    assert (result.segmentation.grid.to_world(changed)[:, 0] > result.typed.midline.point_mm[0]).all()
