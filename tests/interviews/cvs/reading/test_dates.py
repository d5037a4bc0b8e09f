import pytest

from interviews.cvs.reading.dates import find_period


@pytest.mark.parametrize(
    ("text", "start", "end"),
    [
        ("2019–2021", "2019", "2021"),
        ("2019-21", "2019", "2021"),
        ("1998/99", "1998", "1999"),
        ("2020", "2020", "2020"),
        ("2019-03 - 2021-11", "2019-03", "2021-11"),
        ("03/2019-11/2021", "2019-03", "2021-11"),
        ("03/19 – 11/21", "2019-03", "2021-11"),
        ("25/03/2019 al 30/11/2021", "2019-03", "2021-11"),
        ("01/02/2019 - 03/04/2021", "2019", "2021"),
        ("Sept. 2019 to Present", "2019-09", ""),
        ("March 3, 2019 until now", "2019-03", ""),
        ("Nov - Feb 2020", "2019-11", "2020-02"),
        ("desde agosto del 2018", "2018-08", ""),
        ("DIC-2018 a la fecha", "2018-12", ""),
        ("Otoño 2018", "2018", "2018"),
        ("2018 –", "2018", ""),
    ],
)
def test_a_period_is_read(text: str, start: str, end: str) -> None:
    period = find_period(text)

    assert period
    assert (period.start, period.end, period.rest) == (start, end, "")


@pytest.mark.parametrize("text", ["$2000", "ISO 9001", "ana1990@example.com", "20190", "May"])
def test_other_numbers_are_no_dates(text: str) -> None:
    assert find_period(text) is None


@pytest.mark.parametrize("written", ["2019/03/25", "2019.03.25", "2019-03-25"])
def test_a_full_date_with_the_year_first_keeps_its_month(written):
    period = find_period(written)
    assert (period.start, period.rest) == ("2019-03", "")
