from dataclasses import replace

import msgspec
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import dice, labels, nested_boxes

import gliomask
from gliomask import GliomaskError, Volume
from gliomask.core.measurements import Island
from gliomask.core.segmentation import Segmentation
from gliomask.correct.tools import painted, relabelled, with_candidate

VALUES = {"healthy": 0, "necrosis": 1, "oedema": 2, "enhancing": 3, "cavity": 4}


@pytest.fixture(scope="module")
def tilted(quick, tilted_case):
    return quick.segment(tilted_case)


def with_tissues(result, tissues):
    volume = Volume(tissues.astype(np.uint8), result.affine)
    return result.with_map(Segmentation.on(volume.grid, volume))


def world(result, indices):
    return result.segmentation.grid.to_world(np.array(indices))


@settings(max_examples=25)
@given(st.integers(0, 10**6), st.sampled_from(list(VALUES)), st.floats(3, 30))
def test_a_stroke_sets_its_point_and_changes_nothing_beyond_its_radius(tilted, number, tissue, radius):
    inside = np.argwhere(tilted.labels)
    voxel = inside[number % len(inside)]
    after = tilted.brushed(world(tilted, voxel), tissue, radius)
    assert after.labels[tuple(voxel)] == VALUES[tissue]
    changed = np.argwhere(after.labels != tilted.labels)
    assert (np.linalg.norm(world(tilted, changed) - world(tilted, voxel), axis=1) <= radius).all()
    assert after.edited == bool(len(changed))


def test_one_stroke_finds_a_deleted_tumours_edge_again_as_no_ball_could(tilted):
    centre, empty = tilted.lesions[0]["centroid_mm"], with_tissues(tilted, tilted.labels * 0)
    found = empty.brushed(centre, "oedema", 55)
    ball = max(
        dice(painted(empty.segmentation, centre, "oedema", radius).volume().voxels, tilted.labels)
        for radius in (25, 30, 35)
    )
    assert dice(found.labels, tilted.labels) > max(0.9, ball)
    assert found.volumes_ml["whole"] == pytest.approx(np.count_nonzero(found.labels) * 0.016, abs=1e-3)


def test_a_stroke_takes_out_a_false_lesion_and_leaves_the_true_one(tilted):
    far = np.array(tilted.lesions[0]["centroid_mm"]) + np.array([55, -10, 0])
    spoilt = tilted.with_map(painted(tilted.segmentation, far, "enhancing", 9))
    mended = spoilt.brushed(far, "healthy", 20)
    assert (len(spoilt.lesions), mended.edited) == (2, False)
    assert mended.record["review_score"] == tilted.record["review_score"]


def test_strokes_chain_across_saving_and_opening(tilted, out):
    centre = np.array(tilted.lesions[0]["centroid_mm"])
    first = tilted.brushed(centre, "healthy", 12)
    first.save(out)
    second = gliomask.open_result(out, "tilted").brushed(centre + 8, "Edema", 10)
    assert dice(second.labels, first.brushed(centre + 8, "oedema", 10).labels) > 0.999
    second.save(out)
    assert np.array_equal(gliomask.open_result(out, "tilted").restored().labels, tilted.labels)
    with pytest.raises(GliomaskError, match="would undo that"):
        first.brushed(centre, "necrosis", 5).save(out)


@pytest.mark.parametrize(
    ("stroke", "cause"),
    [
        (([0, 0, 0], "oedema", 5), "outside the scan"),
        (([1, 2], "oedema", 5), "three numbers"),
        (([5, np.nan, 40], "oedema", 5), "three numbers"),
        (([5, -300, 40], "fat", 5), "choose from healthy, necrosis"),
        (([5, -300, 40], "oedema", 0), "above 0"),
        (([75, -300, 40], "oedema", 5), "outside the brain"),
    ],
)
def test_a_bad_stroke_is_named(tilted, stroke, cause):
    with pytest.raises(GliomaskError, match=cause):
        tilted.brushed(*stroke)


def test_the_plain_brush_paints_a_ball_or_a_disc_along_its_path():
    empty = labels(np.zeros((80, 60, 30)), (0.5, 0.5, 1))
    ball = painted(empty, [20, 15, 15], "enhancing", 8).volume().voxels
    assert np.count_nonzero(ball == 3) / 4 == pytest.approx(4 / 3 * np.pi * 8**3, rel=0.03)
    line = painted(empty, [[10, 15, 7], [30, 15, 7]], "oedema", 4.2, axis=0).volume().voxels
    assert set(np.argwhere(line)[:, 2]) == {7}
    assert np.count_nonzero(line) / 4 == pytest.approx(20 * 8.4 + np.pi * 4.2**2, rel=0.03)
    assert painted(empty, [-90, 0, 0], "oedema", 4) is empty


def test_drawing_in_a_region_makes_it_assessed():
    whole = replace(labels(2 * (nested_boxes() > 0)), regions=("whole",))
    assert painted(whole, [9, 9, 9], "enhancing", 2).regions == ("whole", "enhancing")
    assert painted(whole, [9, 9, 9], "cavity", 2).regions == ("whole", "cavity")


def test_a_connected_part_is_relabelled_or_deleted_alone():
    tissues = nested_boxes()
    tissues[28:31, 1:3, 1:3] = 3
    relabel = relabelled(labels(tissues), [9, 9, 9], "cavity").volume().voxels
    assert np.array_equal(relabel, np.where(nested_boxes() == 3, 4, tissues))
    assert np.array_equal(
        relabelled(labels(tissues), [9, 9, 9], "healthy", any_tissue=True).volume().voxels, tissues - nested_boxes()
    )
    with pytest.raises(GliomaskError, match="no labelled part"):
        relabelled(labels(tissues), [0, 0, 0], "oedema")


def test_a_candidate_comes_back_as_the_model_saw_it_and_leaves_the_list(tilted):
    island = Island(tuple(tilted.lesions[0]["centroid_mm"]), tilted.lesions[0]["volume_ml"], 0.6)
    empty = with_tissues(
        tilted.with_record(msgspec.structs.replace(tilted.typed, candidates=(island,))), tilted.labels * 0
    )
    again = empty.with_map(with_candidate(empty.segmentation, tilted.evidence.guide, island))
    assert min(dice(again.labels, tilted.labels), dice(again.labels == 3, tilted.labels == 3)) > 0.85
    assert (len(empty.typed.candidates), again.edited and len(again.typed.candidates)) == (1, 0)
    with pytest.raises(GliomaskError, match="no longer sees"):
        with_candidate(empty.segmentation, tilted.evidence.guide, Island((50, -330, 40), 0.4, 0.6))
