import datetime
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gliomask import GliomaskError
from gliomask.core.case import Case, Visit
from gliomask.core.record import Failure
from gliomask.follow_up.timeline import by_patient, in_order

DAY = datetime.date(2020, 1, 1)


def ordered(*visits, failed=""):
    cases = [Case(name, patient="p", visit=visit) for name, visit in zip("abcdef", visits, strict=False)]
    done = SimpleNamespace(sources={})
    records = {case.name: Failure(case=case.name, reason="") if case.name in failed else done for case in cases}
    return [(each.case.name, each.day, each.problem.partition(";")[0]) for each in in_order(cases, records)]


@given(st.lists(st.integers(0, 5000), min_size=1, max_size=6, unique=True))
def test_days_count_from_the_first_visit_in_any_order(days):
    found = ordered(*(Visit(date=DAY + datetime.timedelta(day)) for day in days))
    assert [day for _, day, _ in found] == sorted(day - min(days) for day in days)


def test_numbers_give_an_order_but_no_days():
    assert ordered(Visit(number=10), Visit(number=2)) == [("b", None, ""), ("a", None, "")]


def test_a_visit_without_a_date_is_left_out():
    assert ordered(Visit(), Visit(date=DAY))[1] == ("a", None, "nothing tells when it was scanned")


@pytest.mark.parametrize(("failed", "used"), [("", "a"), ("a", "b")])
def test_of_two_examinations_on_one_day_one_that_was_segmented_is_used(failed, used):
    problems = [
        problem for _, _, problem in ordered(Visit(date=DAY, number=1), Visit(date=DAY, number=2), failed=failed)
    ]
    assert sorted(problems) == ["", f"it is of the same day as {used}, which is used"]


def test_two_baselines_are_refused():
    with pytest.raises(GliomaskError, match="a, b are all marked"):
        by_patient([Case(name, patient="p", visit=Visit(baseline=True)) for name in "ab"])
