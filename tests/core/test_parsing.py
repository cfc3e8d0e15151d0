from typing import Annotated, Literal

import msgspec
import pytest

from gliomask import GliomaskError, Sequence
from gliomask.core.label_set import BRATS, LabelSet
from gliomask.core.parsing import Settings, parse


class Inner(Settings, frozen=True):
    steps: Annotated[int, msgspec.Meta(ge=0)]
    name: Literal["muon", "adam"] = "muon"


class Outer(Settings, frozen=True):
    inner: Inner | None = None
    chances: dict[Sequence, float] = {}  # noqa: RUF012
    window: tuple[int, int] = (1, 1)
    label_set: LabelSet | str = "brats2023"


def test_choices_may_be_in_any_letter_case():
    parsed = parse(Outer, {"inner": {"steps": 1, "name": "Adam"}, "chances": {"T1c": 1}})
    assert parsed == Outer(Inner(1, "adam"), {Sequence.T1C: 1.0})


def test_a_label_set_survives_a_round_trip():
    assert parse(Outer, msgspec.to_builtins(Outer(label_set=BRATS))).label_set == BRATS


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ({"inner": {"steps": 1, "speed": 2}}, "unknown key inner.speed; the keys here are steps, name"),
        ({"inner": {}}, "the key inner.steps is missing"),
        ({"inner": {"steps": 1, "name": "lion"}}, "inner.name is 'lion'; choose from muon, adam"),
        ({"inner": {"steps": "many"}}, "inner.steps must be a whole number, not 'many'"),
        ({"inner": {"steps": -1}}, "inner.steps must be a whole number >= 0, not -1"),
        ({"chances": {"t1": "x"}}, "chances.t1 must be a number, not 'x'"),
        ({"chances": {"t3": 1}}, "chances is 't3'; choose from t1, t1c, t2, flair"),
        ({"window": [1]}, r"window must be a list of length 2, not \[1\]"),
        ({"label_set": {"tissues": {"a": "b"}, "regions": {}}}, "label_set.tissues.a must be a whole number"),
        ([], r"the file must be a table, not \[\]"),
    ],
)
def test_an_error_names_the_key_and_the_value(table, message):
    with pytest.raises(GliomaskError, match=message):
        parse(Outer, table)
