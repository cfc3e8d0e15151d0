import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import asdict
from nibabel.affines import from_matvec
from scipy.spatial.transform import Rotation

from gliomask.core.label_set import BUILT_IN
from gliomask.core.mni import MNI_GRID
from gliomask.locate.brain_map import BrainMap
from gliomask.locate.placing import PlacedTumour
from gliomask.locate.shift import midline_shift_mm
from gliomask.locate.vasari import vasari_of
from gliomask.locate.warping import in_mni
from gliomask.report.location import feature_rows, sentence

NECROSIS, OEDEMA, ENHANCING = 1, 2, 3
FRONT = (-28, 35, 20)
RING = ((OEDEMA, FRONT, 18), (ENHANCING, FRONT, 14), (NECROSIS, FRONT, 9))


def wavy(x, y, z):
    return 3 * np.sin(y / 25), 2 + 3 * np.cos(z / 30), -3 * np.sin(x / 20)


@pytest.fixture(scope="module")
def features(toy):
    brain_map = toy.brain_map()

    def of(*balls, **options):
        tumour = PlacedTumour(toy.tumour(*balls, **options), brain_map)
        return vasari_of(tumour, tumour.location(), 0.0)

    return of


def test_regions_add_up_to_the_tumour_and_each_lesion_has_its_own(toy):
    segmentation = toy.tumour((OEDEMA, (-30, 6, 20), 15), (OEDEMA, (35, -60, 30), 8))
    tumour = PlacedTumour(segmentation, toy.brain_map())
    whole, (first, second) = tumour.location(), tumour.lesion_locations
    assert list(whole.regions_ml) == ["left frontal", "left parietal", "right parietal"]
    assert sum(whole.regions_ml.values()) == pytest.approx(np.count_nonzero(segmentation.tissues) / 1000)
    assert (first.main_region, first.centroid_mni_mm) == ("left frontal", (-30, 6, 20))
    assert (second.regions_ml.keys(), second.centroid_mni_mm) == ({"right parietal"}, (35, -60, 30))


def test_a_ring_has_the_features_of_its_geometry(features):
    found = features(*RING)
    assert (found.f1_location, found.f2_side, found.f9_multifocal) == ("frontal", "left", "focal")
    shares = found.f5_proportion_enhancing, found.f6_proportion_ncet, found.f7_proportion_necrosis
    assert (*shares, found.f14_proportion_oedema) == pytest.approx([34.6, 0, 12.5, 52.9], abs=0.6)
    assert (found.f11_thickness_of_enhancing_margin, found.enhancing_margin_mm) == ("thick", pytest.approx(5, abs=0.3))
    assert not any(
        value is True or value is None for name, value in asdict(found).items() if name != "midline_shift_to"
    )


@pytest.mark.parametrize(
    ("balls", "expected"),
    [
        ([*RING, (NECROSIS, FRONT, 12)], {"f11_thickness_of_enhancing_margin": "thin"}),
        (RING[:2], {"f11_thickness_of_enhancing_margin": "solid", "enhancing_margin_mm": None}),
        (
            RING[:1],
            {"f11_thickness_of_enhancing_margin": "none", "f6_proportion_ncet": 100, "f14_proportion_oedema": 0},
        ),
        (RING[::2], {"f7_proportion_necrosis": 0, "f6_proportion_ncet": 12.6}),
        (
            [*RING, (OEDEMA, (-28, 55, 20), 9), (ENHANCING, (-28, 57, 20), 4)],
            {"f24_satellites": True, "f9_multifocal": "focal"},
        ),
        ([*RING, (ENHANCING, (-28, 35, -20), 6)], {"f24_satellites": False, "f9_multifocal": "multifocal"}),
        (
            [*RING, (ENHANCING, (30, -60, 30), 6)],
            {"f9_multifocal": "multicentric", "f23_enhancing_crosses_midline": False},
        ),
        ([*RING, (ENHANCING, (30, -60, 30), 3)], {"f9_multifocal": "focal"}),
        ([(ENHANCING, (-24, -40, 10), 11)], {"f19_ependymal_invasion": True}),
        (
            [(OEDEMA, (-28, -40, 10), 15), (ENHANCING, (-28, -40, 10), 9)],
            {"f19_ependymal_invasion": False, "whole_touches_ventricles": True},
        ),
        ([(ENHANCING, (48, 20, 10), 10)], {"f20_cortical_involvement": True, "f2_side": "right"}),
        (
            [(ENHANCING, (-1, 20, 15), 14)],
            {"f21_deep_white_matter_invasion": True, "f23_enhancing_crosses_midline": True, "f2_side": "bilateral"},
        ),
        (
            [(OEDEMA, (-9, 45, 15), 20), (NECROSIS, (-12, 45, 15), 9)],
            {"f15_oedema_crosses_midline": True, "f22_ncet_crosses_midline": False},
        ),
    ],
)
def test_each_feature_follows_its_rule(features, balls, expected):
    assert {name: getattr(features(*balls), name) for name in expected} == expected


def test_what_the_sequences_cannot_show_is_null(features):
    known = {name for name, value in asdict(features(RING[0], regions=["whole"])).items() if value is not None}
    assert known == {
        *("f1_location", "f2_side", "f9_multifocal"),
        *("whole_touches_ventricles", "whole_crosses_midline", "midline_shift_mm"),
    }
    found = features(*RING[1:], regions=["core", "enhancing"])
    assert (found.f5_proportion_enhancing, found.f14_proportion_oedema, found.whole_crosses_midline) == (None,) * 3
    assert found.f11_thickness_of_enhancing_margin == "thick"


def test_a_label_set_that_tells_necrosis_apart_is_believed(features):
    found = features((2, FRONT, 18), (4, FRONT, 14), (3, FRONT, 9), label_set=BUILT_IN["brats2015"])
    assert (found.f6_proportion_ncet, found.f7_proportion_necrosis) == (12.6, 0)


@pytest.mark.parametrize("shift_mm", [0, 4, -9])
def test_the_shift_is_in_the_patients_millimetres(toy, shift_mm):
    found = midline_shift_mm(toy.brain_map(np.diag([1.1, 1, 1, 1]), shift_mm=shift_mm))
    assert found == pytest.approx(shift_mm / 1.1, abs=0.2)


def test_a_tumour_that_only_pushes_the_midline_does_not_cross_it(toy):
    segmentation = toy.tumour((ENHANCING, (-8, -2, 12), 19))
    crossing = [
        vasari_of(tumour := PlacedTumour(segmentation, toy.brain_map(shift_mm=mm)), tumour.location(), mm)
        for mm in (0, 10)
    ]
    assert [each.f23_enhancing_crosses_midline for each in crossing] == [True, False]
    assert sentence(tumour.location(), crossing[1]).endswith("The midline is shifted by about 10 mm to the right.")


@settings(max_examples=5)
@given(st.tuples(*[st.integers(-25, 25)] * 3), st.tuples(*[st.integers(-30, 30)] * 3))
def test_the_map_in_mni_space_lies_where_the_location_says(toy, degrees, centre):
    pose = from_matvec(1.1 * Rotation.from_euler("xyz", degrees, degrees=True).as_matrix(), [2, -9, 4])
    brain_map, segmentation = toy.brain_map(pose, wavy), toy.tumour((OEDEMA, centre, 12), (ENHANCING, centre, 6))
    warped = in_mni(segmentation, brain_map)
    points = MNI_GRID.to_world(np.argwhere(warped.volume().voxels))
    assert points.mean(0) == pytest.approx(PlacedTumour(segmentation, brain_map).location().centroid_mni_mm, abs=0.4)
    assert len(points) == pytest.approx(np.count_nonzero(segmentation.tissues) * 1.1**3, rel=0.03)
    assert brain_map.to_mni(brain_map.from_mni(points)) == pytest.approx(points, abs=0.05)
    assert set(np.unique(warped.tissues)) == {0, OEDEMA, ENHANCING}


def test_an_empty_map_stays_empty_and_a_stored_brain_map_is_the_same(toy):
    brain_map = toy.brain_map(warp=wavy, shift_mm=5)
    assert not in_mni(toy.tumour(), brain_map).volume().voxels.any()
    again = BrainMap.decode(brain_map.encode())
    assert np.array_equal(again.offsets, brain_map.offsets) and again.encode() == brain_map.encode()


def test_the_report_says_it_in_words(toy):
    tumour = PlacedTumour(toy.tumour((OEDEMA, (-20, -12, 10), 24), regions=["whole"]), toy.brain_map())
    vasari = vasari_of(tumour, tumour.location(), 0.4)
    assert sentence(tumour.location(), vasari) == (
        "The tumour lies mainly in the left parietal lobe (78%), and extends into the left frontal lobe (19%). "
        "With any oedema, it reaches the ventricles."
    )
    assert ("F5", "Proportion enhancing", "not assessed") in feature_rows(vasari)
