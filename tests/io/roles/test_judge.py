"""The same examination, as DICOM and as dcm2niix converts it, gets the same roles."""

import json

import pytest
from simulate import NOISE, dicom_slices, write_shuffled
from support import save

from gliomask.io.cases.discovery import find_cases

T1 = {"EchoTime": 3, "RepetitionTime": 1900, "InversionTime": 900}
T2 = {"EchoTime": 100, "RepetitionTime": 4000}
FLAIR = {"EchoTime": 120, "RepetitionTime": 9000, "InversionTime": 2500}
AGENT = {"ContrastBolusAgent": "Gadobutrol"}
ONE_SCAN = {"AcquisitionTime": "100000"}


def as_dicom(folder, series):
    write_shuffled(folder, [each for tags in series for each in dicom_slices(NOISE, **tags)])


def as_converted(folder, series):
    for tags in series:
        name = f"{tags['SeriesNumber']}"
        save(folder / f"{name}.nii", NOISE.voxels, NOISE.affine)
        seconds = {key: tags[key] / 1000 for key in FLAIR if key in tags}
        (folder / f"{name}.json").write_text(json.dumps(tags | seconds))


@pytest.mark.parametrize("write", [as_dicom, as_converted])
@pytest.mark.parametrize(
    ("series", "expected"),
    [
        ([("AX T2", FLAIR), ("AX FLAIR", T1), ("T1 POST", T2)], ["flair", "t1/t1c", "t2"]),
        ([("3D T1 POST-OP", T1), ("AX T1", T1 | AGENT)], ["t1/t1c", "t1c"]),
        ([("T1 POST", T1), ("AX T1", T1 | AGENT)], ["t1/t1c", "t1c"]),
        ([("AX T1", T1 | AGENT), ("SAG T1", T1 | {"ContrastBolusAgent": "none"})], ["t1c", "t1c"]),
        ([("AX T1", T1 | AGENT), ("AX FLAIR", FLAIR | AGENT)], ["t1c", "flair"]),
        ([("T1 PRE", T1 | AGENT), ("T1 POST", T1 | AGENT), ("T2", T2 | AGENT)], ["t1", "t1c", "t2"]),
        ([("AX T1", T1 | {"ContrastBolusAgent": "ohne KM"})], ["t1/t1c"]),
        ([("AX GRE", {"EchoTime": 20, "RepetitionTime": 650, "FlipAngle": 20, "ScanningSequence": "GR"})], [""]),
        ([("AX T2", {"EchoTime": 25, "RepetitionTime": 30, "FlipAngle": 15})], [""]),
        ([("AX T1", {"EchoTime": 20, "RepetitionTime": 650, "FlipAngle": 90, "ScanningSequence": "SE"})], ["t1/t1c"]),
        ([("IAC", {"EchoTime": 2.5, "RepetitionTime": 6, "FlipAngle": 60, "ScanningSequence": "GR"})], [""]),
        ([("AX b0", T2 | {"ScanningSequence": "EP"})], [""]),
        ([("T1 KM", T1 | {"ImageType": ["ORIGINAL", "PRIMARY", "P"]})], [""]),
        ([("t1 KM_ND", T1 | ONE_SCAN), ("t1 KM", T1 | ONE_SCAN)], ["", "t1c"]),
        ([("t1", T1 | ONE_SCAN), ("t1", T1 | ONE_SCAN | {"ImageType": ["ORIGINAL", "M", "NORM"]})], ["", "t1/t1c"]),
        ([(f"t1_dixon_gd_{kind}", T1 | ONE_SCAN) for kind in ("in", "opp", "F", "W")], ["", "", "", "t1c"]),
    ],
)
def test_physics_and_the_agent_outrank_words(tmp_path, write, series, expected):
    numbered = [
        {"SeriesDescription": text, "SeriesNumber": number, "AcquisitionTime": f"10{number:02}00"} | tags
        for number, (text, tags) in enumerate(series, 1)
    ]
    write(tmp_path, [*numbered, {"SeriesNumber": 9, "SeriesDescription": "unknown"} | AGENT])
    assert ["/".join(sorted(each.roles)) for each in find_cases([tmp_path])[0].candidates[:-1]] == expected


def test_a_sidecar_turns_a_bids_t1_into_the_t1c(tmp_path):
    for run, agent in ((1, {}), (2, {"ContrastBolusIngredient": "GADOLINIUM"})):
        save(tmp_path / f"sub-1_run-{run}_T1w.nii", NOISE.voxels, NOISE.affine)
        (tmp_path / f"sub-1_run-{run}_T1w.json").write_text(json.dumps({"EchoTime": 0.003} | agent))
    assert [set(each.roles) for each in find_cases([tmp_path])[0].candidates] == [{"t1"}, {"t1c"}]
