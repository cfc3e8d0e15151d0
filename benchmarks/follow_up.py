"""What `track` gives for simulated later visits and for real ones, and what it costs.

python benchmarks/follow_up.py simulated CASES WORK [--count N]   # labelled, prepared cases such as glioma/val
python benchmarks/follow_up.py real FOLLOW_UP WORK                # the folder with `dicom` and `t1c.csv`
python benchmarks/follow_up.py strangers CASES WORK [--count N]   # each case as the next one's later visit
python benchmarks/follow_up.py cost CASE WORK
"""

import argparse
import logging
import os
import shutil
import subprocess
import sys
from functools import partial
from itertools import pairwise
from pathlib import Path

import nibabel as nib
import numpy as np
from simulated import planted, resized, scanned_again

import gliomask
from gliomask.core.box import Box
from gliomask.follow_up.heads import Head
from gliomask.follow_up.visits import Anchor, Examination
from gliomask.io.cases.discovery import find_cases
from gliomask.io.labels.maps import read_label_map
from gliomask.io.tables import write_table

KINDS = ("again", "again-5mm", "grown", "shrunk", "planted", "again-fewer")


def load(case):
    """A case's images with room to move, and the region that would be measured."""
    images = {next(iter(each.roles)): each.scan.read() for each in case.candidates if each.roles}
    labels = read_label_map(case.label_map)
    box, tissues = Box.around(images["t1c"].voxels != 0).grown(16), labels.volume().voxels
    enhancing = labels.label_set.mask("enhancing", tissues)
    mask = enhancing if enhancing.sum() >= 1000 else tissues > 0
    affine = labels.grid.cropped(box).affine
    return {name: gliomask.Volume(box.cut(image.voxels), affine) for name, image in images.items()}, box.cut(mask)


def save(images, folder, suffix=".nii"):
    folder.mkdir(parents=True, exist_ok=True)
    for sequence, image in images.items():
        nib.Nifti1Image(image.voxels.astype(np.float32), image.affine).to_filename(folder / f"{sequence}{suffix}")


def later_visit(kind, images, mask, random):
    change = {
        "grown": partial(resized, mask=mask, factor=1.6),
        "shrunk": partial(resized, mask=mask, factor=0.25),
        "planted": partial(planted, mask=mask, diameter_mm=10),
    }
    images = {each: images[each] for each in images if kind != "again-fewer" or each in ("t1c", "t2")}
    return scanned_again(change.get(kind, dict)(images), random, 5 if kind == "again-5mm" else 1)


def table(path, visits):
    """`visits` are each a patient and a folder beside the table, in order."""
    rows = [
        {"case": name, "patient": patient, "date": f"{2000 + year}-01-01"}
        | {scan.name.partition(".")[0]: f"{name}/{scan.name}" for scan in (path.parent / name).iterdir()}
        for year, (patient, name) in enumerate(visits)
    ]
    write_table(path, rows[0], rows)
    return path


def simulated(source, work, count, kinds, segmenter):
    found = {kind: [] for kind in kinds}
    cases = find_cases([source])
    for seed, case in enumerate(cases[:: max(1, len(cases) // count)][:count]):
        images, mask = load(case)
        save(images, work / case.name)
        for kind in kinds:
            name = f"{case.name}-{kind}"
            if not (work / name).exists():
                save(later_visit(kind, images, mask, np.random.default_rng([seed, KINDS.index(kind)])), work / name)
            listed = table(work / "visits.csv", [(case.name, case.name), (case.name, name)])
            first, last = gliomask.track(listed, work / "out", segmenter).patients[0].visits
            found[kind].append(last)
            print(
                name,
                last.measure,
                first.volume_ml,
                last.volume_ml,
                getattr(last, f"{last.measure}_ml", None),
                first.product_mm2,
                last.product_mm2,
                end=" ",
            )
            print(last.crossed or last.note, last.new_lesions, flush=True)
    for kind, visits in found.items():
        counts = {each: sum(visit.crossed == each for visit in visits) for each in ("growth", "shrinkage", None)}
        print(kind, len(visits), counts, "with a new lesion:", sum(bool(visit.new_lesions) for visit in visits))
    repeats = [kind for kind in kinds if kind.startswith("again")]
    for group in filter(None, (*([kind] for kind in repeats), repeats[:2])):
        for size in ("volume", "product"):
            changes = (getattr(visit.changes, f"{size}_from_baseline_pct") for kind in group for visit in found[kind])
            errors = np.abs([each for each in changes if each is not None])
            print(*group, f"{size}: median {np.median(errors):.1f}%, largest {errors.max():.1f}%")


def real(source, work, _count, _kinds, segmenter):
    for inputs in (source / "dicom", source / "t1c.csv"):
        drawn = {case.name: (case.visit.patient_id, drawn_ml(case)) for case in find_cases([inputs])}
        for course in gliomask.track(inputs, work / inputs.stem, segmenter).patients:
            for visit in course.visits:
                print(*drawn[visit.case], visit.day, visit.enhancing_ml, visit.crossed, visit.new_lesions)


def strangers(source, _work, count, _kinds, segmenter):
    """How near the images of two people come to being taken for one head, which takes a margin of 1."""
    cases = find_cases([source])
    heads = (Head.of(segmenter.prepare(case)) for case in cases[:: max(1, len(cases) // count)][:count])
    margins = [Anchor(first).align(Examination(0, None, None, second))[1] for first, second in pairwise(heads)]
    print(f"{len(margins)} pairs: median {np.median(margins):.2f}, largest {max(margins):.2f}")


def drawn_ml(case):
    masks = [each.scan.read() for each in case.candidates if each.description == "Mask_Tumor"]
    mask = gliomask.read_volume(case.label_map) if case.label_map else next(iter(masks), None)
    return mask and round(np.count_nonzero(mask.voxels > mask.voxels.max() / 2) * mask.grid.voxel_mm3 / 1000, 1)


def cost(source, work, _count, _kinds, _segmenter):
    """CPU seconds of whole commands. Three scans stand for all visits: each is still worked on anew."""
    (case,) = find_cases([source])
    images, _ = load(case)
    for number in range(21):
        folder = work / f"visit{number}"
        if number < 3:
            again = scanned_again(images, np.random.default_rng(number))
            save(
                {name: gliomask.Volume(each.voxels.round(), each.affine) for name, each in again.items()},
                folder,
                ".nii.gz",
            )
        else:
            shutil.copytree(
                work / f"visit{number % 3}", folder, copy_function=lambda old, new: Path(new).hardlink_to(old)
            )
    for count in (2, 20):
        listed = table(work / "visits.csv", [("p", f"visit{n}") for n in range(count)])
        for verb in ("segment", "track"):
            shutil.rmtree(work / "out", ignore_errors=True)
            before = os.times()
            command = [sys.executable, "-m", "gliomask", verb, listed, "-o", work / "out", "--threads", "1"]
            subprocess.run(command, check=True, capture_output=True)
            print(verb, count, f"{sum(os.times()[2:4]) - sum(before[2:4]):.2f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("what", choices=["simulated", "real", "strangers", "cost"])
    parser.add_argument("source", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("--count", type=int, default=16)
    parser.add_argument("--kinds", nargs="+", default=KINDS, choices=KINDS)
    args = parser.parse_args()
    logging.disable(logging.WARNING)
    globals()[args.what](args.source, args.work, args.count, args.kinds, gliomask.Segmenter(threads=1))
