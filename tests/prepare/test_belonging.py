"""Scans that must not be segmented together, and results that a scan cannot vouch for."""

from dataclasses import replace

import numpy as np
import pytest
from nibabel.affines import from_matvec
from scipy import ndimage

from gliomask import GliomaskError, Sequence, Volume
from gliomask.phantom import make_phantom
from gliomask.prepare import registration
from gliomask.prepare.classifier import impostors, lacks_contrast

T1, T1C, T2, FLAIR = Sequence


def with_voxels(phantom, sequence, voxels):
    return phantom.images | {sequence: Volume(voxels, phantom.images[sequence].affine)}


@pytest.fixture(scope="module")
def stranger():
    """Phantoms share their ventricles and nuclei, so this one is also reshaped."""
    phantom, matrix = make_phantom(3, 2.0), np.diag([0.95, -1.08, -1.0])
    centre = (np.array(phantom.truth.grid.shape) - 1) / 2
    images = {
        name: Volume(ndimage.affine_transform(image.voxels, matrix, centre - matrix @ centre, order=0), image.affine)
        for name, image in phantom.images.items()
    }
    return replace(phantom, images=images)


@pytest.mark.parametrize("sequence", [T1C, FLAIR])
def test_another_patients_scan_is_refused_by_name(segmenter, small_phantom, stranger, sequence):
    with pytest.raises(GliomaskError, match=f"{sequence} image.* and .*do not show the same head") as refusal:
        segmenter.segment(small_phantom.images | {sequence: stranger.images[sequence]})
    assert "," not in str(refusal.value).partition(" and ")[0]


def test_two_scans_each_of_two_patients_are_refused(segmenter, small_phantom, stranger):
    with pytest.raises(GliomaskError, match="do not show the same head"):
        segmenter.segment(small_phantom.images | {each: stranger.images[each] for each in (T2, FLAIR)})


@pytest.mark.parametrize("sequence", [T1C, FLAIR])
def test_a_mirrored_scan_is_refused_by_name(segmenter, small_phantom, sequence):
    with pytest.raises(GliomaskError, match=f"{sequence} image: has left and right the other way round"):
        segmenter.segment(with_voxels(small_phantom, sequence, small_phantom.images[sequence].voxels[::-1]))


@pytest.mark.parametrize("sequence", [T1C, FLAIR])
def test_a_scan_that_is_zero_over_much_of_the_brain_is_refused(segmenter, small_phantom, sequence):
    voxels = small_phantom.images[sequence].voxels.copy()
    voxels[..., 49:] = 0
    with pytest.raises(GliomaskError, match=f"{sequence} image: has too little brain in view"):
        segmenter.segment(with_voxels(small_phantom, sequence, voxels))


def test_a_registration_that_goes_astray_is_undone(segmenter, small_phantom, monkeypatch):
    monkeypatch.setattr(registration, "register", lambda *_: from_matvec(np.eye(3), [0, 9, 0]))
    flair = small_phantom.images[FLAIR]
    found = segmenter.segment(small_phantom.images | {FLAIR: Volume(flair.voxels[..., :-1], flair.affine)})
    assert found.record["preparation"]["registered_mm"] == {}
    assert found.volumes_ml == pytest.approx(segmenter.segment(small_phantom.images).volumes_ml, rel=0.01)


def test_a_t1c_without_contrast_is_a_t1(segmenter, phantom):
    t1 = phantom.images[T1].voxels
    again = ndimage.gaussian_filter(t1.astype(float), 0.6) + np.random.default_rng(0).normal(0, 25, t1.shape)
    found = segmenter.segment(with_voxels(phantom, T1C, again * (t1 > 0)))
    assert found.volumes_ml["whole"] > 50
    assert (found.volumes_ml["core"], found.volumes_ml["enhancing"]) == (None, None)
    assert set(found.record["sources"]) == {"t1", "t2", "flair"}


def test_a_subtraction_is_refused_by_name(segmenter, phantom):
    t1, t1c = (phantom.images[each].voxels.astype(float) for each in (T1, T1C))
    with pytest.raises(GliomaskError, match=r"t1c image: is given as T1c but looks like no"):
        segmenter.segment(with_voxels(phantom, T1C, np.abs(t1c - t1) + 0.3 * t1.mean() * (t1 > 0)))


def test_a_fruit_is_no_brain(segmenter):
    radii = np.linalg.norm(np.indices((90, 90, 90)) - 45, axis=0)
    seeds = ndimage.gaussian_filter(np.random.default_rng(0).normal(size=radii.shape), 1) > 0.1
    melon = np.interp(radii, [0, 14, 16, 31, 34], [900, 850, 500, 560, 300]) * (radii < 34) * ~(seeds & (radii < 14))
    grain = np.random.default_rng(1).normal(1, 0.03, radii.shape)
    with pytest.raises(GliomaskError, match=r"t1c image: .*brain"):
        segmenter.segment({"t1c": Volume(melon * grain, np.diag([2.0, 2, 2, 1]))})


def test_a_swap_is_not_taken_for_a_lack_of_contrast(segmenter, small_phantom):
    case = segmenter.segment(small_phantom.images).preparation.case
    plain, enhanced = ({T1: t1, T1C: 0.99 - t1, T2: 0.001, FLAIR: 0.001} for t1 in (0.98, 0.01))
    assert lacks_contrast({T1: plain, T1C: plain}, case) and lacks_contrast({T1C: plain}, case)
    assert not lacks_contrast({T1: enhanced, T1C: plain}, case)
    assert impostors({T1: plain, T2: dict.fromkeys(Sequence, 0.01)}) == [T2]


@pytest.mark.parametrize(("kept", "cut_off"), [(np.s_[:], False), (np.s_[:68], True), (np.s_[18:], False)])
def test_volumes_are_lower_bounds_where_the_scan_ends_in_the_tumour(segmenter, small_phantom, kept, cut_off):
    inside = np.zeros(small_phantom.truth.grid.shape, bool)
    inside[:, kept] = True
    images = {name: Volume(image.voxels * inside, image.affine) for name, image in small_phantom.images.items()}
    assert segmenter.segment(images).record["volumes_are_lower_bounds"] == cut_off
