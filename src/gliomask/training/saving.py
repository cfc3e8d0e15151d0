"""Writing trained networks as a model."""

from pathlib import Path

from safetensors.torch import save
from torch import Tensor, nn

from gliomask.io.files import atomically
from gliomask.models.card import Card, write_card
from gliomask.models.graph import point_at_weights
from gliomask.models.store import member_files
from gliomask.training.exporting import export_graph


def save_model(folder: Path, card: Card, networks: list[nn.Module]) -> None:
    """Write the card, and each member's weights and graph, into a new folder."""
    with atomically(folder) as draft:
        draft.mkdir()
        for member, network in zip(card.networks, networks, strict=True):
            graph, weights = member_files(draft, member)
            weights.write_bytes(save({name: _stored(tensor) for name, tensor in network.state_dict().items()}))
            graph.write_bytes(point_at_weights(export_graph(network, member), weights))
        write_card(draft, card)


def _stored(tensor: Tensor) -> Tensor:
    """In fp16, unless it holds values beyond that range, as a batch norm's variance can."""
    tensor = tensor.detach().cpu().contiguous().clone()
    return tensor.half() if tensor.is_floating_point() and tensor.half().isfinite().all() else tensor
