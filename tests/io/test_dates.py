import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gliomask import GliomaskError
from gliomask.io.dates import DateColumn

SPELLINGS = (
    "%Y-%m-%d|%Y%m%d|%Y/%m/%d|%Y.%m.%d|%d.%m.%Y|%d.%m.%y|%d %b %Y|%d-%b-%y|%B %d, %Y|%A, %d %B %Y|%Y-%m-%d %H:%M:%S|"
    "%Y-%m-%dT%H:%M:%SZ|%d/%m/%Y|%m/%d/%Y|%m/%d/%y|%d-%m-%Y|%m/%d/%Y %I:%M %p|%d%b%Y"
)


@pytest.mark.parametrize("spelling", SPELLINGS.split("|"))
@given(st.dates(datetime.date(1970, 1, 1), datetime.date(2060, 1, 1)))
def test_a_date_reads_alike_in_any_spelling_once_another_settles_the_order(spelling, day):
    cells = [each.strftime(spelling) for each in (day, datetime.date(2024, 1, 25))]
    assert DateColumn(cells).read(cells[0]) == day


@pytest.mark.parametrize(
    "cell", ["45352", "1. März 2024", "1er mars 2024", "March 1st, 2024", "2024-3-1", "1 de marzo de 2024"]
)
def test_spreadsheets_and_other_languages(cell):
    assert DateColumn([cell]).read(cell) == datetime.date(2024, 3, 1)


@pytest.mark.parametrize("others", [[], ["03/04/2024"], ["25/01/2024", "01/25/2024"]])
def test_an_ambiguous_date_names_both_readings(others):
    with pytest.raises(GliomaskError, match="may be 2024-01-02 or 2024-02-01"):
        DateColumn(["01/02/2024", *others]).read("01/02/2024")


@pytest.mark.parametrize("cell", ["soon", "2024-02-30", "March 2024", "7"])
def test_what_is_no_date_is_refused(cell):
    with pytest.raises(GliomaskError, match="is not a date"):
        DateColumn([cell]).read(cell)
