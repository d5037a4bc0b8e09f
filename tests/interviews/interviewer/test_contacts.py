import pytest
from hypothesis import given
from hypothesis import strategies as st

from interviews.interviewer.contacts import WITHHELD, Contacts

CONTACTS = Contacts.of(
    [
        {
            "name": "María de la Peña Price",
            "location": {"address": "Los Olmos, casa 4", "postalCode": "28013"},
            "profiles": [{"username": "mpp_dev"}],
        }
    ]
)


@pytest.mark.parametrize(
    "detail",
    [
        "maria de la pena price",
        "MARÍA",
        "Peña",
        "los olmos casa 4",
        "28013",
        "mpp_dev",
        "@somebody",
        "o'neil+jobs@mail.example.org",
        "612345678",
        "612 345 678",
        "+1 (415) 555-0134",
        "555-0134",
        "https://example.org/a?b=c",
        "linkedin.com/in/somebody",
        "portfolio.example/work",
        "221B Baker Street",
        "NW1 6XE",
        "Calle de Alcalá, 45, 3º B",
        "C/ Mayor 12",
        "Av. Insurgentes Sur 1602",
    ],
)
def test_a_detail_inside_a_story_is_withheld(detail):
    assert CONTACTS.withhold(f"Write to {detail}, please.") == f"Write to {WITHHELD}, please."


@pytest.mark.parametrize(
    "story",
    [
        "From 2018 - 2021 I cut the price of 1.200.000 parts by 15%.",
        "Used Node.js/Express, ASP.NET, C/C++ and CI/CD from 03/2019 - 11/2021.",
        "Llevé la contabilidad de la empresa y facturamos 250.000.000 de pesos.",
    ],
)
def test_dates_amounts_and_tools_stay(story):
    assert CONTACTS.withhold(story) == story


@given(st.text(), st.emails(domains=st.just("example.com")), st.text())
def test_no_address_survives_whatever_surrounds_it(before, address, after):
    assert "@example" not in CONTACTS.withhold(f"{before} {address} {after}")
