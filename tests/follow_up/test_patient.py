"""Changes and lesions through time, on visits that are aligned already."""

import pytest

from gliomask.follow_up.patient import Patient

LEFT, RIGHT = (-18, 0, 10), (20, 0, 7)


def rows(*visits, start=0):
    patient = Patient("p", list(visits), start)
    return [patient.row(each) for each in visits]


def events(*visits):
    return [(row.lesion, row.day, row.event, row.related) for row in Patient("p", list(visits), 0).lesion_rows()]


def test_shrinkage_is_from_the_baseline_and_growth_from_the_nadir(visit):
    found = rows(*(visit(day, [(0, 0, radius)]) for day, radius in enumerate([20, 19, 12, 15])))
    assert [row.crossed for row in found] == ["none", "none", "shrinkage", "growth"]
    last = found[-1]
    assert (last.product_mm2, last.crossed_by) == (pytest.approx(900, rel=0.05), "volume+product")
    assert last.changes.volume_from_baseline_pct == pytest.approx(-57.8, abs=1)
    assert last.changes.volume_from_nadir_pct == pytest.approx(95.3, abs=3)


def test_a_change_within_the_repeat_error_crosses_nothing(visit):
    last = rows(visit(0, [(0, 0, 3.5)], contrast=False), visit(1, [(0, 0, 4.4)], contrast=False))[-1]
    assert (last.changes.volume_from_nadir_pct > 80, last.crossed) == (True, "none")


def test_a_scan_that_ends_inside_the_tumour_shows_no_shrinkage(visit):
    last = rows(visit(0, [(0, 0, 20)]), visit(1, [(0, 0, 10)], volumes_are_lower_bounds=True))[-1]
    assert (last.crossed, "lower bounds" in last.note) == ("none", True)


def test_a_marked_baseline_replaces_the_first_visit(visit):
    found = rows(visit(0, [(0, 0, 8)]), visit(1, [(0, 0, 15)]), visit(2, [(0, 0, 15.5)]), start=1)
    assert [(row.baseline, row.crossed) for row in found] == [(False, "none"), (True, "none"), (False, "none")]
    assert found[0].changes.volume_from_baseline_pct is None


def test_a_tumour_is_followed_by_its_whole_until_it_enhances(visit):
    found = rows(visit(0, oedema=[(0, 0, 15)]), visit(1, oedema=[(0, 0, 20)]), visit(2, [(0, 0, 8)], [(0, 0, 20)]))
    assert [(row.measure, row.crossed, row.new_lesions) for row in found] == [
        ("whole", "none", 0),
        ("whole", "growth", 0),
        ("enhancing", "growth", 1),
    ]


def test_visits_with_different_sequences_compare_what_both_show(visit):
    shapes = [(0, 0, 10)], [(0, 0, 20)]
    found = rows(visit(0, *shapes), visit(1, *shapes, contrast=False), visit(2, *shapes))
    assert [(row.measure, row.changes.volume_from_baseline_pct) for row in found] == [
        ("enhancing", 0),
        ("whole", 0),
        ("enhancing", 0),
    ]
    assert found[1].enhancing_ml is None


def test_a_target_stays_one_when_it_is_no_longer_measurable(visit):
    found = rows(visit(0, [LEFT, (20, 0, 4)]), visit(1, [(-18, 0, 4), (20, 0, 4)]))
    assert [row.product_mm2 for row in found] == pytest.approx([400, 64], rel=0.15)


def test_a_lesion_comes_goes_and_comes_back_as_itself(visit):
    visits = [visit(day, marked) for day, marked in enumerate([[LEFT], [LEFT, RIGHT], [LEFT], [LEFT, RIGHT]])]
    assert events(*visits)[4:] == [("E2", 1, "new", ""), ("E2", 2, "gone", ""), ("E2", 3, "new", "")]
    assert [row.new_lesions for row in rows(*visits)] == [0, 1, 0, 1]


@pytest.mark.parametrize("shown", [[LEFT], [LEFT, RIGHT]])
def test_a_flicker_of_the_map_is_no_new_lesion_and_no_gone_one(visit, shown):
    visits = [visit(day, marked, shown=shown) for day, marked in enumerate([[LEFT], [LEFT, RIGHT], [LEFT]])]
    assert events(*visits)[3:] == [("E2", 1, "unmarked before", ""), ("E2", 2, "unmarked", "")]


def test_a_new_spot_that_the_model_missed_is_one_new_lesion(visit):
    last = rows(visit(0, [LEFT]), visit(1, [LEFT], shown=[LEFT, (20, 0, 5)]))[-1]
    assert (last.new_lesions, "not in the label map" in last.note) == (1, True)


def test_lesions_merge_and_split(visit):
    apart, joined = [LEFT, RIGHT], [LEFT, (0, 0, 14), RIGHT]
    visits = [visit(0, apart), visit(1, joined), visit(2, apart)]
    assert events(*visits)[3:] == [("E2", 0, "", ""), ("E2", 1, "merged", "E1"), ("E3", 2, "split", "E1")]
    merged, total = Patient("p", visits, 0).lesion_rows()[1], rows(*visits)[1]
    assert merged.changes.volume_from_baseline_pct == pytest.approx(total.changes.volume_from_baseline_pct, abs=0.2)
