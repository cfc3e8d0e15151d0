"""Register the MNI template to each skull-stripped case with ANTs SyN, and write the case's MNI coordinates.

    python scripts/anatomy/register.py TEMPLATE OUT CASE...

A CASE is a folder with `*-t1n.nii.gz` and `*-seg.nii.gz`. `OUT/<case>.nii.gz` holds x, y and z in its fourth axis, at
2 mm, and `OUT/<case>.json` the seconds that ANTs took and how well the template fits. Finished cases are skipped.
It needs `antspyx` and `nibabel`, and nothing of gliomask.
"""

import json
import sys
import tempfile
import time
from pathlib import Path

import ants
import nibabel
import numpy as np
from scipy.spatial.transform import Rotation

SPACING_MM = 2.0
LPS = np.array([-1.0, -1.0, 1.0])


def resampled(image, spacing_mm):
    smooth = ants.smooth_image(image, 0.35 * spacing_mm, sigma_in_physical_coordinates=True)
    return ants.resample_image(smooth, (spacing_mm,) * 3, interp_type=0)


def correlation(first, second, where):
    return float(np.corrcoef(first.numpy()[where], second.numpy()[where])[0, 1])


def best_pitch(t1, template):
    """ANTs starts from the centres of mass alone, and from there it loses a head that is pitched by 45°."""
    t1, template = resampled(t1, 6.0), resampled(template, 6.0)
    brains = [image > 0.15 * image.max() for image in (t1, template)]
    centre, goal = (np.array(ants.get_center_of_mass(brain)) for brain in brains)
    scale = (brains[1].sum() / brains[0].sum()) ** (1 / 3)
    starts = [
        ants.create_ants_transform(matrix=scale * turn.as_matrix(), center=centre, translation=goal - centre)
        for turn in Rotation.from_euler("x", np.arange(-80, 81, 10)[:, None], degrees=True)
    ]
    return max(starts, key=lambda start: correlation(t1, start.apply_to_image(template, t1), t1.numpy() > -np.inf))


def register(folder, template):
    """The MNI coordinates of a case as a NIfTI image, and what to note about them."""
    full = ants.image_read(str(next(folder.glob("*-t1n.nii.gz"))))
    drawn = ants.image_read(str(next(folder.glob("*-seg.nii.gz"))))
    with tempfile.TemporaryDirectory() as scratch:
        t1 = resampled(ants.crop_image(full, ants.iMath((full != 0).clone("float"), "MD", 6)), SPACING_MM)
        healthy = ants.resample_image_to_target((drawn > 0).clone("float"), t1) < 0.5
        ants.write_transform(best_pitch(t1, template), f"{scratch}/start.mat")
        started = time.process_time()
        found = ants.registration(
            t1,
            template,
            "SyN",
            initial_transform=f"{scratch}/start.mat",
            mask=healthy,
            mask_all_stages=True,
            random_seed=1,
            outprefix=f"{scratch}/",
        )
        seconds = time.process_time() - started
        affine = ants.read_transform(found["fwdtransforms"][1])
        warp = ants.image_read(found["fwdtransforms"][0]).numpy()
    to_lps = nibabel.affines.from_matvec(t1.direction * t1.spacing, t1.origin)
    points = nibabel.affines.apply_affine(to_lps, np.moveaxis(np.indices(t1.shape), 0, -1)) + warp
    matrix, shift, centre = affine.parameters[:9].reshape(3, 3), affine.parameters[9:], affine.fixed_parameters
    mni = ((points - centre) @ matrix.T + centre + shift) * LPS
    brain = (ants.resample_image_to_target((full != 0).clone("float"), t1) > 0.5).numpy() > 0
    fit = correlation(t1, found["warpedmovout"], brain & (healthy.numpy() > 0))
    image = nibabel.Nifti1Image(mni.astype(np.float32), np.diag([*LPS, 1]) @ to_lps)
    return image, {"cpu_seconds": seconds, "correlation": fit}


def main(template, out, *cases):
    template, out = resampled(ants.image_read(template), SPACING_MM), Path(out)
    out.mkdir(parents=True, exist_ok=True)
    for folder in map(Path, cases):
        if not (note := out / f"{folder.name}.json").exists():
            image, facts = register(folder, template)
            image.to_filename(out / f"{folder.name}.nii.gz")
            note.write_text(json.dumps(facts))


if __name__ == "__main__":
    if len(sys.argv) < 4:
        sys.exit(__doc__)
    main(*sys.argv[1:])
