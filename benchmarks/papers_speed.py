"""Whole processes of the 2D methods, timed beside MONAI in one run, for docs/papers.md.

    python benchmarks/papers_speed.py DATA PEERS [ROW...]

DATA holds `originals`, and PEERS is as for speed.py. It needs `pip install nncf`. `munet` has random weights, which
do not change a network's time but would locate nonsense. So it is shown the expert's tumour as its T1, and once it has
run, answers with that.
"""

import json
import sys
import tempfile
from pathlib import Path

import numpy as np
from speed import CASE, GLIOMASK, HERE, OUT, timed

SECONDS = HERE / "results" / "seconds.json"
BUNDLED = ("aresunet", "munet-small", "munet-small@axial")
UNTRAINED = {  # With the least window, and the precision.
    "munet": ([160, 224, 224], "bf16"),
    "munet-int8": ([160, 224, 224], "auto"),
    "munet-crops": ([96, 96, 96], "bf16"),
}


def save_untrained(folder):
    sys.path.append(str(HERE.parent / "scripts"))
    from quantise import write_copy

    from gliomask.core.label_set import BRATS
    from gliomask.training.cards import new_card
    from gliomask.training.parts import build_network
    from gliomask.training.recipes.files import load_recipe
    from gliomask.training.saving import save_model

    recipe = load_recipe("munet", {"network.pretrained": ""})
    card = new_card(recipe, BRATS, [])
    save_model(folder, card, [build_network(recipe, member) for member in card.members])
    for member in card.members:
        write_copy(folder, member, [np.random.default_rng(0).random((1, len(member.channels), 64, 64), np.float32)])


def run_untrained(folder, row, case, output):
    from msgspec.structs import replace

    import gliomask
    from gliomask.core.volume import Volume
    from gliomask.models.model import StoredModel
    from gliomask.prepare.resample import resample_mask

    def echoing(runtime):
        def run(batch):
            runtime(batch)
            tumour = batch[:, 0] if batch.shape[1] == 4 else batch[:, 2]
            return np.stack([1 - tumour, 0 * tumour, tumour, 0 * tumour], 1)

        return run

    class Echo(StoredModel):
        def _runtime(self, member):
            return echoing(super()._runtime(member))

    class Told(gliomask.Segmenter):
        def label(self, preparation):
            truth = gliomask.read_volume(next(Path(case).glob("*seg*")))
            mask = resample_mask(Volume(truth.voxels > 0, truth.affine).standardised(), preparation.case.grid)
            preparation.case.images[gliomask.Sequence.T1] = mask.astype(np.float32)
            return super().label(preparation)

    window, precision = UNTRAINED[row]
    model = Echo(folder, precision=precision)
    members = (replace(each, tiling=replace(each.tiling, window=window)) for each in model.card.members)
    model.card = replace(model.card, members=tuple(members))
    Told(model).segment(case).save(output)


def main(data, peers, *rows):
    case = Path(data, "originals", CASE)
    seconds = json.loads(SECONDS.read_text()) if rows else {}
    with tempfile.TemporaryDirectory() as scratch:
        commands = {"monai": [Path(peers, "bin", "python"), HERE / "peers" / "monai_segment.py", OUT, "cpu", case]}
        commands |= {row: [GLIOMASK, "segment", case, "-o", OUT, "--model", row] for row in BUNDLED}
        commands |= {row: [sys.executable, __file__, "untrained", f"{scratch}/m", row, case, OUT] for row in UNTRAINED}
        if UNTRAINED.keys() & (rows or commands):
            save_untrained(Path(scratch, "m"))
        for row in rows or commands:
            taken, megabytes = timed(*commands[row], repeats=3 if row in BUNDLED else 1)
            seconds[row] = round(taken, 2)
            print(f"| {row} | {taken:.3g} | {megabytes:,.0f} | {seconds['monai'] / taken:.2g} |", flush=True)
    SECONDS.write_text(json.dumps(seconds, indent=2) + "\n")


if __name__ == "__main__":
    run_untrained(*sys.argv[2:]) if sys.argv[1] == "untrained" else main(*sys.argv[1:])
