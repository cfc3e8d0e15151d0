import os
import shutil
from dataclasses import dataclass
from pathlib import Path

import nibabel as nib
import numpy as np
import pytest
from hypothesis import settings
from nibabel.affines import from_matvec
from scipy import ndimage
from scipy.spatial.transform import Rotation
from simulate import write_study

import gliomask
from gliomask.cli.main import run
from gliomask.io.files import hash_scans
from gliomask.phantom import make_phantom

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("quick")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("GLIOMASK_NO_SKIPS"):
        report.outcome, report.longrepr = "failed", f"skipped although everything should be here: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def data():
    if not os.environ.get("GLIOMASK_DATA"):
        pytest.skip("set GLIOMASK_DATA to the folder of real scans")
    return Path(os.environ["GLIOMASK_DATA"])


@pytest.fixture(scope="session")
def phantom():
    return make_phantom()


@pytest.fixture(scope="session")
def small_phantom():
    return make_phantom(spacing_mm=2.0)


@pytest.fixture(scope="session")
def segmenter():
    return gliomask.Segmenter()


@pytest.fixture(scope="session")
def result(segmenter, phantom):
    return segmenter.segment(phantom.images, case="phantom")


@pytest.fixture
def case(phantom, tmp_path):
    """The phantom as a BraTS case that a test may change."""
    return phantom.save(tmp_path / "in" / "p1")


@pytest.fixture(scope="session")
def cohort(tmp_path_factory):
    """Four labelled phantoms at 4 mm, small enough to train on."""
    root = tmp_path_factory.mktemp("cohort")
    for seed in range(1, 5):
        make_phantom(seed, 4.0).save(root / f"c{seed}")
    return root


@dataclass
class Run:
    status: int
    out: str
    err: str


@pytest.fixture
def cli(capsys, monkeypatch):
    """Runs the command in this process. An exception that escapes it would have been a traceback."""
    monkeypatch.delenv("GLIOMASK_DEBUG", raising=False)

    return lambda *arguments: Run(run(list(map(str, arguments))), *capsys.readouterr())


@pytest.fixture(scope="session")
def skull(small_phantom):
    """A T1 head made of shells around the phantom's brain, and the cavity inside them."""
    brain = small_phantom.images[gliomask.Sequence.T1]
    cavity = np.pad(brain.voxels > 0, 12)
    millimetres = ndimage.distance_transform_edt(~cavity, 2)
    voxels = np.interp(millimetres, [0, 2, 7, 9, 15, 17], [560, 90, 60, 800, 700, 0])
    affine = brain.affine @ from_matvec(np.eye(3), [-12] * 3)
    return gliomask.Volume(voxels, affine), gliomask.Volume(cavity, affine)


class Remembering(gliomask.Segmenter):
    """Prepares and labels the same scans only once, for tests of what happens to results afterwards."""

    def __init__(self):
        super().__init__(trust_names=True)
        self._prepared, self._labelled, self._mapped = {}, {}, {}

    def prepare(self, case):
        key = hash_scans(case), *case.scans
        return self._prepared.get(key) or self._prepared.setdefault(key, super().prepare(case))

    def label(self, preparation):
        return self._labelled.get(preparation) or self._labelled.setdefault(preparation, super().label(preparation))

    def map_anatomy(self, case):
        return self._mapped.get(case) or self._mapped.setdefault(case, super().map_anatomy(case))


@pytest.fixture(scope="session")
def quick():
    return Remembering()


@pytest.fixture(scope="session")
def coarse_phantom():
    return make_phantom(spacing_mm=4.0)


@pytest.fixture(scope="session")
def coarse_case(coarse_phantom, tmp_path_factory):
    """A case that no test may change."""
    return coarse_phantom.save(tmp_path_factory.mktemp("coarse") / "p1")


@pytest.fixture(scope="session")
def coarse_export(coarse_phantom, tmp_path_factory):
    """The same as DICOM."""
    return write_study(tmp_path_factory.mktemp("coarse") / "Quillfeather", coarse_phantom.images)


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")):
        pytest.skip("needs Chromium on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])


@pytest.fixture(scope="session")
def tilted_case(small_phantom, tmp_path_factory):
    """Pitched and rolled, stored in another axis order, in slices of 4 mm. No test may change it."""
    turn = from_matvec(Rotation.from_euler("xy", [22, 9], degrees=True).as_matrix(), [5, -300, 40])
    folder = tmp_path_factory.mktemp("tilted") / "tilted"
    folder.mkdir()
    for name, image in small_phantom.images.items():
        thick = nib.Nifti1Image(image.voxels[..., ::2], turn @ image.affine @ np.diag([1, 1, 2, 1]))
        thick.as_reoriented(np.array([[1, -1], [2, 1], [0, -1]])).to_filename(folder / f"{name}.nii.gz")
    return folder
