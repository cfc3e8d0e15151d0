"""Recipes as TOML: the built-in ones, the user's, and overrides of either."""

import os
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import msgspec
import tomli_w

from gliomask.core.errors import GliomaskError, about
from gliomask.core.parsing import parse
from gliomask.training.recipes.recipe import Recipe

BUILT_IN = Path(__file__).parent
Table = dict[str, Any]


def built_in_recipes() -> dict[str, Recipe]:
    """List the recipes that come with the package.

    Returns:
        Each recipe by its name.
    """
    return {name: load_recipe(name) for name in _built_in_names()}


def load_recipe(recipe: str | os.PathLike[str], overrides: Mapping[str, Any] | None = None) -> Recipe:
    """Read and check a recipe.

    Args:
        recipe: A built-in recipe's name, or a TOML file.
        overrides: Values by keys such as `optimiser.rate`.

    Returns:
        The recipe, whose attributes are its tables and keys.

    Raises:
        GliomaskError: There is no such recipe, a key is unknown, or a value does not fit.
    """
    with about(recipe):
        table = _read(recipe)
        for key, value in (overrides or {}).items():
            for part in reversed(key.split(".")):
                value = {part: value}
            table = _merged(table, value)
        return parse(Recipe, table)


def parse_override(text: str) -> tuple[str, Any]:
    """Split `key=value`. The value is TOML, or else plain text."""
    key, equals, value = text.partition("=")
    if not equals:
        raise GliomaskError(f"--set takes key=value, such as optimiser.rate=1e-3, not {text!r}")
    try:
        return key.strip(), tomllib.loads(f"value = {value}")["value"]
    except tomllib.TOMLDecodeError:
        return key.strip(), value


def as_table(recipe: Recipe) -> Table:
    """Every setting of a recipe, in plain types."""
    return tomllib.loads(format_recipe(recipe))


def format_recipe(recipe: Recipe) -> str:
    """TOML that loads as the same recipe."""
    table = {key: value for key, value in msgspec.to_builtins(recipe).items() if value is not None}
    for owner in (table, *(table[name] for name in ("fusion", "scout") if name in table)):
        owner["budget"] = {unit: amount for unit, amount in owner["budget"].items() if amount}
    return tomli_w.dumps(table)


def _built_in_names() -> list[str]:
    return sorted(path.stem for path in BUILT_IN.glob("*.toml"))


def _read(recipe: str | os.PathLike[str]) -> Table:
    path = BUILT_IN / f"{recipe}.toml" if recipe in _built_in_names() else Path(recipe)
    if not path.is_file():
        raise GliomaskError(f"is neither a TOML file nor a built-in recipe ({', '.join(_built_in_names())})")
    try:
        table = {"name": path.stem} | tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except ValueError as error:
        raise GliomaskError(f"is not valid UTF-8 TOML ({error})") from error
    base = str(table.pop("base")).lower() if "base" in table else None
    if base is not None and base not in _built_in_names():
        raise GliomaskError(f"base is {base!r}; choose from {', '.join(_built_in_names())}")
    return _merged(_read(base), table) if base else table


def _merged(table: Table, changes: Table) -> Table:
    """Tables merge key by key. A budget or a label set is replaced whole, and `false` removes a table."""
    merged = dict(table)
    for key, value in changes.items():
        if value is False and isinstance(table.get(key), dict):
            del merged[key]
        elif isinstance(value, dict) and isinstance(table.get(key), dict) and key not in ("budget", "label_set"):
            renamed = any(
                value.get(name, table[key].get(name)) != table[key].get(name) for name in _OWNERS.get(key, ())
            )
            merged[key] = _merged(table[key] | ({"arguments": {}} if renamed else {}), value)
        else:
            merged[key] = value
    return merged


# Arguments belong to one network or loss, and are not handed on when a recipe names another.
_OWNERS = {"network": ("architecture",), "loss": ("name",)}
