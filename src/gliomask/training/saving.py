"""Writing trained networks as a model."""

import copy
import io
import warnings
from pathlib import Path

import onnx
import torch
from safetensors.torch import save
from torch import Tensor, nn

from gliomask.core.box import Box
from gliomask.core.errors import GliomaskError
from gliomask.io.files import atomically
from gliomask.models.card import SLICE_AXIS, Card, Member, write_card
from gliomask.models.graph import point_at_weights
from gliomask.models.store import member_files
from gliomask.models.tiles import window_around
from gliomask.networks.catalogue import Probabilities

_INPUT = "images"


def save_model(folder: Path, card: Card, networks: list[nn.Module]) -> None:
    """Write the card, and each member's weights and graph, into a new folder."""
    with atomically(folder) as draft:
        draft.mkdir()
        for member, network in zip(card.members, networks, strict=True):
            graph, weights = member_files(draft, member)
            weights.write_bytes(save({name: _stored(tensor) for name, tensor in network.state_dict().items()}))
            graph.write_bytes(point_at_weights(export_graph(network, member), weights))
        write_card(draft, card)


def _stored(tensor: Tensor) -> Tensor:
    """In fp16, unless it holds values beyond that range, as a batch norm's variance can."""
    tensor = tensor.detach().cpu().contiguous().clone()
    return tensor.half() if tensor.is_floating_point() and tensor.half().isfinite().all() else tensor


def check_exports(network: nn.Module, member: Member) -> None:
    """Refuse a network that cannot be exported, or whose graph holds for one size of input only and is not tiled."""
    graph = onnx.load_from_string(export_graph(network, member)).graph
    if not member.tiling.tile:
        try:
            larger = onnx.load_from_string(export_graph(network, member, member.tiling.multiple)).graph.node
        except GliomaskError:
            larger = None
        if larger is None or list(larger) != list(graph.node):
            raise GliomaskError(
                f"the network {member.architecture} exports for one size of input only; set tiling.tile to the side "
                "of a cubic sampling.patch, and it will segment in tiles"
            )


def export_graph(network: nn.Module, member: Member, extra: int = 0) -> bytes:
    """An ONNX graph in which each weight is an input under its name in the state dict.

    It is traced on a tile, or on the least window with `extra` voxels more along each side.
    """
    shape = [member.tiling.tile or side + extra for side in window_around(Box.whole((1, 1, 1)), member).shape]
    if member.view != "volume":
        del shape[SLICE_AXIS[member.view]]
    free = {0: "batch"} | {axis: f"side{axis}" for axis in range(2, 2 + len(shape))}
    example, file = torch.zeros(1, len(member.channels), *shape), io.BytesIO()
    module = Probabilities(copy.deepcopy(network).cpu(), member.exclusive).eval()
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            # The tracing exporter, unlike its successor, keeps batch norms apart and every weight's name.
            torch.onnx.export(
                module,
                (example,),
                file,  # type: ignore[arg-type]
                input_names=[_INPUT],
                output_names=["probabilities"],
                dynamic_axes={_INPUT: free},
                export_params=False,
                do_constant_folding=False,
                opset_version=17,
                dynamo=False,
            )
    except (RuntimeError, ValueError, AssertionError) as error:
        raise GliomaskError(f"the network {member.architecture} does not run or export: {str(error)[:400]}") from error
    model = onnx.load_from_string(file.getvalue())
    names = {value.name: value.name.removeprefix("network.") for value in model.graph.input}
    for value in model.graph.input:
        value.name = names[value.name]
    for node in model.graph.node:
        node.input[:] = [names.get(name, name) for name in node.input]
    return bytes(model.SerializeToString())
