import numpy as np
import onnx
import pytest
import torch
from monai.networks.nets import UNet
from msgspec.structs import replace
from torch import nn

from gliomask import GliomaskError
from gliomask.models.model import StoredModel
from gliomask.models.torch_runtime import TorchRuntime
from gliomask.training.exporting import export_graph
from gliomask.training.saving import save_model

CARD = StoredModel("default").card
MEMBER = replace(CARD.members[0], architecture="mine:Network")


def test_another_librarys_network_runs_at_any_size_from_a_graph_without_weights_or_paths(tmp_path, capfd):
    network = UNet(3, 4, MEMBER.out_channels, (4, 8), (2,)).half().float()
    save_model(tmp_path / "model", replace(CARD, members=(MEMBER,), scout=None), [network])
    assert capfd.readouterr() == ("", "")
    path = tmp_path / "model" / "volume.onnx"
    assert b".py" not in path.read_bytes()
    stored = {each.name for each in onnx.load(path, load_external_data=False).graph.initializer if each.external_data}
    assert stored == {f"{name}.stored" for name in network.state_dict()}
    ours = StoredModel(tmp_path / "model", precision="f32").load().runtimes["volume"]
    for shape in ((1, 4, 16, 32, 48), (3, 4, 32, 16, 16)):
        batch = np.random.default_rng(0).random(shape, np.float32)
        assert np.allclose(ours(batch), TorchRuntime(network, MEMBER, torch.device("cpu"), "f32")(batch), atol=1e-4)


def test_a_network_that_does_not_run_gives_one_line(capfd):
    with pytest.raises(GliomaskError, match=r"\Athe network mine:Network does not run or export: .*\Z"):
        export_graph(nn.Conv3d(5, 3, 1), MEMBER)
    assert capfd.readouterr() == ("", "")
