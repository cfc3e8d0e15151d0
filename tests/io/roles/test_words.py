import pytest
from support import rows_of

from gliomask import Sequence
from gliomask.io.roles.words import roles_in_description

WITH = (
    "AX T1 POST|T1+C|T1 C+|t1_mprage_sag KM|t1_se_tra_nach_KM|3D T1 GADO|T1 avec injection|AX T1 CON CONTRASTE|"
    "T1 con mdc|T1 com contraste|T1 met contrast|T1 W/ CONTRAST|T1AXgado|axial t1gd|AXIAL T1 C|T1 POST-OP +C|"
    "PRE-OP T1 GD|T1 sans FS gado|T1 pós-contraste|T1\xa0POST|T1 kontrastlı|T1-Gd|CE T1 TFE|T1 增强|T1 с контрастом"  # noqa: RUF001
)
WITHOUT = (
    "AX T1 PRE|AX T1 pre gd|T1 WO CONTRAST|T1 W/O|T1_WO|t1 ohne KM|T1 vor KM|t1 nativ|3D T1 SANS GADO|T1 sans inj|"
    "T1 SIN CONTRASTE|T1 senza mdc|T1 sem contraste|T1 zonder contrast|T1 bez kontrastu|T1 non-contrast|T1 -C|T1 C-|"
    "T1 unenhanced|T1 POST-OP WO|T1 pré-contraste|T1pre_reg|T1 NO GAD|T1 precontrast|T1 平扫|T1 без контраста"
)
NEITHER = (
    "AX T1|3D T1 POST-OP|T1 postop|T1 post fossa|T1 POSTERIOR FOSSA|T1 PRE-OP|T1 post chemo|AX T1 FLAIR|"
    "T1 W/WO CONTRAST|T1 PREPOST GD|MP RAGE|T1 sans FS|t1_fl3d FA15|T1 headcoil|T1 postoperativ"
)


@pytest.mark.parametrize(
    ("descriptions", "expected"),
    [
        (WITH, "t1c"),
        (WITHOUT, "t1"),
        (NEITHER, "t1/t1c"),
        ("t2_space_da-fl|t2_tirm_dark-fluid|AX T2 FLAIR +C|t2_spc_ir_sag|BRAINNONCONTRASTFLAIRA", "flair"),
        ("AX PD/T2|T2WTSE|t2_tse_tra MPR|T2 post", "t2"),
        ("T2*|T2 AX GRE|t2_fl2d_hemo|T2WFFE|T1map|nCBF_reg|dT1|T1 SUB|T2-weighted trace|t2_ci3d|t1_dixon_F", ""),
        ("MPR COR|patient1 scan|AXIAL FSE", "flair/t1/t1c/t2"),
    ],
)
def test_words_narrow_the_roles(descriptions, expected):
    found = {text: "/".join(sorted(roles_in_description(text))) for text in descriptions.split("|")}
    assert {text: roles for text, roles in found.items() if roles != expected} == {}


def test_real_descriptions_seldom_rule_out_the_true_sequence(data):
    rows = rows_of(data / "formats" / "series-descriptions.csv")
    ruled_out = [
        row for row in rows if Sequence(row["used_as"].lower()) not in roles_in_description(row["series_description"])
    ]
    assert len(ruled_out) < 0.03 * len(rows), ruled_out
