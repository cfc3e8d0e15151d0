"""A patient's page, and the cohort's."""

from typing import Any

import numpy as np

from gliomask.core.volume import Grid
from gliomask.follow_up import plots
from gliomask.follow_up.change import GROWTH, SHRINKAGE
from gliomask.follow_up.course import Course
from gliomask.follow_up.heads import TILES_ACROSS
from gliomask.follow_up.patient import Patient
from gliomask.follow_up.visits import Examination
from gliomask.report.scene import packed
from gliomask.report.templates import render, to_base64
from gliomask.store.place import patient_page

Json = dict[str, Any]


def patient_html(course: Course, patient: Patient | None) -> str:
    """Without a `patient`, no visit could be used, and the page only says why."""
    curves, scene = (plots.curves(patient), _scene(course, patient)) if patient else ([], None)
    return render("follow_up/patient.html", course=course, curves=curves, scene=scene)


def cohort_page(courses: list[Course]) -> str:
    return render(
        "follow_up/cohort.html",
        courses=courses,
        pages={course.patient: patient_page(course.patient).name for course in courses},
        spider=plots.spider(courses),
        waterfall=plots.waterfall(courses),
        limits={"growth": 100 * (GROWTH["volume"] - 1), "shrinkage": 100 * (SHRINKAGE["volume"] - 1)},
        highest=plots.MAX_PERCENT,
        right=plots.WIDE_RIGHT,
    )


def _scene(course: Course, patient: Patient) -> Json:
    """What scripts/follow_up.js shows. It moves each visit itself, so no scan is resampled for the page."""
    stage = patient.baseline.head.grid
    regions = list(dict.fromkeys(each.region for each in (patient.enhancing, patient.whole) if each.entries))
    centres = np.reshape([(row.x_mm, row.y_mm, row.z_mm) for row in course.lesions], (-1, 3))
    places = np.clip(np.rint(stage.to_indices(centres)), 0, np.array(stage.shape) - 1).astype(int).tolist()
    measured = patient.measures.get(patient.visits[-1])
    largest = max(range(len(places)), key=lambda index: course.lesions[index].volume_ml, default=None)
    sequences = dict.fromkeys(each.label for visit in patient.visits for each in visit.head.pictures)
    return {
        "shape": stage.shape,
        "tilesAcross": TILES_ACROSS,
        "baseline": patient.visits.index(patient.baseline),
        "regions": regions,
        "region": measured.region if measured else "".join(regions[:1]),
        "sequences": list(sequences),
        "places": places,
        "focus": [size // 2 for size in stage.shape] if largest is None else places[largest],
        "visits": [_visit(visit, regions, stage) for visit in patient.visits],
    }


def _visit(visit: Examination, regions: list[str], stage: Grid) -> Json:
    head, shown = visit.head, [region for region in regions if region in visit.segmentation.regions]
    bits = np.zeros(visit.tissues.shape, np.uint8)
    for region in shown:
        bits |= visit.mask(region).view(np.uint8) << regions.index(region)
    return {
        "case": visit.case,
        "day": visit.day,
        "regions": shown,
        "pictures": {each.label: to_base64(jpeg) for each, jpeg in head.pictures.items()},
        "scan": _placed(Grid(head.grid.shape, visit.move @ head.grid.affine), stage),
        "map": _placed(visit.tissues.grid, stage) | {"voxels": packed(bits)},
    }


def _placed(grid: Grid, stage: Grid) -> Json:
    """`matrix` takes the stage's indices to the grid's."""
    return {"shape": grid.shape, "matrix": (np.linalg.inv(grid.affine) @ stage.affine)[:3].round(5).tolist()}
