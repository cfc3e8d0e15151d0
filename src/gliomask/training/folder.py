"""The folder of a training run, and what may be resumed or replaced in it."""

import logging
import shutil
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from gliomask.core.case import Case
from gliomask.core.errors import GliomaskError, about
from gliomask.core.parsing import Settings, parse
from gliomask.io.files import hash_text, read_json, write_json, write_text
from gliomask.io.tables import write_table
from gliomask.training import format1
from gliomask.training.data.examples import content_hashes
from gliomask.training.data.splits import Split
from gliomask.training.recipes.files import as_table, format_recipe
from gliomask.training.recipes.recipe import Recipe

log = logging.getLogger(__name__)
FORMAT_VERSION = 2
_CONTENTS = ("model", "folds", "checkpoint", "logs", "scores.csv", "split.csv", "recipe.toml")


class State(Settings, frozen=True):
    """`run.json`."""

    format_version: int
    recipe: dict[str, Any]
    data: str  # A hash of the cases, their labels and their split.
    finished: bool


class RunFolder:
    def __init__(self, path: Path, overwrite: bool) -> None:
        self.path, self._overwrite = path, overwrite
        self._earlier = self._read() if (path / "run.json").exists() else None

    def recipe_for(self, recipe: Recipe) -> Recipe:
        """The recipe to go on with. Refuses a folder whose contents this run would replace."""
        path, start = self.path, recipe.network.start_from
        if self._earlier is None:
            if path.is_file() or any((path / name).exists() for name in _CONTENTS) or _is_foreign(path / "cache"):
                raise GliomaskError(f"{path}: holds files that are not a training run's; choose another folder")
            return recipe
        if start and Path(start).resolve().is_relative_to(path.resolve()):
            raise GliomaskError(f"{path}: holds the model to start from; choose another folder")
        if self._overwrite:
            return recipe
        with about(path / "run.json"):
            stored = replace(parse(Recipe, self._earlier.recipe), hardware=recipe.hardware)
        if stored != recipe and not (self._earlier.format_version == 1 and format1.was_asked_alike(stored, recipe)):
            raise GliomaskError(
                f"{path}: holds a run of another recipe (see its recipe.toml); choose another folder or --overwrite"
            )
        return stored

    def open(self, recipe: Recipe, parts: Split, healthy: list[Case], numbering: str | None) -> bool:
        """Begin the run or take it up, and return whether it is finished already."""
        cases = {case.name: case for case in parts.training + parts.validation}
        listed = [(row["split"], row["fold"], *content_hashes(cases[str(row["case"])])) for row in parts.rows()]
        controls = sorted(content_hashes(case, healthy=True) for case in healthy)
        data, earlier = hash_text(msgspec.json.encode([listed, controls, numbering]).decode()), self._earlier
        if earlier is None or self._overwrite:
            for path in [*(self.path / name for name in _CONTENTS), *(self.path / "cache").glob("*/")]:
                shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)
            self._write(State(FORMAT_VERSION, as_table(recipe), data, finished=False))
        elif earlier.data not in (
            format1.identities(recipe, parts, healthy, numbering) if earlier.format_version == 1 else [data]
        ):
            raise GliomaskError(
                f"{self.path}: holds a run on other cases or labels; choose another folder or --overwrite"
            )
        elif earlier.finished:
            log.info("%s: is finished already", self.path)
            return True
        write_text(self.path / "recipe.toml", format_recipe(recipe))
        write_table(self.path / "split.csv", ("case", "split", "patient", "fold"), parts.rows())
        return False

    def finish(self) -> None:
        self._write(replace(self._read(), finished=True))
        for scratch in ("cache", "checkpoint"):
            shutil.rmtree(self.path / scratch, ignore_errors=True)

    def _read(self) -> State:
        content = read_json(self.path / "run.json")
        with about(self.path):
            if (version := content.get("format_version")) not in range(1, FORMAT_VERSION + 1):
                raise GliomaskError(f"has run format {version}, and this gliomask reads up to {FORMAT_VERSION}")
            return parse(State, content)

    def _write(self, state: State) -> None:
        write_json(self.path / "run.json", msgspec.to_builtins(state))


def _is_foreign(cache: Path) -> bool:
    return cache.exists() and (cache.is_file() or any(path.suffix != ".npz" for path in cache.iterdir()))
