"""Scoring a folder of label maps, and comparing the scores of several methods."""

import logging
import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from gliomask.core.box import Box
from gliomask.core.errors import GliomaskError, about, some
from gliomask.core.progress import Progress, silent
from gliomask.core.record import Record
from gliomask.core.segmentation import Segmentation
from gliomask.core.threads import map_ahead, usable_cores
from gliomask.io.cases.naming import name_key
from gliomask.io.cases.pairing import Pair, pair_up
from gliomask.io.files import write_text
from gliomask.io.images.scans import image_stem
from gliomask.io.labels.maps import our_record, path_of, read_label_map, record_path
from gliomask.io.labels.numbering import as_numbering
from gliomask.io.tables import column_name, read_table, single_spaced, write_table
from gliomask.models.store import bundled_models
from gliomask.scoring.comparison import Comparison, compare_methods
from gliomask.scoring.scores import Rules, RulesName, score_case
from gliomask.scoring.statistics import SUMMARY_COLUMNS, summarise, worst_cases
from gliomask.scoring.table import COLUMNS, Row, read_scores, score_rows
from gliomask.store.edits import is_edited
from gliomask.store.folder import Store
from gliomask.store.guards import InputFiles, check_ours
from gliomask.store.place import PAGE_MARK

log = logging.getLogger(__name__)
PathLike = str | os.PathLike[str]
# Each output, with how a file of ours starts.
_FILES = {
    "scores.csv": ",".join(COLUMNS).encode(),
    "summary.csv": ",".join(SUMMARY_COLUMNS).encode(),
    "summary.html": PAGE_MARK,
    "box_plots.svg": b'class="gliomask"',
    "bland_altman.svg": b'class="gliomask"',
}


@dataclass(frozen=True)
class Evaluation:
    """What `evaluate` returns.

    Attributes:
        scores: The rows of `scores.csv`.
        summary: The rows of `summary.csv`.
        rules: The rules that they follow.
        warnings: What to bear in mind, such as cases that a model was trained on.
    """

    scores: list[Row]
    summary: list[Row]
    rules: Rules
    warnings: list[str]

    @property
    def worst(self) -> list[tuple[str, float]]:
        """The cases with the lowest mean Dice, each with that Dice."""
        return worst_cases(self.scores)

    def save(self, output: PathLike) -> None:
        """Write the tables, the plots and their page.

        Args:
            output: The folder. Files of the same names are replaced.
        """
        from gliomask.report.score_page import bland_altman, box_plots, score_page

        scores, summary, page, boxes, agreement = (Path(output, name) for name in _FILES)
        plots = box_plots(self.scores), bland_altman(self.scores)
        write_table(summary, SUMMARY_COLUMNS, self.summary)
        write_text(boxes, plots[0])
        write_text(agreement, plots[1])
        write_text(page, score_page(self.summary, self.worst, self.warnings, plots, self.rules))
        write_table(
            scores, (*COLUMNS, "group", "missing", "in_bundled_training", "in_training", "corrected"), self.scores
        )


def evaluate(
    predictions: Any,
    truth: Any,
    output: PathLike | None = None,
    *,
    labels: str | None = None,
    truth_labels: str | None = None,
    rules: RulesName = "brats2023",
    tolerance_mm: float = 1.0,
    missing: str = "error",
    groups: PathLike | None = None,
    corrected: bool = False,
    progress: Progress = silent,
) -> Evaluation:
    """Score each true label map's prediction, by the rules of BraTS.

    Args:
        predictions: A folder, a file or a table of label maps, or a nibabel image.
        truth: The same; a nibabel image if the prediction is one.
        output: A folder for the tables and plots. Without it, nothing is written.
        labels: The predictions' numbering, where their files do not tell it.
        truth_labels: The same for the truth.
        rules: `brats2023`, or `brats2022` for the pooled HD95.
        tolerance_mm: Of the surface Dice.
        missing: `miss` counts a case without a prediction as an empty mask, and `error` refuses it.
        groups: A table with the columns `case` and `group`, to summarise by.
        corrected: Score our edited maps as they are, and not the model's originals.
        progress: Is told how far the work has come.

    Returns:
        An `Evaluation`.

    Raises:
        GliomaskError: A map cannot be read or paired, its numbering is unknown, a pair's grids differ, or `output`
            holds someone else's files of our names.
    """
    settings = Rules(rules, tolerance_mm)
    ours, theirs = as_numbering(labels), as_numbering(truth_labels)
    if missing not in ("error", "miss"):
        raise GliomaskError(f"missing is {missing!r}; choose from error, miss")
    pairs, spare = _pairs(predictions, truth)
    absent = [pair.case for pair in pairs if pair.prediction is None]
    if absent and missing == "error":
        raise GliomaskError(
            f"{predictions}: has no prediction for {some(absent)}; pass --missing miss to count them as misses"
        )
    cohorts = _read_groups(Path(groups), pairs) if groups else None
    if output is not None:
        given = [Path(each) for each in (predictions, truth, groups) if isinstance(each, str | os.PathLike)]
        InputFiles(paths=given).refuse(Path(output, name) for name in _FILES)
        for name, mark in _FILES.items():
            check_ours(Path(output, name), mark)
    seen = {_patient_key(name) for card in bundled_models().values() for name in card.provenance.case_names}

    def score(pair: Pair) -> list[Row]:
        true, missed = read_label_map(pair.truth, theirs, "--truth-labels"), pair.prediction is None
        file = None if missed else path_of(pair.prediction)
        record, edit = our_record(file) if file else None, "no"
        if missed:
            predicted = Segmentation(
                true.grid, Box.whole((0, 0, 0)), true.tissues[:0, :0, :0], true.regions, true.label_set
            )
        else:
            predicted = read_label_map(pair.prediction, ours, record=record)
        if record and isinstance(pair.prediction, Path) and is_edited(pair.prediction, predicted, record):
            predicted, edit = (predicted, "yes") if corrected else (_original(pair.prediction, record), "undone")
        with about(file or "the prediction"):
            rows = score_rows(pair.case, score_case(predicted, true, settings, missed), settings)
        in_bundled = _patient_key(pair.case) in seen
        notes = {
            "missing": missed,
            "in_bundled_training": in_bundled,
            "in_training": bool(record and record.model.saw_case),
        }
        marks = {key: "yes" if value else "no" for key, value in notes.items()}
        return [row | {"group": cohorts and cohorts[pair.case], "corrected": edit} | marks for row in rows]

    scores: list[Row] = []
    for done, rows in enumerate(map_ahead(score, pairs, min(8, usable_cores())), 1):
        scores += rows
        progress("scoring", done, len(pairs), "")
    evaluation = Evaluation(scores, summarise(scores, cohorts), settings, _warnings(scores, absent, spare))
    for warning in evaluation.warnings:
        log.warning("%s", warning)
    if output is not None:
        evaluation.save(output)
    return evaluation


def compare(methods: Iterable[PathLike] | Mapping[str, PathLike], scores: Iterable[str] = ()) -> Comparison:
    """Compare methods on the same cases, with paired tests.

    Args:
        methods: Each method's `scores.csv` or its folder, the baseline first. Unless a mapping names them, their
            folders do.
        scores: The columns to compare, in place of the usual ones.

    Returns:
        A `Comparison`.

    Raises:
        GliomaskError: A table cannot be read, a score is unknown, or the methods differ in their cases or rules.
    """
    if not isinstance(methods, Mapping):
        paths = [Path(path) for path in methods]
        names = [
            path.absolute().parent.name if path.name == "scores.csv" else path.absolute().name.removesuffix(".csv")
            for path in paths
        ]
        methods = {name if names.count(name) == 1 else str(path): path for name, path in zip(names, paths, strict=True)}
    return compare_methods(
        {name: read_scores(Path(path)) for name, path in methods.items()},
        (scores,) if isinstance(scores, str) else tuple(scores),
    )


def _original(path: Path, record: Record) -> Segmentation:
    if not (original := Store(record_path(path).parent).entry(record.case).original(record)):
        raise GliomaskError(
            f"{path}: was corrected after the model wrote it, and the model's own map is not kept beside it; "
            "segment the case into another folder, or pass --corrected to score it as it is"
        )
    return original


def _pairs(predictions: Any, truth: Any) -> tuple[list[Pair], list[Path]]:
    sides = [Path(each) if isinstance(each, str | os.PathLike) else each for each in (predictions, truth)]
    if all(isinstance(each, Path) for each in sides):
        return pair_up(*sides)
    files = list(map(path_of, sides))
    return [Pair(image_stem(files[1]) if files[1] else "case", *sides)], []


def _patient_key(name: str) -> str:
    """What stays of a case's name from one BraTS release to the next, where the release keeps its numbers."""
    return re.sub(r"^.*brats(?:1[789]_|2021_|-gli-(?=\d{5}-000))|(?<=\d{5})-000$", "", name_key(name))


def _read_groups(path: Path, pairs: list[Pair]) -> dict[str, str]:
    rows = read_table(path, ("case",), column_name)
    others = [name for name in rows[0] if name not in ("case", "")] if rows else []
    named = [name for name in ("group", "cohort", "site") if name in others] or others
    if len(named) != 1 and not {"group", "cohort"} & set(named):
        raise GliomaskError(f"{path}: needs rows under the columns case and group")
    groups: dict[str, str] = {}
    for row in rows:
        group = single_spaced(row[named[0]])
        if groups.setdefault(name_key(row["case"]), group) != group:
            raise GliomaskError(f"{path}: puts {row['case']} in two groups")
    if absent := [pair.case for pair in pairs if not groups.get(name_key(pair.case))]:
        raise GliomaskError(f"{path}: gives no group for {some(absent)}")
    return {pair.case: groups[name_key(pair.case)] for pair in pairs}


def _warnings(scores: list[Row], absent: list[str], spare: list[Path]) -> list[str]:
    def cases(column: str, value: str = "yes") -> list[str]:
        return sorted({row["case"] for row in scores if row[column] == value})

    partial = sorted({row["case"] for row in scores if row["dice"] is None})
    notes = {
        "the bundled models were trained on these cases, so their scores on them are too high": cases(
            "in_bundled_training"
        ),
        "the model that segmented these cases was trained on them, so its scores on them are too high": [
            case for case in cases("in_training") if case not in cases("in_bundled_training")
        ],
        "these maps were corrected, so the model's originals were scored in their place": cases("corrected", "undone"),
        "these maps were scored with their corrections, which says nothing of the model": cases("corrected"),
        "these cases have no prediction, and count as misses": absent,
        "some regions of these cases were not assessed, and are left out of the summary": partial,
        "these predictions have no truth, and were not scored": [path.name for path in spare],
    }
    return [f"{text} ({len(names)}): {some(names)}" for text, names in notes.items() if names]
