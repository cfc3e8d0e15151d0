"""How near `--anatomy` comes to ANTs SyN on `glioma/val`, how steady it is, and what it costs.

python benchmarks/anatomy.py DATA accuracy --targets TARGETS   # what scripts/anatomy/label.py wrote for glioma/val
python benchmarks/anatomy.py DATA steadiness shift
python benchmarks/anatomy.py DATA cost --ants ANTS_PYTHON       # an interpreter that has antspyx
"""

import argparse
import json
import runpy
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from cohorts import images_of, validation_cases
from msgspec.structs import asdict
from scipy import ndimage
from scipy.spatial.transform import Rotation

import gliomask
from gliomask import Sequence, Volume
from gliomask.core.anatomy import subset_name
from gliomask.core.box import Box
from gliomask.core.case import PreparedCase
from gliomask.core.mni import BRAIN_REGIONS, MNI_GRID
from gliomask.core.segmentation import Segmentation
from gliomask.locate.fit import problem_with
from gliomask.locate.mapping import map_brain
from gliomask.locate.placing import PlacedTumour
from gliomask.locate.shift import midline_shift_mm
from gliomask.locate.vasari import vasari_of
from gliomask.prepare.resample import resample_mask, resample_segmentation
from gliomask.scoring.overlap import Overlap
from gliomask.training.data import targets

SCRIPTS = Path(__file__).parent.parent / "scripts" / "anatomy"
SUBSETS = (tuple(Sequence), *((each,) for each in Sequence))
MIRROR = np.diag([-1.0, 1, 1, 1])


def prepared_cases(args):
    segmenter = gliomask.Segmenter(trust_names=True)
    model = segmenter.anatomy_model.load()
    return ((case.name, model, segmenter.prepare(case).case, drawn) for case, drawn in validation_cases(args.data))


def accuracy(args):
    """Against SyN, with the drawn tumour. SyN's regions are the template's, read at its coordinates."""
    atlas, rows = runpy.run_path(str(SCRIPTS / "parts.py"))["read_atlas"](args.data / "atlas" / "mni"), {}
    for name, model, case, drawn in prepared_cases(args):
        sample = case.thinned(2.0)
        truth = targets.read_target(args.targets / f"{name}.nii", sample)
        points, syn = sample.grid.to_world(np.argwhere(sample.brain)), truth[:3, sample.brain].T
        in_tumour = resample_segmentation(drawn, sample.grid)[sample.brain] > 0
        indices = np.clip(np.rint(MNI_GRID.to_indices(syn[in_tumour])).astype(int), 0, np.array(MNI_GRID.shape) - 1)
        main = BRAIN_REGIONS[np.bincount(2 * atlas.parts[*indices.T] + (syn[in_tumour, 0] > 0)).argmax()]
        for subset in SUBSETS:
            found = map_brain(model, case.only(subset))
            location = PlacedTumour(drawn, found).location()
            distances = np.linalg.norm(found.to_mni(points) - syn, axis=1)
            ventricles = resample_mask(Volume(found.ventricles, found.grid.affine), sample.grid)
            rows.setdefault(subset_name(subset), []).append(
                [
                    distances.mean(),
                    distances[in_tumour].mean(),
                    np.linalg.norm(location.centroid_mni_mm - syn[in_tumour].mean(0)),
                    Overlap.of(ventricles, truth[targets.VENTRICLES] > 0.5).dice,
                    location.main_region == main,
                    bool(problem_with(found)),
                ]
            )
            if location.main_region != main:
                print(f"{name}, {subset_name(subset)}: SyN says {main}; {list(location.regions_ml.items())[:2]}")
    print(
        "sequences | brain, mm | worst case | tumour, mm | centroid, mm | ventricle Dice | same main region | refused"
    )
    for subset, own in rows.items():
        (brain, tumour, centroid, dice, *_), (*_, same, refused) = np.mean(own, 0), np.sum(own, 0)
        cells = (f"{each:.2f}" for each in (brain, np.max(own, 0)[0], tumour, centroid, dice))
        print(subset, *cells, f"{same:.0f} of {len(own)}", f"{refused:.0f}", sep=" | ")


def turned(volume, box, rotation, order):
    """Resampled about the middle of a box, on the same axes."""
    voxels, middle = box.cut(volume.voxels), (np.array(box.shape) - 1) / 2
    voxels = ndimage.affine_transform(voxels, rotation, middle - rotation @ middle, order=order)
    return Volume(voxels, volume.grid.cropped(box).affine)


def steadiness(args):
    """Each case mirrored, and turned by 20° about each axis in turn, with the model's map and the drawn one."""
    segmenter, moves, exact, same = gliomask.Segmenter(trust_names=True), {}, 0, 0
    for number, (case, drawn) in enumerate(validation_cases(args.data)):
        images = images_of(case) | {"labels": drawn.volume()}
        box = Box.around(images[Sequence.FLAIR].voxels != 0).grown(20)
        rotation = Rotation.from_euler("xyz"[number % 3], 20 * (-1) ** number, degrees=True).as_matrix()
        versions = {
            "own": images,
            "mirrored": {name: Volume(each.voxels, MIRROR @ each.affine) for name, each in images.items()},
            "turned": {name: turned(each, box, rotation, int(name != "labels")) for name, each in images.items()},
        }
        results = {}
        for version, volumes in versions.items():
            result = segmenter.segment({name: each for name, each in volumes.items() if name != "labels"})
            labels = Segmentation.on(result.segmentation.grid, volumes["labels"])
            results[version] = {"model's": result.located(), "drawn": result.with_map(labels).located()}
        for kind, own in results["own"].items():
            for version, signs in (("mirrored", [-1, 1, 1]), ("turned", 1)):
                other = np.multiply(results[version][kind].location["centroid_mni_mm"], signs)
                moves.setdefault((version, kind), []).append(np.linalg.norm(other - own.location["centroid_mni_mm"]))
        own, mirrored, other = (results[version]["drawn"] for version in versions)
        said = json.dumps([own.location["regions_ml"], own.vasari]).replace("left", "#").replace("right", "left")
        exact += json.loads(said.replace("#", "right")) == [mirrored.location["regions_ml"], mirrored.vasari]
        same += own.location["main_region"] == other.location["main_region"]
    for (version, kind), distances in moves.items():
        print(f"{version}, {kind} map: the centroid moves by {np.mean(distances):.2f} mm, at most {max(distances):.2f}")
    print(f"drawn map: {exact} mirror exactly in all regions and features, {same} keep their region when turned")


def shift(args):
    """The midline shift that is read after the middle of each brain is pushed aside by a known length."""
    gains = {}
    for _, model, case, drawn in prepared_cases(args):
        before = map_brain(model, case)
        read, tumour = midline_shift_mm(before), PlacedTumour(drawn, before)
        print(*(f"{value}" for value in asdict(vasari_of(tumour, tumour.location(), read)).values()))
        centre = case.grid.to_indices(before.from_mni(np.array([[0.0, -2, 12]]))[0])
        axes = np.meshgrid(
            *(np.arange(size, dtype=np.float32) for size in case.brain.shape), indexing="ij", sparse=True
        )
        reach = sum(
            ((axis - middle) / radius) ** 2 for axis, middle, radius in zip(axes, centre, (45, 62, 45), strict=True)
        )
        bump = np.clip(1.15 * (1 - reach), 0, 1) ** 2
        for mm in (5, 10):
            push = -np.sign(read) * mm
            columns = np.clip(np.rint(axes[2] - push * bump).astype(int), 0, case.brain.shape[2] - 1)
            images = {name: np.take_along_axis(image, columns, 2) for name, image in case.images.items()}
            after = midline_shift_mm(map_brain(model, PreparedCase(images, case.brain, case.affine)))
            gains.setdefault(mm, []).append((after - read) * np.sign(push))
    for mm, own in gains.items():
        print(f"pushed by {mm} mm: read as {np.mean(own):.1f} mm, from {min(own):.1f} to {max(own):.1f}")


def seconds(*command):
    started = time.perf_counter()
    subprocess.run(list(map(str, command)), check=True, capture_output=True)
    return time.perf_counter() - started


def cost(args):
    """From command to files, as medians: one case, and a cohort. ANTs registers at 2 mm, as for the targets."""
    cases, template = sorted((args.data / "glioma" / "val").iterdir()), "icbm152-2009c-sym-t1.nii.gz"
    for chosen, repeats in ((cases[7:8], 7), (cases[2::4], 3)):
        with tempfile.TemporaryDirectory() as scratch:
            segment = [sys.executable, "-m", "gliomask", "segment", *chosen, "-o"]
            pairs = [
                [seconds(*segment, Path(scratch, f"{run}{len(more)}"), *more) for more in ([], ["--anatomy"])]
                for run in range(repeats)
            ]
            ants = seconds(args.ants, SCRIPTS / "register.py", args.data / "atlas" / "mni" / template, scratch, *chosen)
        plain, added = np.median(pairs, 0)[0], np.median(np.diff(pairs))
        print(
            f"{len(chosen)} cases: segment {plain:.2f} s, --anatomy adds {added:.2f} s, "
            f"ANTs takes {ants:.1f} s or {ants / added:.0f} times that"
        )


if __name__ == "__main__":
    parts = {part.__name__: part for part in (accuracy, steadiness, shift, cost)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("parts", nargs="+", choices=parts)
    parser.add_argument("--targets", type=Path)
    parser.add_argument("--ants")
    arguments = parser.parse_args()
    for part in map(parts.get, arguments.parts):
        print(f"\n{part.__doc__}", flush=True)
        part(arguments)
