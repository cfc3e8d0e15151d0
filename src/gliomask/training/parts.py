"""From a recipe to its members, networks and loss. This is the only place that imports code a recipe names."""

import importlib
import logging
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch
from msgspec.structs import replace
from safetensors import SafetensorError
from safetensors.torch import load_file
from torch import Tensor, nn

from gliomask.core.anatomy import Sequence
from gliomask.core.errors import GliomaskError, about, first_line
from gliomask.core.label_set import BRATS, LabelSet
from gliomask.locate import canvas
from gliomask.models.card import COARSE_STEP, FUSION, SCOUT, Member, Tiling, read_card, tumour_channels
from gliomask.models.normalise import ZSCORED
from gliomask.models.store import find_model, member_files
from gliomask.models.torch_runtime import load_weights
from gliomask.networks.catalogue import ARCHITECTURES
from gliomask.networks.munet import MUNet
from gliomask.training.learning.losses import LOSSES, GdlWce
from gliomask.training.recipes.recipe import Recipe

log = logging.getLogger(__name__)


def members_of(recipe: Recipe, label_set: LabelSet = BRATS) -> list[Member]:
    """One member for each view, then the fusion network if there is one."""
    source = recipe.input
    channels = tuple(map(str, source.sequences)) if recipe.task in ("tumour", "anatomy") else ("image",)
    others = {"mask": 1, "sequences": len(Sequence) + bool(recipe.sampling.other_share), "anatomy": canvas.CHANNELS}
    members = [
        Member(
            name=view,
            architecture=recipe.network.architecture,
            arguments=recipe.network.arguments,
            channels=channels,
            normalisation=source.normalisation,
            output=source.output,
            out_channels=others.get(source.output) or tumour_channels(source.output, label_set),
            view=view,
            tiling=recipe.tiling,
            spacing_mm=source.spacing_mm,
            clip_percent=source.clip_percent,
        )
        for view in source.views
    ]
    if recipe.fusion is None:
        return members
    classes = tuple(f"{member.name}:{value}" for member in members for value in label_set.values)
    fusion = replace(members[0], name=FUSION, architecture=FUSION, arguments=recipe.fusion.arguments, view="axial")
    return [*members, replace(fusion, channels=classes, normalisation="probabilities")]


def scout_of(recipe: Recipe, label_set: LabelSet = BRATS) -> Member | None:
    if recipe.scout is None:
        return None
    return replace(
        members_of(recipe, label_set)[0],
        name=SCOUT,
        architecture="aresunet3d",
        arguments=recipe.scout.arguments,
        tiling=Tiling(recipe.tiling.window, 2 ** len(recipe.scout.arguments.get("widths", range(4)))),
        spacing_mm=COARSE_STEP * recipe.input.spacing_mm,
    )


def is_built_in(recipe: Recipe) -> bool:
    return recipe.network.architecture in ARCHITECTURES and recipe.loss.name in LOSSES


def build_loss(recipe: Recipe, label_set: LabelSet = BRATS) -> nn.Module:
    loss = _build("loss", recipe.loss.name, LOSSES, recipe.loss.arguments)
    if isinstance(loss, GdlWce) and len(loss.weights) != len(label_set.values):
        raise GliomaskError(f"loss.arguments.weights needs {len(label_set.values)} numbers: healthy, then each tissue")
    return loss


def build_network(recipe: Recipe, member: Member) -> nn.Module:
    """A member's network as training starts it: fresh, with a pretrained encoder, or from another model."""
    torch.manual_seed(recipe.seed)
    network = _fresh(member)
    if recipe.network.start_from:
        folder = find_model(recipe.network.start_from)
        twin = next((each for each in read_card(folder).networks if each.name == member.name), None)
        if twin is None and member.name == SCOUT:
            return network
        if twin is None or _reads(twin) != _reads(member):
            raise GliomaskError(f"{folder}: has no member {member.name} that reads the same input as this recipe's")
        start = _fresh(replace(member, out_channels=twin.out_channels))
        load_weights(start, member_files(folder, twin)[1])
        _copy_shared(start, network)
    elif recipe.network.pretrained and not member.is_fusion:
        with about(recipe.network.pretrained):
            if not isinstance(network, MUNet):
                raise GliomaskError("only the munet architecture takes a pretrained encoder")
            count = network.encoder.load_pretrained(_pretrained(recipe.network.pretrained))
        log.debug("%s: loaded %d pretrained tensors", member.name, count)
    return network


def _fresh(member: Member) -> nn.Module:
    channels = {"in_channels": len(member.channels), "out_channels": member.out_channels}
    return _build("network", member.architecture, ARCHITECTURES, channels | member.arguments)


def _copy_shared(source: nn.Module, target: nn.Module) -> None:
    """Copy every weight. Where the number of outputs differs, the first ones are kept and any new ones start fresh."""
    for old, new in zip(source.state_dict().values(), target.state_dict().values(), strict=True):
        shared = tuple(slice(min(sides)) for sides in zip(old.shape, new.shape, strict=True))
        new[shared] = old[shared]


def _reads(member: Member) -> tuple[object, ...]:
    return member.channels, member.normalisation in ZSCORED or member.normalisation, member.spacing_mm, member.output


def _build(kind: str, name: str, built_in: dict[str, Callable[..., nn.Module]], arguments: dict[str, Any]) -> nn.Module:
    if name not in built_in and ":" not in name:
        raise GliomaskError(f"unknown {kind} {name!r}; choose from {', '.join(built_in)}, or give module:Class")
    try:
        return (built_in.get(name) or _imported(name))(**arguments)
    except (ImportError, AttributeError, TypeError, ValueError, IndexError) as error:
        raise GliomaskError(f"the {kind} {name} cannot be built from {arguments}: {error}") from error


def _imported(name: str) -> Callable[..., nn.Module]:
    module, _, attribute = name.partition(":")
    sys.path.append(os.fspath(Path.cwd()))  # A console script, unlike `python`, does not look in the working folder.
    try:
        found: Callable[..., nn.Module] = getattr(importlib.import_module(module), attribute)
    finally:
        sys.path.pop()
    return found


def _pretrained(source: str) -> dict[str, Tensor]:
    """The tensors of a safetensors file, or of a model on the Hugging Face hub."""
    path = source if Path(source).is_file() or source.endswith(".safetensors") else _from_hub(source)
    try:
        return load_file(path)
    except (SafetensorError, OSError) as error:
        raise GliomaskError(f"cannot be read as a safetensors file ({error})") from error


def _from_hub(name: str) -> str:
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    try:
        if isinstance(cached := try_to_load_from_cache(name, "model.safetensors"), str):
            return cached
        log.warning("downloading the pretrained encoder %s from huggingface.co; nothing of yours is sent", name)
        return str(hf_hub_download(name, "model.safetensors"))
    except Exception as error:  # The hub's client raises the errors of whichever HTTP library it was built on.
        raise GliomaskError(
            f"could not be downloaded ({first_line(error)}); set network.pretrained to another "
            "model such as timm/resnet50.a1_in1k, to a safetensors file, or to '' for none"
        ) from error
