"""After training: calibrating on the folds, scoring on everything held out, and noting both in the card."""

import logging
from collections.abc import Callable, Container, Iterator
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from msgspec.structs import replace

from gliomask.core.anatomy import subset_name
from gliomask.core.case import Case
from gliomask.core.progress import Progress
from gliomask.core.threads import map_ahead
from gliomask.io.tables import write_table
from gliomask.models.card import Card, read_card, write_card
from gliomask.models.model import Model, StoredModel
from gliomask.models.prediction import predict
from gliomask.pipeline.labelling import label
from gliomask.scoring.scores import Rules, score_case
from gliomask.scoring.table import COLUMNS, Row, mean_by_region, score_rows
from gliomask.training.assessing import calibration, clean_ups
from gliomask.training.assessing.sharpening import draw_voxels, fit_sharpening
from gliomask.training.assessing.validation import mean_scores, quick_scores
from gliomask.training.data.examples import Example, Examples
from gliomask.training.data.splits import Split

log = logging.getLogger(__name__)
T = TypeVar("T")
HeldOut = list[tuple[Path | str, list[Case]]]  # Models, each with cases that it has not seen.
_MAX_COMPARED = 96  # Each case that compares the subsets of sequences costs fifteen searches of its brain.
_INTERVAL = ("interval_low_ml", "interval_high_ml")
_EXTRA_COLUMNS = ("split", *_INTERVAL, "review_score")


class Assessor:
    """Runs saved models on held-out cases, as `segment` would."""

    def __init__(self, examples: Examples, device: str, progress: Progress) -> None:
        self._examples, self._device, self._progress = examples, device, progress

    def each(self, activity: str, card: Card, held_out: HeldOut, work: Callable[[Model, Example], T]) -> Iterator[T]:
        """Work on each case with the networks that have not seen it, under this card's calibration."""
        done, total = 0, sum(len(cases) for _, cases in held_out)
        for folder, cases in held_out:
            model = Model(card, StoredModel(folder, self._device).load().runtimes)
            for outcome in map_ahead(partial(self._apply, work, model), cases, self._examples.workers):
                done += 1
                self._progress(activity, done, total, "")
                yield outcome

    def _apply(self, work: Callable[[Model, Example], T], model: Model, case: Case) -> T:
        return work(model, self._examples.read(case))

    def calibrate(self, card: Card, folds: HeldOut) -> Card:
        """The card with its sharpening, clean-up, subsets and intervals taken from out-of-fold predictions."""
        card = self.fit_decisions(card, folds)
        names = sorted(case.name for _, cases in folds for case in cases)
        trials = self._trials(card, folds, _at_most(names))
        subsets, factor = calibration.calibrated_subsets(card, trials), calibration.thick_review_factor(trials)
        return replace(card, subsets=subsets, thick_review_factor=factor)

    def adapt(self, card: Card, start: Card, model: Path, cases: list[Case]) -> Card:
        """Carry a calibration over to a model that no fold stands for.

        It assesses what the model that it started from did. Each interval is the widest that this card, that model or
        its own training cases ask for.
        """
        inherited = _calibrated_like(card, start).subsets
        trials = self._trials(card, [(model, cases)], ())
        own = calibration.calibrated_subsets(replace(card, subsets=inherited), trials)
        subsets = {name: calibration.widest(inherited[name], each, own[name]) for name, each in card.subsets.items()}
        return replace(card, subsets=subsets)

    def sharpened(self, card: Card, held_out: HeldOut) -> Card:
        draws = self.each("fitting the sharpening", replace(card, sharpening={}), held_out, draw_voxels)
        return replace(card, sharpening=fit_sharpening(list(draws)))

    def fit_decisions(self, card: Card, held_out: HeldOut) -> Card:
        card = self.sharpened(card, held_out)
        merits = list(self.each("choosing the clean-up", card, held_out, clean_ups.try_clean_ups))
        return replace(card, clean_up=clean_ups.best_clean_up(card.clean_up, merits))

    def _trials(self, card: Card, held_out: HeldOut, compared: Container[str]) -> list[calibration.Trial]:
        cases = self.each("calibrating", card, held_out, partial(calibration.try_subsets, compared))
        return [trial for case in cases for trial in case]

    def score(self, card: Card, held_out: HeldOut) -> list[Row]:
        """Rows of scores for each case, with this card's clean-up and intervals."""

        def rows(model: Model, example: Example) -> list[Row]:
            assert example.drawn is not None
            case, subset = example.case, card.subsets[subset_name(set(card.sequences) & example.case.images.keys())]
            found = label(predict(model, case), case.grid, example.drawn.grid, subset.regions, card.clean_up)
            intervals, review = found.intervals(subset, example.slice_mm), found.review_score(card, example.slice_mm)
            return [
                row | dict(zip(_INTERVAL, intervals.get(row["region"], ()), strict=False)) | {"review_score": review}
                for row in score_rows(example.name, score_case(found.segmentation, example.drawn), Rules())
            ]

        return [row for case in self.each("scoring", card, held_out, rows) for row in case]


def _at_most(items: list[T]) -> list[T]:
    return items[:: -(-len(items) // _MAX_COMPARED)]


def _calibrated_like(card: Card, start: Card) -> Card:
    subsets = {name: start.subsets.get(name, subset) for name, subset in card.subsets.items()}
    return replace(card, subsets=subsets, clean_up=start.clean_up, thick_review_factor=start.thick_review_factor)


def assess(run: Path, parts: Split, assessor: Assessor, start: Card | None = None) -> None:
    """The validation cases decide nothing. `start` is the model that it began from, if it inherits from that."""
    card = read_card(run / "model")
    folds: HeldOut = [(run / "folds" / str(number), fold) for number, fold in enumerate(parts.folds, 1)]
    of_folds = assessor.calibrate(card, folds) if folds and card.task == "tumour" else card
    if start and card.task == "tumour":
        own: HeldOut = [(run / "model", _at_most(parts.training))]
        card = (
            assessor.fit_decisions(of_folds, own) if folds else assessor.sharpened(_calibrated_like(card, start), own)
        )
        card = assessor.adapt(card, start, run / "model", parts.training)
    else:
        card = of_folds
    groups: dict[str, tuple[Card, HeldOut]] = {
        "cross-validation": (of_folds, folds),
        "validation": (card, [(run / "model", parts.validation)]),
    }
    scores: dict[str, Any] = {}
    table: list[Row] = []
    for name, (calibrated, held_out) in groups.items():
        if not (count := sum(len(cases) for _, cases in held_out)):
            continue
        if card.task == "tumour":
            rows = assessor.score(calibrated, held_out)
            table += [row | {"split": name} for row in rows]
            means = mean_by_region(rows, "dice")
            scores[name] = {"cases": count, "dice": means, "lesion_dice": mean_by_region(rows, "lesion_dice")}
        else:
            means = mean_scores(assessor.each("scoring", card, held_out, quick_scores))
            scores[name] = {"cases": count, **means}
        log.info("%s on %d cases: %s", name, count, ", ".join(f"{key} {value:.3f}" for key, value in means.items()))
    if table:
        write_table(run / "scores.csv", (*COLUMNS, *_EXTRA_COLUMNS), table)
    write_card(run / "model", replace(card, provenance=replace(card.provenance, scores=scores)))
