"""A training run from end to end, and the folder that holds it."""

import logging
import os
import shutil
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from gliomask.core.case import Case
from gliomask.core.errors import GliomaskError
from gliomask.core.progress import Progress, silent
from gliomask.core.settings import parse
from gliomask.io.cases.discovery import find_cases, paths_in
from gliomask.io.files import hash_text, read_json, write_json, write_text
from gliomask.io.labels.numbering import as_numbering
from gliomask.io.roles.names import channel_order
from gliomask.io.tables import read_table, write_table
from gliomask.models.card import read_card
from gliomask.models.store import find_model
from gliomask.training.assessment import Assessor, assess
from gliomask.training.cluster import join_cluster
from gliomask.training.examples import Examples
from gliomask.training.fitting import Fitting
from gliomask.training.parts import build_loss, build_network, is_built_in, members_of
from gliomask.training.recipe import Recipe
from gliomask.training.recipe_files import as_table, format_recipe, load_recipe
from gliomask.training.saving import export_graph
from gliomask.training.splits import Split, split_cases

log = logging.getLogger(__name__)
FORMAT_VERSION = 1
_CONTENTS = ("model", "folds", "checkpoint", "logs", "scores.csv", "split.csv", "recipe.toml")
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
    """Train a model on labelled cases, and return its folder. The same call resumes a run that was cut off.

    `healthy` cases have no tumour and need no labels. Every fold trains on them, and none is scored.
    """
    run = Path(output)
    recipe = recipe if isinstance(recipe, Recipe) else load_recipe(recipe, overrides)
    order = channel_order(channels) if channels else None
    cases = find_cases(paths_in(data), order, skip=run)
    controls = _controls(find_cases(paths_in(healthy), order, skip=run), cases, recipe) if healthy else []
    parts = split_cases(cases, recipe, Path(split) if split else None)
    with join_cluster(device) as cluster:
        progress = progress if cluster.leads else silent
        _try_parts(recipe)
        _check_folder(run, recipe, overwrite)
        examples = Examples(recipe, as_numbering(labels), str(cluster.device))
        keeping = members_of(recipe)[0], run / "cache", cluster, progress
        cached = examples.cache(parts.training + parts.validation, *keeping)
        negatives = Examples(recipe, None, str(cluster.device), healthy=True).cache(controls, *keeping)
        listed = [(row["split"], row["fold"], cached[str(row["case"])].path.name) for row in parts.rows()]
        identity = hash_text(repr(listed + sorted(each.path.name for each in negatives.values())))
        finished = _open(run, recipe, parts, identity, overwrite) if cluster.leads else False
        if not cluster.gather(finished)[0]:
            _fit_all(Fitting(run, examples, cached, list(negatives.values()), cluster, progress), recipe, parts)
    if cluster.leads:
        if not finished:
            assess(run, parts, Assessor(examples, str(cluster.device) if is_built_in(recipe) else "cpu", progress))
            write_json(run / "run.json", read_json(run / "run.json") | {"finished": True})
        for scratch in ("cache", "checkpoint"):
            shutil.rmtree(run / scratch, ignore_errors=True)
    return run / "model"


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
    shorter = replace(recipe, budget=recipe.budget.scaled(share), fusion=fusion)
    for number, fold in enumerate(parts.folds, 1):
        others = [case for each in parts.folds if each is not fold for case in each]
        network = replace(recipe.network, start_from=_start_of_fold(recipe.network.start_from, number, fold))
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
            f"{start_from}: was trained on {both[0]}, so cross-validating from it would flatter the scores"
        )
    return start_from


def _try_parts(recipe: Recipe) -> None:
    """Fail now, not after hours, if a network cannot be built or, being the user's own, cannot be exported."""
    build_loss(recipe)
    for member in members_of(recipe):
        network = build_network(recipe, member)
        if not is_built_in(recipe):
            export_graph(network, member)


def _check_folder(run: Path, recipe: Recipe, overwrite: bool) -> None:
    """Refuse a folder whose contents this run would replace."""
    if not (run / "run.json").exists():
        if run.is_file() or any((run / name).exists() for name in _CONTENTS) or _foreign_cache(run / "cache"):
            raise GliomaskError(f"{run}: holds files that are not a training run's; choose another folder")
        return
    if recipe.network.start_from and Path(recipe.network.start_from).resolve().is_relative_to(run.resolve()):
        raise GliomaskError(f"{run}: holds the model to start from; choose another folder")
    state = read_json(run / "run.json")
    if state.get("format_version") != FORMAT_VERSION:
        raise GliomaskError(
            f"{run}: has run format {state.get('format_version')}, and this gliomask reads {FORMAT_VERSION}"
        )
    if not overwrite and replace(parse(Recipe, state["recipe"]), hardware=recipe.hardware) != recipe:
        raise GliomaskError(
            f"{run}: holds a run of another recipe (see its recipe.toml); choose another folder or --overwrite"
        )


def _foreign_cache(cache: Path) -> bool:
    return cache.exists() and (cache.is_file() or any(path.suffix != ".npz" for path in cache.iterdir()))


def _open(run: Path, recipe: Recipe, parts: Split, identity: str, overwrite: bool) -> bool:
    """Begin the run or take it up, and return whether it is finished already."""
    if (run / "run.json").exists() and not overwrite:
        state = read_json(run / "run.json")
        if state["data"] != identity:
            raise GliomaskError(f"{run}: holds a run on other cases or labels; choose another folder or --overwrite")
        if state["finished"]:
            log.info("%s: is finished already", run)
            return True
    else:
        for path in [*(run / name for name in _CONTENTS), *(run / "cache").glob("*/")]:
            shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)
        state = {"format_version": FORMAT_VERSION, "recipe": as_table(recipe), "data": identity, "finished": False}
        write_json(run / "run.json", state)
    write_text(run / "recipe.toml", format_recipe(recipe))
    write_table(run / "split.csv", ("case", "split", "patient", "fold"), parts.rows())
    return False
