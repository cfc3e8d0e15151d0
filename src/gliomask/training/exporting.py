"""A network as an ONNX graph in which each weight is an input, under its name in the state dict."""

import copy
import io
import logging
import warnings
from collections.abc import Collection, Iterator
from contextlib import contextmanager, redirect_stderr

import onnx_ir as ir
import torch
from onnx_ir.passes.common import ClearMetadataAndDocStringPass
from onnxscript.optimizer import optimize_ir
from torch import nn

from gliomask.core.box import Box
from gliomask.core.errors import GliomaskError, first_line
from gliomask.models.card import SLICE_AXIS, Member
from gliomask.models.tiles import window_around
from gliomask.networks.catalogue import ARCHITECTURES, Probabilities

_OPSET = 18
_BUILT_IN_GRAPHS: dict[str, bytes] = {}  # An export takes seconds, and folds and views differ only in their weights.


def export_graph(network: nn.Module, member: Member) -> bytes:
    """Refuses a network that cannot be exported, or that takes one size of input only and is not tiled."""
    if member.architecture not in ARCHITECTURES:
        return _exported(network, member)
    sizes = len(member.channels), member.out_channels, member.view == "volume", member.tiling.tile
    key = repr((member.architecture, member.arguments, member.exclusive, sizes))
    if key not in _BUILT_IN_GRAPHS:
        _BUILT_IN_GRAPHS[key] = _exported(network, member)
    return _BUILT_IN_GRAPHS[key]


def _exported(network: nn.Module, member: Member) -> bytes:
    module = Probabilities(copy.deepcopy(network).cpu(), member.exclusive, member.raw).eval()
    program = _traced(module, member)
    if member.architecture not in ARCHITECTURES:
        _check_other_sizes(program, member)
    model = program.model
    _weights_to_inputs(model.graph, module.state_dict().keys())
    with _silence():
        optimize_ir(model)  # Only now, or it would fold the weights into constants of the graph's own.
    ClearMetadataAndDocStringPass()(model)  # The exporter notes the path of each line of source.
    proto = ir.to_proto(model)
    del proto.graph.value_info[:]
    return bytes(proto.SerializeToString())


def _example(member: Member, count: int, steps: tuple[int, int, int]) -> torch.Tensor:
    """A batch of tiles, or of windows that are some steps larger than the least."""
    least, tiling = window_around(Box.whole((1, 1, 1)), member).shape, member.tiling
    shape = [tiling.tile or side + step * tiling.multiple for side, step in zip(least, steps, strict=True)]
    if member.view != "volume":
        del shape[SLICE_AXIS[member.view]]
    return torch.zeros(count, len(member.channels), *shape)


def _traced(module: nn.Module, member: Member) -> torch.onnx.ONNXProgram:
    example = _example(member, 2, (1, 1, 1))  # torch takes a length of 1, at any depth, for a fixed one.
    try:
        with _silence():
            program = torch.onnx.export(
                module,
                (example,),
                input_names=["images"],
                output_names=["probabilities"],
                dynamic_shapes=(dict.fromkeys([0, *range(2, example.dim())], torch.export.Dim.AUTO),),
                opset_version=_OPSET,
                optimize=False,
                verbose=False,
            )
    except torch.onnx.OnnxExporterError as error:
        cause = first_line(error.__cause__ or error)
        raise GliomaskError(f"the network {member.architecture} does not run or export: {cause}") from error
    assert program is not None
    return program


def _check_other_sizes(program: torch.onnx.ONNXProgram, member: Member) -> None:
    """The traced program checks what it took for granted of its input. The graph would compute nonsense instead."""
    assert program.exported_program is not None
    try:
        with _silence(), torch.no_grad():
            program.exported_program.module()(_example(member, 1, (2, 3, 4)))
    except (AssertionError, RuntimeError) as error:
        advice = "set tiling.tile to the side of a cubic sampling.patch, and it will segment in tiles"
        raise GliomaskError(
            f"the network {member.architecture} exports for one size of input only; "
            + ("let it take a batch of any length" if member.tiling.tile else advice)
        ) from error


def _weights_to_inputs(graph: ir.Graph, names: Collection[str]) -> None:
    for weight in [graph.initializers.pop(name) for name in names if name in graph.initializers]:
        weight.name, weight.const_value = str(weight.name).removeprefix("network."), None
        graph.inputs.append(weight)


@contextmanager
def _silence() -> Iterator[None]:
    """The exporter warns of what we do not use, and prints tracebacks and half-made graphs when it fails."""
    before = logging.root.manager.disable
    logging.disable(logging.ERROR)
    try:
        with warnings.catch_warnings(action="ignore"), redirect_stderr(io.StringIO()):
            yield
    finally:
        logging.disable(before)
