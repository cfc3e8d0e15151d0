"""Dividing cases into training, validation and folds. A patient is never on both sides."""

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from gliomask.core.case import Case
from gliomask.core.errors import GliomaskError
from gliomask.io.tables import read_table
from gliomask.training.recipes.recipe import Recipe

_ROLES = {"train": "train", "training": "train", "val": "val", "valid": "val", "validation": "val", "test": "test"}


@dataclass(frozen=True)
class Split:
    """`folds` divide the training cases for cross-validation."""

    training: list[Case]
    validation: list[Case]
    folds: list[list[Case]]

    def rows(self) -> list[dict[str, object]]:
        """The split as a table that `--split` takes."""
        fold_of = {case.name: number for number, fold in enumerate(self.folds, 1) for case in fold}
        return [
            {"case": case.name, "split": role, "patient": case.patient, "fold": fold_of.get(case.name)}
            for role, cases in (("train", self.training), ("val", self.validation))
            for case in cases
        ]


def split_cases(cases: list[Case], recipe: Recipe, table: Path | None = None) -> Split:
    """By a table with the columns `case,split` and optionally `patient`, or else by the recipe's fraction."""
    random = np.random.default_rng(recipe.seed)
    if table:
        cases, roles = _listed(cases, table)
        held = {case.patient for case in cases if roles[case.name] == "val"}
    else:
        patients = random.permutation(sorted({case.patient for case in cases}))
        fraction = recipe.validation.fraction
        held = set(patients[: max(1, round(fraction * len(patients))) if fraction else 0])
    training = [case for case in cases if case.patient not in held]
    patients, count = random.permutation(sorted({case.patient for case in training})), recipe.validation.folds
    if len(patients) < max(1, count):
        raise GliomaskError(f"{len(patients)} patients are left to train on, and at least {max(1, count)} are needed")
    fold_of = {patient: index % count for index, patient in enumerate(patients)} if count else {}
    folds = [[case for case in training if fold_of[case.patient] == fold] for fold in range(count)]
    return Split(training, [case for case in cases if case.patient in held], folds)


def _listed(cases: list[Case], table: Path) -> tuple[list[Case], dict[str, str]]:
    """The cases that the table gives to training or validation, with its patients, and each one's role."""
    rows: dict[str, dict[str, str]] = {}
    for row in read_table(table, ("case", "split")):
        if row["split"].lower() not in _ROLES:
            raise GliomaskError(f"{table}: {row['case']} has the split {row['split']!r}; choose from train, val, test")
        if rows.setdefault(row["case"], row) != row:
            raise GliomaskError(f"{table}: lists {row['case']} twice, differently")
    if absent := [case.name for case in cases if case.name not in rows]:
        raise GliomaskError(f"{table}: does not list {absent[0]}; give it the split train, val or test")
    roles = {name: _ROLES[row["split"].lower()] for name, row in rows.items()}
    cases = [replace(case, patient=rows[case.name].get("patient") or case.patient) for case in cases]
    role_of: dict[str, str] = {}
    for case in cases:
        if role_of.setdefault(case.patient, roles[case.name]) != roles[case.name]:
            raise GliomaskError(f"{table}: puts the patient {case.patient} on two sides of the split")
    return [case for case in cases if roles[case.name] != "test"], roles
