"""Folders as public collections and other tools lay them out. Only names count here, so the files are empty."""

import datetime
import json
import re
from itertools import product

import numpy as np
import pytest
from support import save

from gliomask import GliomaskError, Sequence
from gliomask.io.cases.discovery import find_cases
from gliomask.io.cases.pairing import label_files
from gliomask.prepare.roles import assign_roles

FOUR = "{T1,T1c,T2,FLAIR}"
SCANNER = "{AX_T1_PRE_@_2,SAG_3D_T1_POST_GD_@_5,AX_T2_FSE_@_3,AX_T2_FLAIR_@_4}".replace("@", "20240102100000")


def expand(pattern):
    """The paths of a pattern with a shell's braces. `=` repeats the last choice."""
    parts = [part.split(",") for part in re.split(r"[{}]", pattern)]
    for choice in product(*parts):
        yield "".join(choice).replace("=", choice[-2] if len(choice) > 1 else "")


def build(root, patterns):
    for name in (name for pattern in patterns.split() for name in expand(pattern)):
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).touch()
    return find_cases([root])


def chosen(root, case):
    return [each.scan.path.relative_to(root).as_posix() for each in assign_roles(case, None).values()]


# The files of the one case, in the order T1, T1c, T2, FLAIR; what lies around them; the case's name; its labels.
LAYOUTS = {
    "BraTS 2015": (
        "HGG/brats_tcia_pat105_0001/VSD.Brain.XX.O.MR_{T1.1,T1c.2,T2.3,Flair.4}/VSD.Brain.XX.O.MR_=.mha",
        "",
        "brats_tcia_pat105_0001",
        "HGG/brats_tcia_pat105_0001/VSD.Brain_3more.XX.O.OT.5/VSD.Brain_3more.XX.O.OT.5.mha",
    ),
    "unpacked as folders": (
        "B_1/B_1_{t1,t1ce,t2,flair}.nii/57_brain_=.nii",
        "",
        "B_1",
        "B_1/B_1_seg.nii/6_final_seg.nii",
    ),
    "XNAT": ("s/MR1/scans/{2-T1_pre,5-T1_post,3-T2,4-FLAIR}/resources/NIFTI/files/image.nii", "", "MR1", ""),
    "XNAT by number": ("MR1/SCANS/{2/NIFTI/a_t1,5/NIFTI/b_t1c,3/NIFTI/c_t2,4/NIFTI/d_flair}.nii", "", "MR1", ""),
    "EGD": ("EGD-0001/MR_EGD-0001/{1_T1,2_T1GD,3_T2,4_FLAIR}/NIFTI/=.nii.gz", "", "MR_EGD-0001", ""),
    "named after the parent": ("p7/{a/p7_t1,b/p7_t1c,c/p7_t2,d/p7_flair}.nii", "", "p7", ""),
    "sequence above patient": (f"{FOUR}/anna/scan.nii", "", "anna", ""),
    "UPenn-GBM": (
        "images_structural/UPENN-GBM-00001_11/UPENN-GBM-00001_11_{T1,T1GD,T2,FLAIR}.nii.gz",
        "images_structural_unstripped/UPENN-GBM-00001_11/UPENN-GBM-00001_11_{T1,T1GD,T2,FLAIR}_unstripped.nii.gz "
        "images_DTI/UPENN-GBM-00001_11/UPENN-GBM-00001_11_DTI_{AD,FA}.nii images_segm/UPENN-GBM-00001_11_segm.nii.gz",
        "UPENN-GBM-00001_11",
        "",
    ),
    "TCGA": (
        "TCGA-02-0006/TCGA-02-0006_1996.08.23_{t1,t1Gd,t2,flair}.nii.gz",
        "TCGA-02-0006/TCGA-02-0006_1996.08.23_GlistrBoost.nii.gz",
        "TCGA-02-0006",
        "TCGA-02-0006/TCGA-02-0006_1996.08.23_GlistrBoost_ManuallyCorrected.nii.gz",
    ),
    "UCSF-PDGM": (
        f"U_nifti/UCSF-PDGM-0004_{FOUR}.nii.gz",
        f"U_nifti/UCSF-PDGM-0004_{FOUR}_bias.nii.gz U_nifti/UCSF-PDGM-0004_{{ADC,brain_segmentation}}.nii.gz",
        "U_nifti",
        "U_nifti/UCSF-PDGM-0004_tumor_segmentation.nii.gz",
    ),
    "LUMIERE": (
        "Patient-001/week-044/{T1,CT1,T2,FLAIR}.nii.gz",
        "Patient-001/week-044/{DeepBraTumIA-segmentation/atlas/skull_strip,Tool}/{t1,ct1,t2,flair}_skull_strip.nii.gz "
        "Patient-001/week-044/HD-GLIO-AUTO-segmentation/native/segmentation_{T1,T2}_origspace.nii.gz",
        "Patient-001_week-044",
        "",
    ),
    "RHUH": ("RHUH-0001/0/RHUH-0001_0_{t1,t1ce,t2,flair}.nii", "", "RHUH-0001_0", "RHUH-0001/0/R_segmentations.nii"),
    "MU-Glioma-Post": (
        "PatientID_0003/Timepoint_1/PatientID_0003_Timepoint_1_brain_{t1n,t1c,t2w,t2f}.nii.gz",
        "",
        "PatientID_0003_Timepoint_1",
        "PatientID_0003/Timepoint_1/PatientID_0003_Timepoint_1_tumorMask.nii.gz",
    ),
    "Yale": ("YG_0A/2015-09-29/YG_0A_2015-09-29_13-21-24_{PRE,POST,T2,FLAIR}.nii.gz", "", "YG_0A_2015-09-29", ""),
    "CaPTk": ("p/{T1,T1CE,T2,FL}_to_SRI.nii.gz", "p/{T1,T1CE,T2,FL}_to_SRI_brain.nii.gz", "p", ""),
    "variants in front": (f"p/x_{FOUR}.nii", f"p/x_{{brain,n4}}_{FOUR}.nii p/x_T1_brain_mask.nii", "p", ""),
    "the fuller variant": (f"p/{FOUR}_reg.nii", "p/T2.nii", "p", ""),
    "variant folders": (f"raw/p/{FOUR}.nii", f"{{registered,skull_stripped}}/p/{FOUR}.nii", "p", ""),
    "FreeSurfer beside": (f"p/{FOUR}.nii", "p/freesurfer/mri/{T1,orig,aseg}.mgz p/T1.anat/T1_biascorr.nii", "p", ""),
    "BIDS": (
        "sub-1/ses-1/anat/sub-1_ses-1_{part-mag_T1w,acq-postGad_T1w,ce-gad_T2w,FLAIR}.nii",
        "sub-1/ses-1/anat/sub-1_ses-1_{part-phase_T1w,T1map,T2starw,inv-1_MP2RAGE,defacemask}.nii "
        "sub-1/ses-2/{fmap/sub-1_ses-2_magnitude1,dwi/sub-1_ses-2_dwi}.nii",
        "sub-1_ses-1",
        "",
    ),
    "dcm2niix": (
        "p/p_{T1_nativ_2,T1_KM_5_Eq_1,T2_3,t2_da-fl_4}.nii",
        "p/p_{T1_KM_5,T1_nativ_2_ph,T2_3_real,localizer_1_i00001}.nii",
        "p",
        "",
    ),
}


@pytest.mark.parametrize(("scans", "around", "name", "labels"), LAYOUTS.values(), ids=LAYOUTS)
def test_one_examination_is_one_case(tmp_path, scans, around, name, labels):
    (case,) = build(tmp_path, f"{scans} {around} {labels}")
    assert (case.name, chosen(tmp_path, case)) == (name, list(expand(scans)))
    if labels:
        assert [case.label_map] == label_files(tmp_path) == [tmp_path / labels]


@pytest.mark.parametrize(
    ("patterns", "counts"),
    [
        (f"{{orla,tavish}}_{SCANNER}.nii", [4, 4]),
        (f"{{orla_smith,orla_jones}}_{SCANNER}.nii", [4, 4]),
        (f"pat_{{01,02}}_{SCANNER}.nii", [4, 4]),
        ("a_{MRHG_T1_PRE_@_2,MRHG_T2_@_3,STEALTH_T1_GD_@_4,STEALTH_FLAIR_@_5}.nii".replace("@", "20240102100000"), [4]),
        ("p_{AX_T1_pre,AX_T2,SAG_T1_post,SAG_FLAIR}.nii", [4]),
        ("p_{pre,post}_{t1c,flair}.nii", [2, 2]),
        ("p_{t0,t1}_{t1c,flair}.nii", [2, 2]),
        ("{t1c,flair}_{anna,bob}.nii", [2, 2]),
        ("{p1,p2}_{T1c_3,FLAIR_4}.nii", [2, 2]),
        ("{a,b}_{t1c,flair}{,_brain}.nii", [2, 2]),
        ("p_20240101_t1c.nii p_20240601_flair.nii", [1, 1]),
        ("{anna_t1c,bob_flair}/=.nii", [1, 1]),
        ("{p1,p2}_{t1c,flair}/scan.nii", [2, 2]),
        ("p1/{visit1/p1_t1c,visit2/p1_flair}.nii", [1, 1]),
        ("scans/{001,002}/nifti/t1.nii", [1, 1]),
        ("p/{T1,T2}/{t1c,flair}.nii", [2, 2]),
        ("p/{,followup_registered/}{t1c,flair}.nii", [2, 2]),
        ("{ss,bf}_{t1c,flair}.nii", [2, 2]),
        ("100001/100001_time{1,2}_{t1,t1ce,t2,flair,t1ce-t1}.nii 100001/100001_flair_subtraction.nii", [4, 4]),
    ],
)
def test_names_part_examinations_and_never_join_them_on_a_guess(tmp_path, patterns, counts):
    assert [len(chosen(tmp_path, case)) for case in build(tmp_path, patterns)] == counts


@pytest.mark.parametrize(
    ("name", "roles"), [("p_AX_T1_FLAIR", "t1 t1c flair"), ("p_GD_T1", "t1 t1c"), ("p_SAG_T1", "t1")]
)
def test_a_scanners_words_before_the_last_one_leave_it_to_the_image(tmp_path, name, roles):
    (case,) = build(tmp_path, f"{name}.nii")
    assert case.candidates[0].roles == set(map(Sequence, roles.split()))


@pytest.mark.parametrize("name", ["flair.mnc", "flair.nii.bz2", "flair.nii.gz.part", "flair.gz"])
def test_a_file_that_cannot_be_read_is_not_taken_for_missing(tmp_path, name):
    (case,) = build(tmp_path, f"t1c.nii t1c.mnc {name} flair.json flair.png notes.gz")
    with pytest.raises(GliomaskError, match=f"{name}: .*convert it"):
        assign_roles(case, None)[Sequence.FLAIR].scan.read()
    assert len(case.scans) == 2


def test_sidecars_of_two_patients_stop_the_case(tmp_path):
    for name in ("t1", "flair"):
        (tmp_path / f"{name}.json").write_text(json.dumps({"PatientID": name}))
    assert "different patients" in build(tmp_path, "{t1,flair}.nii")[0].problem


@pytest.mark.parametrize(
    ("folder", "expected"),
    [
        ("BraTS-GLI-00005-101", ("BraTS-GLI-00005", None, None, 101)),
        ("UPENN-GBM-00001_21", ("UPENN-GBM-00001", None, None, 2)),
        ("UCSF-PDGM-0429_FU003d_nifti", ("UCSF-PDGM-0429", None, 3, None)),
        ("UCSF-PDGM-0429_nifti", ("UCSF-PDGM-0429", None, 0, 0)),
        ("Patient-001/week-044", ("Patient-001", None, 308, None)),
        ("anna/2024-03-01", ("anna", datetime.date(2024, 3, 1), None, None)),
        ("anna_visit12", ("anna", None, None, 12)),
        ("anna/baseline", ("anna", None, 0, 0)),
        ("cohort/scan2", ("scan2", None, None, None)),
    ],
)
def test_names_tell_the_patient_and_the_visit(tmp_path, folder, expected):
    (case,) = build(tmp_path, f"{folder}/t1c.nii")
    assert (case.patient, case.visit.date, case.visit.day, case.visit.number) == expected


def test_bids_tables_give_the_dates(tmp_path):
    build(tmp_path, "sub-1/ses-{pre,post}/anat/sub-1_ses-=_T1w.nii")
    (tmp_path / "sub-1" / "sub-1_sessions.tsv").write_text("session_id\tacq_time\nses-pre\t2020-01-05T10:00:00\n")
    scans = "filename\tacq_time\nanat/sub-1_ses-post_T1w.nii\t2020-04-05T10:00:00\n"
    (tmp_path / "sub-1" / "ses-post" / "sub-1_ses-post_scans.tsv").write_text(scans)
    assert [(case.patient, case.visit.date.month) for case in find_cases([tmp_path])] == [("sub-1", 4), ("sub-1", 1)]


def test_case_names_are_legal_on_windows(tmp_path):
    cases = build(tmp_path, 'a:b?/t1.nii NUL/t1.nii com1.x/t1.nii end./t1.nii "q"/t1.nii console/t1.nii')
    assert {case.name for case in cases} == {"a_b_", "NUL_", "com1_.x", "end_", "_q_", "console"}


@pytest.mark.parametrize(("other", "count"), [("anna", 1), ("bob", 2)])
def test_the_finer_scan_is_taken_only_from_the_same_patient(tmp_path, other, count):
    save(tmp_path / "anna_AX_FLAIR.nii", np.ones((20, 20, 20), np.int16), np.diag([5, 5, 5, 1]))
    save(tmp_path / f"{other}_3D_FLAIR.nii", np.ones((50, 50, 50), np.int16), np.diag([2, 2, 2, 1]))
    assert len(find_cases([tmp_path])[0].scans) == count
