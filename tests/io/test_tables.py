import pytest
from hypothesis import given
from hypothesis import strategies as st

from gliomask.io.tables import format_table, read_table


@pytest.mark.parametrize(
    "text",
    [
        "case,x\na,1\n",
        "\ufeffCase;X\r\na;1\r\n",
        "My study\n\n case \t x\n\na\t1\n\t\n",
        'sep=,\n"case", "x",\n"a", 1,\n',
    ],
)
def test_tables_read_alike_however_they_were_saved(tmp_path, text):
    (tmp_path / "t.csv").write_text(text, encoding="utf-8", newline="")
    assert [(row["case"], row["x"]) for row in read_table(tmp_path / "t.csv", ("case",))] == [("a", "1")]


@given(st.text("=+-@'\",;a<", min_size=1, max_size=6))
def test_text_survives_a_table_and_never_starts_a_formula(tmp_path_factory, text):
    path = tmp_path_factory.getbasetemp() / "round.csv"
    path.write_text(format_table(["case", "x"], [{"case": text, "x": -1}]))
    assert read_table(path, ("case",)) == [{"case": text, "x": "-1"}]
    assert path.read_text().splitlines()[1].lstrip('"')[0] not in "=+-@" or text.startswith('"')
