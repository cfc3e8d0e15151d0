"""Recognising the runs of format 1, which releases 0.1.0 and 0.2.0 wrote."""

from collections.abc import Callable, Iterator
from typing import Any

from gliomask.core.case import Case
from gliomask.io.files import hash_text
from gliomask.training.data.examples import content_hashes
from gliomask.training.data.splits import Split
from gliomask.training.recipes.files import as_table, load_recipe
from gliomask.training.recipes.recipe import Recipe

_REVISED = ("fine-tune", "brain", "sequence")  # The built-in recipes that have changed since.


def was_asked_alike(stored: Recipe, asked: Recipe) -> bool:
    """Whether the two differ only in what the user left to a built-in recipe that has been revised."""
    if asked.name not in _REVISED:
        return False
    then, now, built_in = (dict(_flat(as_table(each))) for each in (stored, asked, load_recipe(asked.name)))
    revisable = (
        "input.normalisation",
        "tiling.window",
        "sampling.",
        "augmentation.",
        "loss.arguments.",
        "optimiser.norm_momentum",
    )
    changed = (key for key in then.keys() | now.keys() if then.get(key) != now.get(key))
    return all(key.startswith(revisable) and now.get(key) == built_in.get(key) for key in changed)


def identities(recipe: Recipe, parts: Split, healthy: list[Case], numbering: str | None) -> list[str]:
    """The hash that each of the two releases made of these cases: one of Python's spelling of their settings."""
    source = recipe.input
    fields = ", ".join(f"{name}={getattr(source, name)!r}" for name in source.__struct_fields__)
    channels = tuple(map(str, source.sequences)) if recipe.task == "tumour" else ("image",)
    named = numbering and f"<Numbering.{numbering.upper()}: {numbering.lower()!r}>"
    cases = {case.name: case for case in parts.training + parts.validation}

    def identity(spell: Callable[[Case, str], str]) -> str:
        def file(case: Case, is_healthy: bool) -> str:
            contents = spell(case, content_hashes(case, is_healthy)[1])
            return (
                hash_text(f"({contents}, {None if is_healthy else named}, Input({fields}), {channels!r})")[:32] + ".npz"
            )

        listed = [(row["split"], row["fold"], file(cases[str(row["case"])], False)) for row in parts.rows()]
        return hash_text(repr([*listed, *sorted(file(case, True) for case in healthy)]))

    return [identity(_as_first_release), identity(lambda case, labels: f"{content_hashes(case)[0]!r}, {labels!r}")]


def _as_first_release(case: Case, labels: str) -> str:
    scans = [(sorted(each.roles), each.scan.fingerprint()) for each in case.candidates if each.roles]
    return f"{scans!r}, {case.brain_mask and case.brain_mask.fingerprint()!r}, {labels!r}"


def _flat(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in table.items():
        yield from _flat(value, f"{prefix}{key}.") if isinstance(value, dict) else [(prefix + key, value)]
