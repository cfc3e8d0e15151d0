"""A training run from end to end, and the folder that holds it."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from gliomask.core.case import Case
from gliomask.core.errors import GliomaskError
from gliomask.core.label_set import LabelSet, named_label_set
from gliomask.core.progress import Progress, silent
from gliomask.io.cases.discovery import find_cases, paths_in
from gliomask.io.roles.names import channel_order
from gliomask.io.tables import read_table
from gliomask.models.card import read_card
from gliomask.models.store import find_model
from gliomask.pipeline.reviewed import labelled_cases
from gliomask.training.assessing.assessment import Assessor, assess
from gliomask.training.data.examples import Examples, label_set_for
from gliomask.training.data.splits import Split, split_cases
from gliomask.training.exporting import export_graph
from gliomask.training.fitting import Fitting
from gliomask.training.folder import RunFolder
from gliomask.training.learning.cluster import join_cluster
from gliomask.training.parts import build_loss, build_network, is_built_in, members_of, scout_of
from gliomask.training.recipes.files import load_recipe
from gliomask.training.recipes.recipe import Recipe

PathLike = str | os.PathLike[str]


def train(
    data: PathLike | Iterable[PathLike],
    output: PathLike,
    recipe: PathLike | Recipe = "default",
    *,
    overrides: Mapping[str, Any] | None = None,
    healthy: PathLike | Iterable[PathLike] | None = None,
    split: PathLike | None = None,
    labels: str | None = None,
    channels: str | None = None,
    device: str = "auto",
    overwrite: bool = False,
    progress: Progress = silent,
) -> Path:
    """Train a model. The same call resumes a run that was cut off. It needs the extra `train`.

    Args:
        data: Labelled cases in any form that `gliomask segment` takes, or a reviewed output folder.
        output: The run's folder.
        recipe: A built-in recipe's name, a TOML file, or what `load_recipe` returns.
        overrides: As for `load_recipe`, where `recipe` is a name or a file.
        healthy: Cases without a tumour, which need no labels. Every fold trains on them, and none is scored.
        split: A table with the columns `case` and `split`.
        labels: The label files' numbering, where they do not tell it.
        channels: The order of the sequences in a 4D file, such as `flair,t1,t1c,t2`.
        device: `auto`, `cpu`, `cuda` or `cuda:N`.
        overwrite: Discard the run that is there.
        progress: Is told how far the work has come.

    Returns:
        The model's folder.

    Raises:
        GliomaskError: The recipe or some cases cannot be used, the folder holds another run, the device is missing or
            full, or the loss is no longer finite.
    """
    run = RunFolder(Path(output), overwrite)
    recipe = run.recipe_for(recipe if isinstance(recipe, Recipe) else load_recipe(recipe, overrides))
    order = channel_order(channels) if channels else None
    cases = labelled_cases(paths_in(data), order, run.path)
    controls = _controls(find_cases(paths_in(healthy), order, skip=run.path), cases, recipe) if healthy else []
    parts = split_cases(cases, recipe, Path(split) if split else None)
    numbering = labels if not labels or labels.lower().endswith(".json") else named_label_set(labels).name
    label_set = label_set_for(recipe, parts.training, numbering)
    with join_cluster(device) as cluster:
        progress = progress if cluster.leads else silent
        _try_parts(recipe, label_set)
        examples = Examples(recipe, label_set, numbering, str(cluster.device))
        keeping = members_of(recipe, label_set)[0], run.path / "cache", cluster, progress
        cached = examples.cache(parts.training + parts.validation, *keeping)
        negatives = Examples(recipe, label_set, None, str(cluster.device), healthy=True).cache(controls, *keeping)
        finished = run.open(recipe, parts, controls, numbering) if cluster.leads else False
        if not cluster.gather(finished)[0]:
            _fit_all(Fitting(run.path, examples, cached, list(negatives.values()), cluster, progress), recipe, parts)
    if cluster.leads:
        if not finished:
            assessor = Assessor(examples, str(cluster.device) if is_built_in(recipe) else "cpu", progress)
            carries_over = recipe.validation.keep_calibration or (recipe.validation.fresh_folds and parts.folds)
            start = recipe.network.start_from if carries_over else ""
            assess(run.path, parts, assessor, read_card(find_model(start)) if start else None)
        run.finish()
    return run.path / "model"


def _controls(healthy: list[Case], labelled: list[Case], recipe: Recipe) -> list[Case]:
    """The healthy cases, if the recipe can use them and none of them is a labelled case too."""
    if recipe.sampling.method != "patches":
        raise GliomaskError(f"healthy cases need the sampling.method patches, not {recipe.sampling.method}")
    taken = {path.resolve() for case in labelled for scan in case.scans for path in scan.files}
    for case in healthy:
        if any(path.resolve() in taken for scan in case.scans for path in scan.files):
            raise GliomaskError(f"case {case.name}: is among both the labelled and the healthy cases; keep them apart")
    return healthy


def _fit_all(fitting: Fitting, recipe: Recipe, parts: Split) -> None:
    share = recipe.validation.fold_budget
    fusion = recipe.fusion and replace(recipe.fusion, budget=recipe.fusion.budget.scaled(share))
    scout = recipe.scout and replace(recipe.scout, budget=recipe.scout.budget.scaled(share))
    shorter = replace(recipe, budget=recipe.budget.scaled(share), fusion=fusion, scout=scout)
    for number, fold in enumerate(parts.folds, 1):
        others = [case for each in parts.folds if each is not fold for case in each]
        start = "" if recipe.validation.fresh_folds else _start_of_fold(recipe.network.start_from, number, fold)
        network = replace(recipe.network, start_from=start)
        fitting.fit(
            f"fold{number}", replace(shorter, network=network), others, fold, fitting.run / "folds" / str(number)
        )
    fitting.fit("", recipe, parts.training, parts.validation, fitting.run / "model")


def _start_of_fold(start_from: str, number: int, fold: list[Case]) -> str:
    """The same fold of the run to start from, if it held out the same cases. Its final model has seen them."""
    if not start_from:
        return ""
    names, twin = {case.name for case in fold}, Path(start_from, "folds", str(number))
    rows = (
        read_table(Path(start_from, "split.csv"), ("case", "split")) if Path(start_from, "split.csv").is_file() else []
    )
    if twin.is_dir() and names == {row["case"] for row in rows if row["fold"] == str(number)}:
        return str(twin)
    seen = {
        *read_card(find_model(start_from)).provenance.case_names,
        *(row["case"] for row in rows if row["split"] == "train"),
    }
    if both := sorted(names & seen):
        raise GliomaskError(
            f"{start_from}: was trained on {both[0]}, so cross-validating from it would flatter the scores; "
            "set validation.fresh_folds to train the folds from scratch"
        )
    return start_from


def _try_parts(recipe: Recipe, label_set: LabelSet) -> None:
    """Fail now, not after hours, if a network cannot be built or, being the user's own, could not segment."""
    build_loss(recipe, label_set)
    for member in filter(None, [*members_of(recipe, label_set), scout_of(recipe, label_set)]):
        network = build_network(recipe, member)
        if not is_built_in(recipe):
            export_graph(network, member)
