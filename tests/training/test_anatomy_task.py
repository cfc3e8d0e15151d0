import numpy as np
import pytest
import torch
from safetensors.numpy import load_file
from support import save

import gliomask
from gliomask import GliomaskError
from gliomask.core.label_set import BRATS
from gliomask.io.cases.discovery import find_cases
from gliomask.io.tables import write_table
from gliomask.locate import canvas
from gliomask.models.card import read_card
from gliomask.training.data.examples import Examples
from gliomask.training.learning.cluster import Cluster
from gliomask.training.parts import members_of
from gliomask.training.samples.batches import Batches

SHAPE = [20, 24, 20]
SMALL = {
    "input.spacing_mm": 8.0,
    "network.arguments.widths": [8, 16],
    "tiling": {"window": SHAPE, "multiple": 4},
    "sampling.patch": SHAPE,
    "optimiser.rate": 2e-2,
    "budget.steps": 60,
    "validation": {"fraction": 0.3, "checks": 0},
}


@pytest.fixture(scope="module")
def table(cohort, tmp_path_factory):
    """Targets in which the template is the scan, moved. The front is frontal, and the left is ventricle."""
    folder, rows = tmp_path_factory.mktemp("targets"), []
    for name in ("c1", "c2", "c3"):
        flair = gliomask.read_volume(path := cohort / name / f"{name}-t2f.nii.gz")
        x, y, z = np.moveaxis(
            flair.grid.to_world(np.moveaxis(np.indices(flair.shape), 0, -1)) * 1.1 + [0, -15, 0], -1, 0
        )
        volumes = np.stack([x, y, z, x, np.where(y > 0, 0, 2), z > 0, (x < -8) & (x > -40)], -1)
        rows.append({"case": name, "flair": path, "labels": save(folder / f"{name}.nii", volumes, flair.affine)})
    write_table(folder / "cases.csv", rows[0], rows)
    return folder / "cases.csv"


def test_a_samples_targets_agree_with_each_other_and_a_mirror_swaps_the_sides(table, tmp_path):
    recipe, cluster = gliomask.load_recipe("anatomy", SMALL), Cluster(torch.device("cpu"))
    examples, member = Examples(recipe, BRATS, None), members_of(recipe)[0]
    cached = examples.cache(find_cases([table])[:1], member, tmp_path, cluster, lambda *_: None)
    batches, grid = (
        Batches(recipe, member, list(cached.values()), examples.coding, cluster),
        canvas.canvas_grid(SHAPE, 8),
    )
    places, sides = canvas.halved(grid).to_world(np.moveaxis(np.indices(canvas.halved(grid).shape), 0, -1)), set()
    for step in range(6):
        for image, target in zip(*(each.numpy() for each in batches[step]), strict=True):
            x, y, _ = np.moveaxis(places, -1, 0) + target[:3] * canvas.OFFSET_UNIT_MM
            brain = target[6] == 1
            assert not image[:3].any() and image[3].any() and np.allclose(target[0], target[3], atol=0.02)
            assert set(target[4][brain & (y > 9)]) == {0} and set(target[4][brain & (y < -9)]) == {2}
            sides.add(round(np.average(x, weights=target[7:].sum(0)) / 24))
    assert sides == {-1, 1}


def test_the_task_trains_a_model_that_segment_takes(table, coarse_case, tmp_path):
    model = gliomask.train(
        table, tmp_path / "run", "anatomy", overrides=SMALL | {"augmentation.flip": False}, device="cpu"
    )
    assert read_card(model).provenance.scores["validation"]["ventricles"] > 0.6
    counts = {int(each) for name, each in load_file(model / "volume.safetensors").items() if "num_batches" in name}
    assert counts == {20}  # The norms are frozen after a third of the steps.
    result = gliomask.segment(coarse_case, anatomy_model=tmp_path / "run", trust_names=True).located()
    assert result.record["anatomy"]["model_hash"] == gliomask.Segmenter(anatomy_model=model).anatomy_model.hash()


def test_a_label_map_is_no_target(cohort, tmp_path):
    with pytest.raises(GliomaskError, match=r"c1-seg.nii.gz: is no target for the anatomy task"):
        gliomask.train(cohort / "c1", tmp_path, "anatomy", overrides=SMALL | {"validation.fraction": 0}, device="cpu")
