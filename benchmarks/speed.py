"""Whole processes, timed beside their peers in one run.

    python benchmarks/speed.py DATA PEERS [PART...]

DATA holds `originals`, `glioma`, `heads`, `raw`, `follow-up` and `scoring`.
PEERS is an environment made by peers/install.sh.
The peers run with random weights, which do not change their time. The last release is taken from git. Linux only.
"""

import argparse
import compileall
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from functools import cache
from itertools import cycle, islice
from pathlib import Path

import numpy as np

HERE = Path(__file__).parent
GLIOMASK = Path(sys.executable).with_name("gliomask")
CASE = "Brats18_TCIA02_135_1"
AVX2 = {"ONEDNN_MAX_CPU_ISA": "AVX2", "OV_CPU_MAX_ISA": "AVX2", "ATEN_CPU_CAPABILITY": "avx2"}
RELEASE = "0.2.0", "8c16fb3"
OUT = "{out}"  # In a command, a fresh and empty folder.


def timed(*command, repeats=1, environment=None):
    """The median seconds, and the peak memory in MB."""
    runs = []
    for _ in range(repeats):
        with tempfile.TemporaryDirectory() as out, tempfile.NamedTemporaryFile("r") as memory:
            words = ["/usr/bin/time", "-f", "%M", "-o", memory.name, *(str(word).replace(OUT, out) for word in command)]
            started = time.perf_counter()
            done = subprocess.run(words, capture_output=True, text=True, env=os.environ | (environment or {}))
            if done.returncode:
                sys.exit(f"{command} failed:\n{done.stderr[-2000:]}")
            runs.append((time.perf_counter() - started, int(memory.read()) / 1024))
    return statistics.median(run[0] for run in runs), max(run[1] for run in runs)


class Benchmark:
    def __init__(self, data, peers, scratch):
        self.data, self.peers, self.scratch = data, peers, scratch
        self.case = data / "originals" / CASE
        self.validation = sorted((data / "glioma" / "val").iterdir())
        compileall.compile_dir(HERE.parent / "src", quiet=1)  # As an install would, and as the release is.
        self.monai, self.release = cache(self._monai), cache(self._release)

    def _release(self):
        """The environment in which the command runs the last release."""
        subprocess.run(["git", "archive", "-o", self.scratch / "release.tar", RELEASE[1]], cwd=HERE.parent, check=True)
        shutil.unpack_archive(self.scratch / "release.tar", self.scratch / "release")
        compileall.compile_dir(self.scratch / "release" / "src", quiet=1)
        return {"PYTHONPATH": str(self.scratch / "release" / "src")}

    def _monai(self, avx2=False):
        script = HERE / "peers" / "monai_segment.py"
        return timed(
            self.peers / "bin" / "python", script, OUT, "cpu", self.case, repeats=2, environment=AVX2 if avx2 else None
        )

    def show(self, title, measured, before=None, count=1, avx2=False):
        """`before` is the last release's measurement."""
        seconds, megabytes = measured[0] / count, measured[1]
        ratios = f"{self.monai(avx2)[0] / seconds:.3g} | " + (f"{before[0] / measured[0]:.2f}" if before else "")
        print(f"| {title} | {seconds:.3g} | {megabytes:,.0f} | {ratios} |", flush=True)

    def both(self, *arguments, repeats=1):
        """`segment` as it is, and as it was released."""
        return [self.segment(*arguments, repeats=repeats, environment=each) for each in (None, self.release())]

    def segment(self, *arguments, **settings):
        return timed(GLIOMASK, "segment", *arguments, "-o", OUT, **settings)

    def python(self, call, **settings):
        """One call of the library in a fresh interpreter."""
        return timed(sys.executable, "-c", f"import gliomask; gliomask.{call}", **settings)

    def copies(self, sources, count, name):
        """A folder of cases whose files are links to these cases'."""
        root = self.scratch / name
        for number, source in enumerate(islice(cycle(sources), count) if not root.exists() else ()):
            (root / f"c{number}").mkdir(parents=True)
            for path in source.iterdir():
                (root / f"c{number}" / path.name).symlink_to(path.absolute())
        return root

    def cohort_of(self, count):
        return self.copies(self.validation, count, f"cohort{count}")

    def single(self):
        self.show("MONAI's BraTS bundle", self.monai(False))
        ours, before = (
            sorted(each) for each in zip(*(self.both(case, repeats=3) for case in self.validation), strict=True)
        )
        for title, index in (("median", len(ours) // 2), ("slowest", -1)):
            self.show(f"`segment`, the {title} validation case", ours[index], before[index])
        originals = [self.both(case, repeats=3) for case in (self.data / "originals").iterdir()]
        self.show("`segment`, the slowest of three original releases", *map(max, zip(*originals, strict=True)))
        self.show("`--help`", timed(GLIOMASK, "--help", repeats=9))

    def options(self):
        """One case and ten, through the command and through Python."""
        for title, inputs, count in (("one case", self.case, 1), ("each of ten", self.cohort_of(10), 10)):
            for option in ("", "anatomy", "report"):
                flags, repeats = [f"--{option}"] * bool(option), 3 if count == 1 else 1
                call = f"segment_cohort({str(inputs)!r}, '{OUT}', {option and option + '=True'})"
                named = " ".join(["segment", *flags])
                self.show(f"`{named}`, {title}", self.segment(inputs, *flags, repeats=repeats), count=count)
                self.show("The same in Python", self.python(call, repeats=repeats), count=count)

    def nnunet(self):
        script = HERE / "peers" / "nnunet_segment.py"
        self.show("nnU-Net v2, one fold, no mirroring", timed(self.peers / "bin" / "python", script, OUT, self.case))

    def cohort(self):
        self.show("`segment`, each of 48 cases", *self.both(self.cohort_of(48)), count=48)

    def gpu(self):
        """Only on request. Both environments need a CUDA build of torch."""
        cohort, script = self.cohort_of(100), HERE / "peers" / "monai_segment.py"
        theirs = timed(self.peers / "bin" / "python", script, OUT, "cuda", *cohort.iterdir())
        self.show("MONAI's BraTS bundle on the GPU, each of 100 cases", theirs, count=100)
        self.show("`segment --device cuda`, each of 100 cases", self.segment(cohort, "--device", "cuda"), count=100)

    def avx2(self):
        self.show("MONAI's BraTS bundle, AVX2", self.monai(True), avx2=True)
        self.show("`segment`, AVX2", self.segment(self.case, repeats=5, environment=AVX2), avx2=True)
        self.show(
            "`segment`, each of 48 cases, AVX2", self.segment(self.cohort_of(48), environment=AVX2), None, 48, True
        )

    def raw(self):
        from cohorts import held_out_heads, images_of
        from simulated import make_raw

        from gliomask.io.cases.discovery import find_cases

        (case,) = find_cases([self.case])
        images = images_of(case)
        for seed, head in enumerate(held_out_heads(self.data)[:10]):
            make_raw(images, *head, self.scratch / "exports" / str(seed), seed)
        export = self.scratch / "exports" / "0"
        self.show("`segment`, four raw 1 mm series in DICOM", *self.both(export, repeats=3))
        self.show("`gliomask.segment()`, the same", self.python(f"segment({str(export)!r}).save('{OUT}')", repeats=3))
        self.show("`segment`, each of 10 such studies", self.segment(export.parent), count=10)
        self.show("`segment`, remind-022 (two series)", *self.both(self.data / "raw" / "remind-022", repeats=3))
        visit = min((self.data / "follow-up" / "dicom" / "PGBM-001").iterdir())
        self.show("`segment`, a clinical study in 6.5 mm slices", *self.both(visit, repeats=3))

    def extraction(self):
        from gliomask import read_volume
        from gliomask.scoring.overlap import Overlap

        head, mask = self.data / "raw" / "ixi-manual-mask" / "t1.nii.gz", self.scratch / "deepbet.nii.gz"
        ours = f"import gliomask.pipeline.segmenter as s; s.Segmenter().prepare(s.one_case({str(head)!r}))"
        self.show("Preparing one head in Python, extraction included", timed(sys.executable, "-c", ours, repeats=3))
        call = f"import deepbet; deepbet.run_bet([{str(head)!r}], mask_paths=[{str(mask)!r}], no_gpu=True)"
        measured = timed(self.peers / "bin" / "python", "-c", call, repeats=2)
        drawn = read_volume(head.with_name("mask.nii.gz"))
        dice = Overlap.of(read_volume(mask).oriented_like(drawn.grid).voxels > 0, drawn.voxels > 0).dice
        self.show(f"deepbet, the same head (Dice {dice:.3f})", measured)

    def scoring(self):
        import nibabel as nib

        sources = sorted((self.data / "scoring" / "predictions").iterdir())
        for folder, count in (("few", len(sources)), ("specks", len(sources)), ("many", 100)):
            for side in ("predicted", "true"):
                (self.scratch / folder / side).mkdir(parents=True)
            for number, source in enumerate(islice(cycle(sources), count)):
                name, case = f"BraTS-GLI-{number:05}-000.nii.gz", source.name.removesuffix(".nii.gz")
                shutil.copy(
                    self.data / "glioma" / "val" / case / f"{case}-seg.nii.gz", self.scratch / folder / "true" / name
                )
                shutil.copy(source, self.scratch / folder / "predicted" / name)
                if folder == "specks":
                    image = nib.load(source)
                    voxels = np.asanyarray(image.dataobj).copy()
                    voxels[tuple(np.random.default_rng(number).integers(0, voxels.shape, (10_000, 3)).T)] = 3
                    nib.Nifti1Image(voxels, image.affine).to_filename(self.scratch / folder / "predicted" / name)

        def evaluate(folder):
            sides = (self.scratch / folder / side for side in ("predicted", "true"))
            return timed(
                GLIOMASK, "evaluate", *sides, "--labels", "brats2023", "--truth-labels", "brats2023", "-o", OUT
            )

        predicted, true = (self.scratch / "few" / side for side in ("predicted", "true"))
        self.show("`evaluate`, each of 100 cases", evaluate("many"), count=100)
        many, options = self.scratch / "many", "labels='brats2023', truth_labels='brats2023'"
        call = f"evaluate({str(many / 'predicted')!r}, {str(many / 'true')!r}, '{OUT}', {options})"
        self.show("`gliomask.evaluate()`, each of 100 cases", self.python(call), count=100)
        self.show("`evaluate`, each of 9 cases", evaluate("few"), count=9)
        self.show("`evaluate`, the 9 with 10,000 specks each", evaluate("specks"), count=9)
        self.show(
            "MONAI's metrics, the 9, without lesion-wise scores",
            timed(self.peers / "bin" / "python", HERE / "peers" / "monai_scores.py", predicted, true),
            count=9,
        )
        options = ["--config", "gli", "--ref_path", true, "--pred_path", predicted, "--summary_json", f"{OUT}/s.json"]
        self.show("brats-evaluation, the 9", timed(self.peers / "bin" / "brats-evaluate", *options), count=9)
        self.show(
            "`measure`, each of 100 maps",
            timed(GLIOMASK, "measure", self.scratch / "many" / "true", "--labels", "brats2023"),
            count=100,
        )

        one = next(true.iterdir())
        self.show("`measure`, one map", timed(GLIOMASK, "measure", one, "--labels", "brats2023", repeats=3))
        self.show("`gliomask.measure_labels()`", self.python(f"measure_labels({str(one)!r}, 'brats2023')", repeats=3))

    def large(self):
        import nibabel as nib

        (fine := self.scratch / "fine").mkdir()
        for path in self.case.iterdir():
            image = nib.load(path)
            voxels = np.asanyarray(image.dataobj).repeat(2, 0).repeat(2, 1).repeat(2, 2)
            nib.Nifti1Image(voxels, image.affine @ np.diag([0.5, 0.5, 0.5, 1])).to_filename(fine / path.name)
        self.show("`segment`, the case at 0.5 mm", self.segment(fine))
        self.show("`gliomask.segment()`, the same", self.python(f"segment({str(fine)!r}).save('{OUT}')"))
        tree = self.copies([self.case], 10_000, "tree")
        self.show("`segment --dry-run`, a tree of 10,000 cases", timed(GLIOMASK, "segment", tree, "--dry-run"))
        self.show("`gliomask.dry_run()`, the same", self.python(f"dry_run({str(tree)!r})"))

    def starting(self):
        cases = sorted((self.data / "glioma" / "train").iterdir())
        for count in (8, len(cases)):
            measured = timed(GLIOMASK, "train", *cases[:count], "-o", OUT, "--steps", 1)
            self.show(f"`train`, check {count} cases, take one step and save", measured)

    def training(self):
        """Cases at 4 mm keep this short, with the memory for them cut to match."""
        from gliomask.phantom import make_phantom

        settings = ["input.spacing_mm=4", "sampling.patch=[32,32,32]", "sampling.per_case=1", "hardware.memory_gb=0.01"]
        settings += ["network.arguments={widths=[4,8],blocks=[1,1]}", "budget.epochs=1"]
        phantoms = [make_phantom(seed, 4.0).save(self.scratch / "phantoms" / str(seed)) for seed in range(1, 1001)]
        for count in (100, 1000):
            options = [word for setting in settings for word in ("--set", setting)]
            self.show(
                f"`train`, one epoch over {count:,} small cases",
                timed(GLIOMASK, "train", *phantoms[:count], "-o", OUT, *options),
            )


PARTS = (
    "single",
    "options",
    "nnunet",
    "cohort",
    "avx2",
    "raw",
    "extraction",
    "scoring",
    "large",
    "starting",
    "training",
)

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("peers", type=Path)
    parser.add_argument("parts", nargs="*", default=PARTS, help=", ".join((*PARTS, "gpu")))
    args = parser.parse_args()
    print(f"| Process | Seconds | Peak MB | Times as fast as MONAI | As {RELEASE[0]} |\n|---|---:|---:|---:|---:|")
    with tempfile.TemporaryDirectory() as scratch:
        benchmark = Benchmark(args.data, args.peers, Path(scratch))
        for part in args.parts:
            getattr(benchmark, part)()
