"""The figures of docs/review.md.

    python benchmarks/review.py DATA [reader] [speed] [--run RUN] [--cases N]

DATA holds `glioma`. With RUN, a training run with folds, the reader also corrects its out-of-fold cases.
"""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from playwright.sync_api import sync_playwright
from scipy import ndimage

import gliomask
from gliomask.core.box import Box
from gliomask.correct.guided_brush import brushed
from gliomask.io.cases.discovery import find_cases
from gliomask.io.labels.maps import read_label_map
from gliomask.io.tables import read_table
from gliomask.scoring.overlap import Overlap
from gliomask.scoring.scores import paired_tissues

RADII_MM = np.geomspace(3, 55, 8)
STROKES = 5


def mean_dice(segmentation, truth):
    pair, label_set = paired_tissues(segmentation, truth), truth.label_set
    return np.mean([Overlap.of(*(label_set.mask(name, each) for each in pair)).dice for name in label_set.regions])


def read(result, truth):
    """Mean Dice before and after each stroke. A stroke goes to the thickest error, with the radius that helps most."""
    segmentation, scores = result.segmentation, [mean_dice(result.segmentation, truth)]
    names = {0: "healthy"} | {value: name for name, value in truth.label_set.tissues.items()}
    for _ in range(STROKES):
        box = Box.union([segmentation.box, truth.box]).grown(1)
        ours, theirs = segmentation.part(box), truth.part(box)
        depth = ndimage.distance_transform_edt(ours.voxels != theirs.voxels, ours.spacing_mm)
        voxel = np.unravel_index(depth.argmax(), depth.shape)
        stroke = ours.grid.to_world(np.array(voxel)), names[theirs.voxels[voxel]]
        tried = [brushed(segmentation, result.evidence.guide, *stroke, radius) for radius in RADII_MM]
        score, segmentation = max(((mean_dice(each, truth), each) for each in tried), key=lambda pair: pair[0])
        scores.append(score)
    return scores


def show(title, scores):
    print(f"| {title} ({len(scores)}) | " + " | ".join(f"{each:.3f}" for each in np.mean(scores, 0)) + " |", flush=True)


def reader(args):
    segmenter, cases = gliomask.Segmenter(threads=args.threads), find_cases([args.data / "glioma" / "val"])
    show("validation", [read(segmenter.run(case), read_label_map(case.label_map)) for case in cases[: args.cases]])
    if args.run:
        folds = {row["case"]: row["fold"] for row in read_table(args.run / "split.csv", ("case",)) if row["fold"]}
        models = {
            fold: gliomask.Segmenter(args.run / "folds" / fold, threads=args.threads) for fold in set(folds.values())
        }
        cases = [case for case in find_cases([args.data / "glioma" / "train"]) if case.name in folds][: args.cases]

        def segmented(case):
            return models[folds[case.name]].run(case), read_label_map(case.label_map)

        before = {case.name: mean_dice((pair := segmented(case))[0].segmentation, pair[1]) for case in cases}
        worst = sorted(cases, key=lambda case: before[case.name])[: max(1, len(cases) // 4)]
        show("worst quarter out of fold", [read(*segmented(case)) for case in worst])


@contextmanager
def reviewing(browser, folder):
    """The page with its first case on the screen, and the seconds from the command to that."""
    began, command = time.perf_counter(), [sys.executable, "-m", "gliomask", "review", folder, "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        page = browser.new_page(viewport={"width": 1400, "height": 900})
        try:
            page.goto(server.stdout.readline().strip())
            page.wait_for_selector("body[data-waiting='0']")
            yield page, time.perf_counter() - began
        finally:
            page.close()
            server.terminate()


def answer_ms(page, event, act):
    """By the page's own clock: from an event until the answer has been drawn."""
    page.evaluate(
        """event => { window.answered = new Promise(done => addEventListener(event, () => {
            const began = performance.now();
            const look = () => requestAnimationFrame(() => document.body.dataset.waiting === "0"
                ? setTimeout(() => done(performance.now() - began)) : look());
            look();
        }, {once: true, capture: true})) }""",
        event,
    )
    act()
    return page.evaluate("answered")


def copies(source, name, count):
    """A folder of this many copies of one result."""
    folder, record = source.with_name(str(count)), json.loads((source / f"{name}.json").read_text())
    for number in range(count):
        for pattern in ("{}.nii.gz", "original/{}.nii.gz", "private/cases/{}.json"):
            (folder / pattern).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(source / pattern.format(name), folder / pattern.format(number))
        inputs = record["inputs"] | {"contents": str(number)}
        (folder / f"{number}.json").write_text(json.dumps(record | {"case": str(number), "inputs": inputs}))
    gliomask.open_result(folder, "0").save(folder)
    return folder


def speed(args):
    cases = sorted((args.data / "glioma" / "val").iterdir())[: args.cases or 6]
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        browser, out = playwright.chromium.launch(executable_path=shutil.which("chromium")), Path(scratch, "out")
        gliomask.segment_cohort(cases, out)
        times = {"stroke of 10 mm": [], "stroke of 55 mm": [], "next case": []}
        with reviewing(browser, out) as (page, _):
            page.keyboard.press("g")
            for _ in cases[1:]:
                time.sleep(args.look)
                for radius, tissue in ((10, "healthy"), (10, "enhancing"), (55, "oedema")):
                    page.fill("[name=radius]", str(radius))
                    page.check(f"[value={tissue}]")
                    box = page.locator("[data-plane=coronal]").bounding_box()
                    page.mouse.move(box["x"] + box["width"] * 0.55, box["y"] + box["height"] * 0.4)
                    page.mouse.down()
                    time.sleep(0.3)
                    times[f"stroke of {radius} mm"].append(answer_ms(page, "pointerup", page.mouse.up))
                    assert page.is_hidden("#message"), page.inner_text("#message")
                times["next case"].append(answer_ms(page, "keydown", lambda: page.keyboard.press("Enter")))
        for title, each in times.items():
            print(f"| {title} | median {np.median(each):.0f} ms, at most {max(each):.0f} ms |")
        for count in (20, 1000):
            with reviewing(browser, copies(out, cases[0].name, count)) as (_, seconds):
                print(f"| from the command to the first of {count} cases | {seconds:.2f} s |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("parts", nargs="*", default=["reader", "speed"])
    parser.add_argument("--run", type=Path)
    parser.add_argument("--cases", type=int, help="only the first few")
    parser.add_argument("--threads", type=int)
    parser.add_argument("--look", type=float, default=4, help="seconds for which the reader looks at each case first")
    arguments = parser.parse_args()
    for part in arguments.parts:
        {"reader": reader, "speed": speed}[part](arguments)
