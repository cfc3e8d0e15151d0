"""Write the anatomy model's targets, and the table of cases that `gliomask train` takes. They are model-labelled.

    python scripts/anatomy/label.py ATLAS REGISTERED OUT CASE...

ATLAS holds the template and CerebrA, and REGISTERED is what `register.py` wrote. A case whose registration failed is
left out. docs/anatomy.md describes the volumes of a target.
"""

import json
import sys
from pathlib import Path

import nibabel
import numpy as np
from parts import read_atlas
from scipy import ndimage

from gliomask import Volume, read_volume
from gliomask.core.box import Box
from gliomask.core.mni import MNI_GRID
from gliomask.core.volume import Grid
from gliomask.io.tables import write_table
from gliomask.prepare.resample import resample

ENDINGS = {"t1": "t1n", "t1c": "t1c", "t2": "t2w", "flair": "t2f"}
MIN_CORRELATION = 0.4
MIDDLE_MM = np.array([[-44, -70, -14], [44, 50, 50]])  # The ventricles and the fissure around them.


def at(image, mni, order=1):
    """A template's values at MNI coordinates, which lie along the first axis."""
    indices = mni - MNI_GRID.affine[:3, 3].reshape(3, 1, 1, 1)
    return ndimage.map_coordinates(image, indices, order=order, mode="nearest")


def fluid_in(images, healthy, ventricles):
    """From 0 in tissue to 1 in the ventricles, by all the sequences together."""
    near, shares = ndimage.binary_dilation(ventricles, iterations=5) & healthy, []
    for name, image in images.items():
        image = -image if name == "t2" else image
        water, tissue = np.percentile(image[ventricles & healthy], 5), np.percentile(image[near], 50)
        shares.append((tissue - image) / (tissue - water))
    return np.clip(np.mean(shares, 0), 0, 1) * healthy


def best_push(mni, own, template):
    """Demons do not reach across a large shift, so they start from the best of some pushes along the first axis."""
    (x, y, z), indices = mni, np.indices(own.shape, np.float32)
    own, template = (ndimage.gaussian_filter(each, 0.8) for each in (own, template))
    bumps = [np.exp(-((x / 30) ** 2) - ((y - middle) / 42) ** 2 - ((z - 15) / 32) ** 2) for middle in (-25, -5, 15)]
    pushes = [np.stack([voxels * bump, 0 * bump, 0 * bump]) for bump in bumps for voxels in np.arange(-7.5, 8, 1.5)]
    central = np.abs(x) < 30

    def likeness(push):
        return np.corrcoef(ndimage.map_coordinates(template, (indices + push)[:, central], order=1), own[central])[0, 1]

    return max(pushes, key=likeness)


def followed(mni, fluid, atlas):
    """The coordinates once demons have drawn the template's ventricles and fissure onto the patient's.

    SyN's default is too stiff to follow a shifted midline.
    """
    box = Box.around(((MIDDLE_MM[0] < mni.T) & (MIDDLE_MM[1] > mni.T)).all(-1).T).slices
    part, own = mni[:, *box], fluid[box]
    template = at(ndimage.gaussian_filter(atlas.fluid, 0.7), part)
    indices, shift = np.indices(own.shape, np.float32), best_push(part, own, template)
    edges = np.minimum(indices, np.reshape(own.shape, (3, 1, 1, 1)) - 1 - indices)
    taper = np.clip(edges / 4, 0, 1).prod(0).astype(np.float32) ** 0.1
    for blur, steps in ((1.5, 10), (1.0, 10), (0.5, 8)):
        fixed, moving = (ndimage.gaussian_filter(each, blur) for each in (own, template))
        for _ in range(steps):
            moved = ndimage.map_coordinates(moving, indices + shift, order=1, mode="nearest")
            slope, error = np.array(np.gradient(moved + fixed)) / 2, fixed - moved
            pull = slope * error / ((slope**2).sum(0) + error**2 / 4 + 1e-3)
            shift = ndimage.gaussian_filter(
                shift + 2 * ndimage.gaussian_filter(pull, 2, axes=(1, 2, 3)), 0.7, axes=(1, 2, 3)
            )
            shift *= taper
    better = mni.copy()
    better[:, *box] = [ndimage.map_coordinates(each, indices + shift, order=1, mode="nearest") for each in part]
    return better


def own_ventricles(fluid, mni, atlas):
    """The fluid that is joined to the template's ventricles, short of the cisterns and the sulci."""
    wet = (fluid > 0.42) & at(atlas.room, mni, 0)
    return ndimage.binary_propagation(wet & at(atlas.ventricles, mni, 0), mask=wet)


def target(folder, registered, atlas):
    field = nibabel.load(registered)
    mni, grid = np.moveaxis(field.get_fdata(dtype=np.float32), -1, 0), Grid(field.shape[:3], field.affine)
    scans = {name: read_volume(path) for name, path in scans_in(folder).items()}
    drawn = read_volume(next(folder.glob("*-seg.nii.gz")))
    brain, tumour = (
        resample(Volume(np.uint8(each.voxels != 0), each.affine), grid) > 0.5 for each in (scans["t1"], drawn)
    )
    images = {name: resample(scan, grid) for name, scan in scans.items()}
    fluid = fluid_in(images, brain & ~tumour, at(atlas.ventricles, mni, 0))
    better = followed(mni, np.maximum(fluid, ~brain), atlas)
    volumes = [
        *mni,
        better[0],
        at(atlas.parts, better, 0),
        at(atlas.cortex, better, 0),
        own_ventricles(fluid, better, atlas),
    ]
    return nibabel.Nifti1Image(np.stack(volumes, -1, dtype=np.float32), field.affine)


def scans_in(folder):
    return {name: path.absolute() for name, ending in ENDINGS.items() for path in folder.glob(f"*-{ending}.nii.gz")}


def main(atlas, registered, out, *cases):
    atlas, out, rows = read_atlas(Path(atlas)), Path(out), []
    out.mkdir(parents=True, exist_ok=True)
    for folder in map(Path, cases):
        if json.loads(Path(registered, f"{folder.name}.json").read_text())["correlation"] >= MIN_CORRELATION:
            if not (path := out / f"{folder.name}.nii").exists():
                target(folder, Path(registered, f"{folder.name}.nii.gz"), atlas).to_filename(path)
            rows.append({"case": folder.name, "labels": path.name, **scans_in(folder)})
    write_table(out / "cases.csv", ("case", *ENDINGS, "labels"), rows)


if __name__ == "__main__":
    if len(sys.argv) < 5:
        sys.exit(__doc__)
    main(*sys.argv[1:])
