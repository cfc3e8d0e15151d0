"""The card of a model before it is calibrated."""

from typing import Literal

from gliomask.core.anatomy import Region, Sequence, subset_name, subsets
from gliomask.core.case import Case
from gliomask.core.label_set import LabelSet
from gliomask.io.files import hash_scans
from gliomask.models.card import FORMAT_VERSION, Card, Provenance, Subset, case_key, read_card
from gliomask.models.store import find_model
from gliomask.training.parts import members_of, scout_of
from gliomask.training.recipes.files import as_table
from gliomask.training.recipes.recipe import Recipe
from gliomask.training.samples.scanner import shows


def new_card(recipe: Recipe, label_set: LabelSet, training: list[Case]) -> Card:
    members = tuple(members_of(recipe, label_set))
    start = read_card(find_model(recipe.network.start_from)) if recipe.network.start_from else None
    combine: Literal["single", "mean", "fusion"] = "fusion" if recipe.fusion else "mean" if members[1:] else "single"
    return Card(
        format_version=FORMAT_VERSION,
        name=recipe.name,
        task=recipe.task,
        members=members,
        combine=combine,
        label_set=label_set,
        subsets=_subsets(recipe, label_set) if recipe.task == "tumour" else {},
        clean_up=recipe.clean_up,
        sharpening=start.sharpening if start else {},
        provenance=_provenance(recipe, start.provenance if start else Provenance(), training),
        scout=scout_of(recipe, label_set),
    )


def could_assess(sequences: tuple[Sequence, ...], label_set: LabelSet) -> tuple[str, ...]:
    """Whatever a network guesses, only T1c shows enhancement, and the core is told by it."""
    unseen = () if Sequence.T1C in sequences else (Region.CORE, Region.ENHANCING)
    return tuple(name for name in label_set.structures if name not in unseen)


def _provenance(recipe: Recipe, parent: Provenance, training: list[Case]) -> Provenance:
    credit = recipe.credit
    own = credit.trained_on or f"{len(training)} cases of the user's"
    continued = parent.trained_on and not credit.covers_start
    return Provenance(
        trained_on=f"{parent.trained_on}; then fine-tuned on {own}" if continued else own,
        cases=len(training),
        case_names=tuple(sorted({*parent.case_names, *(case.name for case in training if credit.name_cases)})),
        case_keys=tuple(sorted({*parent.case_keys, *(case_key(hash_scans(case)) for case in training)})),
        licence="; ".join(filter(None, dict.fromkeys([parent.licence, credit.licence]))),
        recipe=as_table(recipe),
        training=parent.training,
    )


def _subsets(recipe: Recipe, label_set: LabelSet) -> dict[str, Subset]:
    """Until they are measured, subsets get the structures that their contrasts are known to show."""
    full = recipe.input.sequences
    found = {subset_name(full): Subset(could_assess(full, label_set) or tuple(label_set.structures))}
    for some in subsets(full)[1:] if recipe.augmentation.dropout_share else ():
        shown = (name for name in label_set.structures if any(shows(sequence, name) for sequence in some))
        found[subset_name(some)] = Subset(tuple(shown))
    return found
