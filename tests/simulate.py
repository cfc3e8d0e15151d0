"""Turning a prepared case back into what a scanner exports: in a skull, moved, and written as DICOM."""

import numpy as np
from nibabel.affines import from_matvec
from pydicom import Dataset
from pydicom.dataset import FileMetaDataset
from pydicom.uid import ExplicitVRLittleEndian, MRImageStorage, generate_uid
from scipy import ndimage
from scipy.spatial.transform import Rotation

from gliomask.core.anatomy import Sequence
from gliomask.core.components import dilate
from gliomask.core.volume import Grid, Volume
from gliomask.io.images.validity import LPS_TO_RAS
from gliomask.prepare.resample import resample, resample_mask

NOISE = Volume(
    np.random.default_rng(0).integers(0, 999, (24, 22, 20)).astype(np.int16), np.diag([-5.0, -5.0, 5.0, 1.0])
)
PROTOCOL = {
    Sequence.T1: {"SeriesDescription": "AX T1", "EchoTime": 12, "RepetitionTime": 550},
    Sequence.T1C: {"SeriesDescription": "AX T1 POST", "EchoTime": 12, "RepetitionTime": 550},
    Sequence.T2: {"SeriesDescription": "AX T2 FSE", "EchoTime": 100, "RepetitionTime": 4000},
    Sequence.FLAIR: {"SeriesDescription": "AX FLAIR", "EchoTime": 120, "RepetitionTime": 9000, "InversionTime": 2200},
}
# How a T1 scalp is shown in each sequence: its gamma, and its brightness beside the brain's.
SCALP = {Sequence.T1: (1.0, 1.0), Sequence.T1C: (1.0, 1.4), Sequence.T2: (1.6, 0.8), Sequence.FLAIR: (1.3, 0.9)}


def random_move(random, centre, degrees=15, millimetres=20):
    """A rigid move about a centre, by half to all of these amounts."""
    axis, direction = (each / np.linalg.norm(each) for each in random.normal(size=(2, 3)))
    rotation = Rotation.from_rotvec(axis * degrees * random.uniform(0.5, 1), degrees=True).as_matrix()
    return from_matvec(rotation, centre - rotation @ centre + direction * millimetres * random.uniform(0.5, 1))


def in_skull(images, head, cavity):
    """Stripped images with a head's scalp, skull and face around them, on a wider grid. The brain is not changed."""
    first = images[Sequence.T1C]
    brain = Volume(first.voxels != 0, first.affine)
    points = brain.grid.to_world(np.argwhere(brain.voxels[::4, ::4, ::4]) * 4)
    fit = _fit(cavity, points)
    grid = first.grid.cropped(first.grid.box_around(Grid.upright(points, 1.0)).grown(36))
    inside = resample_mask(brain, grid)
    scalp = resample(Volume(head.voxels * (cavity.voxels == 0), fit @ head.affine), grid) * ~dilate(inside, 2)
    scalp = np.maximum(scalp, 0) / np.median(head.voxels[cavity.voxels > 0])
    heads = {}
    for sequence, image in images.items():
        own, (gamma, gain) = resample(image, grid), SCALP[sequence]
        heads[sequence] = Volume(np.where(inside, own, scalp**gamma * gain * np.median(own[inside])), grid.affine)
    return heads


def _fit(cavity, points):
    """The pitch and the three scales with which a skull's cavity holds most of these points."""
    own, fits = cavity.grid.to_world(np.argwhere(cavity.voxels)), []
    for pitch in range(-60, 61, 10):
        rotation = Rotation.from_euler("x", pitch, degrees=True).as_matrix()
        matrix = rotation * 1.04 * (points @ rotation).std(0) / own.std(0)
        fit = from_matvec(matrix, points.mean(0) - matrix @ own.mean(0))
        indices = np.rint(Grid(cavity.shape, fit @ cavity.affine).to_indices(points)).astype(int)
        fits.append((np.count_nonzero(cavity.voxels[tuple(np.clip(indices, 0, np.array(cavity.shape) - 1).T)]), fit))
    return max(fits, key=lambda each: each[0])[1]


def scanned(volume, move, slice_mm=1):
    """The volume after the patient has moved, on the grid it had, in slices of this thickness."""
    voxels = resample(Volume(volume.voxels, move @ volume.affine), volume.grid) if move is not None else volume.voxels
    count = voxels.shape[2] // slice_mm
    slices = voxels[..., : count * slice_mm].reshape(*voxels.shape[:2], count, slice_mm).mean(3)
    return Volume(slices, volume.affine @ from_matvec(np.diag([1, 1, slice_mm]), [0, 0, (slice_mm - 1) / 2]))


def scanned_again(images, random, slice_mm=1):
    """Stripped images after a move by up to 10° and 10 mm, with new noise of 2% and shading of about ±10%."""
    first = next(iter(images.values()))
    move, again = random_move(random, first.grid.corners().mean(0), 10, 10), {}
    brain = scanned(Volume((first.voxels != 0).view(np.uint8), first.affine), move, slice_mm).voxels > 0.5
    axes = np.meshgrid(
        *(np.linspace(-1, 1, size, dtype=np.float32) for size in brain.shape), sparse=True, indexing="ij"
    )
    for sequence, image in images.items():
        moved = scanned(image, move, slice_mm)
        shading = 1 + sum(slope * axis for slope, axis in zip(random.uniform(-0.08, 0.08, 3), axes, strict=True))
        values = (moved.voxels * shading.astype(np.float32))[brain]
        voxels = np.zeros(brain.shape, np.float32)
        voxels[brain] = np.maximum(values + random.normal(0, 0.02 * np.median(values), len(values)), 1)
        again[sequence] = Volume(voxels, moved.affine)
    return again


def resized(images, mask, factor):
    """Images in which a mask's volume has changed by a factor. The brain within 30 mm gives way or follows."""
    centre, scale = np.argwhere(mask).mean(0), factor ** (1 / 3)
    radius = np.percentile(np.linalg.norm(np.argwhere(mask) - centre, axis=1), 98)
    reach = radius * max(scale, 1) + 30 / next(iter(images.values())).spacing_mm[0]
    brain = next(iter(images.values())).voxels != 0
    points = np.argwhere(brain)
    distances = np.linalg.norm(points - centre, axis=1) + 1e-6
    points, distances = points[distances < reach], distances[distances < reach]
    shares = np.interp(distances, [0, scale * radius, reach], [0, radius, reach]) / distances
    sources, changed = (centre + (points - centre) * shares[:, None]).T, {}
    inside = ndimage.map_coordinates(brain.view(np.uint8), sources, order=0) > 0
    for sequence, image in images.items():
        voxels = image.voxels.astype(np.float32)
        values = ndimage.map_coordinates(voxels, sources, order=1)
        voxels[tuple(points.T)] = np.where(inside, values, np.median(voxels[brain & ~mask][::50]))
        changed[sequence] = Volume(voxels, image.affine)
    return changed


def planted(images, mask, diameter_mm):
    """Images with a ball of a mask's median intensities, in the hemisphere that the mask is not in."""
    first = next(iter(images.values()))
    middle, tumour = (first.grid.to_world(np.argwhere(each).mean(0)) for each in (first.voxels != 0, mask))
    centre = first.grid.to_indices(middle + np.array([-28 * np.sign(tumour[0] - middle[0]), 0, 22]))
    squares = (
        ((axis - at) * mm) ** 2
        for axis, at, mm in zip(np.indices(mask.shape, sparse=True), centre, first.spacing_mm, strict=True)
    )
    share = np.clip(0.5 + diameter_mm / 2 - np.sqrt(sum(squares)), 0, 1).astype(np.float32)
    return {
        sequence: Volume(image.voxels + share * (np.median(image.voxels[mask]) - image.voxels), image.affine)
        for sequence, image in images.items()
    }


def dicom_slices(volume, study="1", **tags):
    """A classic MR dataset for each slice along the last axis. `tags` replace or add to the usual ones."""
    affine, spacing, series = LPS_TO_RAS @ volume.affine, volume.spacing_mm, generate_uid()
    pixels, datasets = np.rint(volume.voxels).clip(-32000, 32000).astype("<i2").T, []

    def numbers(values):
        return [f"{value:.8g}" for value in values]

    for index, plane in enumerate(pixels):
        dataset = Dataset()
        dataset.file_meta = FileMetaDataset()
        dataset.file_meta.TransferSyntaxUID = ExplicitVRLittleEndian
        usual = {
            "SOPClassUID": MRImageStorage,
            "SOPInstanceUID": generate_uid(),
            "Modality": "MR",
            "ImageType": ["ORIGINAL", "PRIMARY", "M"],
            "PatientName": "Quillfeather^Marisol",
            "PatientID": "ID-4711",
            "PatientBirthDate": "19570321",
            "StudyDate": "20240102",
            "StudyInstanceUID": generate_uid(entropy_srcs=[study]),
            "FrameOfReferenceUID": generate_uid(entropy_srcs=[study, "frame"]),
            "SeriesInstanceUID": series,
            "InstanceNumber": len(pixels) - index,
            "ImagePositionPatient": numbers(affine[:3, 3] + index * affine[:3, 2]),
            "ImageOrientationPatient": numbers((affine[:3, :2] / spacing[:2]).T.ravel()),
            "PixelSpacing": numbers(spacing[1::-1]),
            "SliceThickness": f"{spacing[2]:.6g}",
        }
        dataset.update(usual | tags)
        dataset.set_pixel_data(np.ascontiguousarray(plane), "MONOCHROME2", 16, generate_instance_uid=False)
        datasets.append(dataset)
    return datasets


def write_shuffled(folder, datasets, seed=0):
    """Write datasets into one folder under names that tell nothing."""
    folder.mkdir(parents=True, exist_ok=True)
    for number, dataset in zip(np.random.default_rng(seed).permutation(len(datasets)), datasets, strict=True):
        dataset.save_as(folder / f"IM{seed}{number:05}", enforce_file_format=True)
    return folder


def write_study(folder, volumes, study="1", **tags):
    """The four sequences as an export with an ordinary protocol."""
    series = (
        dicom_slices(volume, study, SeriesNumber=number, **PROTOCOL[sequence] | tags)
        for number, (sequence, volume) in enumerate(volumes.items(), 2)
    )
    return write_shuffled(folder, [dataset for each in series for dataset in each])


def make_raw(images, head, cavity, folder, seed, slice_mm=1):
    """Write a raw export of a prepared case, and return the move from the case's world to the exported T1c's."""
    random, heads = np.random.default_rng(seed), in_skull(images, head, cavity)
    centre = heads[Sequence.T1C].grid.corners().mean(0)
    tilt = random_move(random, centre)  # Of the scanner's planes, which carries the T1c along.
    volumes = {}
    for sequence, volume in heads.items():
        moved = scanned(volume, None if sequence is Sequence.T1C else random_move(random, centre), slice_mm)
        noise = (
            np.abs(random.standard_normal(moved.shape, np.float32)) * 0.01 * np.percentile(moved.voxels[::3, ::3], 99)
        )
        volumes[sequence] = Volume(moved.voxels + noise, tilt @ moved.affine)
    write_study(folder, volumes, study=folder.name)
    return tilt
