"""One model out of several, which averages their probabilities."""

import os
import shutil
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from gliomask.core.errors import GliomaskError
from gliomask.io.files import atomically
from gliomask.models.card import FORMAT_VERSION, Card, Member, Provenance, Subset, read_card, write_card
from gliomask.models.store import find_model, member_files


def ensemble(models: Sequence[str | os.PathLike[str]], output: str | os.PathLike[str]) -> Path:
    """Write a model that averages the probabilities of several. It needs the extra `train`.

    Args:
        models: Two or more bundled models, models' folders or runs.
        output: The new model's folder.

    Returns:
        That folder.

    Raises:
        GliomaskError: The folder exists, the label sets differ, or a model has a fusion network or finds no tumours.
    """
    folders, output = [find_model(model) for model in models], Path(output)
    cards = [read_card(folder) for folder in folders]
    if len(cards) < 2 or any(card.task != "tumour" or card.combine == "fusion" for card in cards):
        raise GliomaskError("an ensemble takes two or more tumour models, none of them with a fusion network")
    if len({card.label_set for card in cards}) > 1:
        raise GliomaskError("these models have different label sets, so their probabilities cannot be averaged")
    if output.exists():
        raise GliomaskError(f"{output}: exists already; choose a new folder")
    members, scout = [], None
    with atomically(output) as draft:
        draft.mkdir()
        for number, (folder, card) in enumerate(zip(folders, cards, strict=True), 1):
            members += [_copied(member, folder, f"m{number}-{member.name}", draft) for member in card.members]
            if card.scout and not scout:
                scout = _copied(card.scout, folder, card.scout.name, draft)
        write_card(draft, replace(_ensemble_card(output.name, cards, tuple(members)), scout=scout))
    return output


def _copied(member: Member, folder: Path, name: str, target: Path) -> Member:
    from gliomask.models.graph import point_at_weights

    copy = replace(member, name=name)
    (graph, weights), (new_graph, new_weights) = member_files(folder, member), member_files(target, copy)
    shutil.copyfile(weights, new_weights)
    new_graph.write_bytes(point_at_weights(graph.read_bytes(), new_weights))
    return copy


def _ensemble_card(name: str, cards: list[Card], members: tuple[Member, ...]) -> Card:
    """It supports what all its models do. Their scores and calibration do not carry over to their mean."""
    subsets = {}
    for key, subset in cards[0].subsets.items():
        if all(key in card.subsets for card in cards):
            regions = tuple(each for each in subset.regions if all(each in card.subsets[key].regions for card in cards))
            subsets[key] = Subset(regions)
    if not subsets:
        raise GliomaskError("these models have no set of sequences in common")
    origins = [card.provenance for card in cards]
    provenance = Provenance(
        trained_on="; ".join(dict.fromkeys(origin.trained_on for origin in origins)),
        cases=max(origin.cases for origin in origins),
        case_names=tuple(sorted({case for origin in origins for case in origin.case_names})),
        case_keys=tuple(sorted({key for origin in origins for key in origin.case_keys})),
        licence="; ".join(dict.fromkeys(origin.licence for origin in origins)),
        recipe={"ensemble_of": [origin.recipe for origin in origins]},
    )
    sharpening = cards[0].sharpening if all(card.sharpening == cards[0].sharpening for card in cards) else {}
    first = cards[0]
    return Card(
        FORMAT_VERSION,
        name,
        "tumour",
        members,
        "mean",
        first.label_set,
        subsets,
        first.clean_up,
        sharpening,
        1.0,
        provenance,
    )
