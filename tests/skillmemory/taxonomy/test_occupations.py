import pytest

from skillmemory.language.vocabulary import read_yaml
from skillmemory.taxonomy.bundle import FOLDER, read_bundle, read_occupations
from skillmemory.taxonomy.catalogue import bundled_lexicon
from skillmemory.taxonomy.deeds import is_well_formed, split_deeds
from skillmemory.taxonomy.occupations import occupations_in


def named_by(title):
    return [each.slug for each in occupations_in(bundled_lexicon(), title)]


@pytest.mark.parametrize(
    ("title", "plain"),
    [
        ("COCINEROS/AS, EN GENERAL", "Cook"),
        ("Se busca fontanero/a para Huesca", "Plumber"),
        ("Conductores de camión", "Truck driver"),
        ("RN - Home Health (PRN)", "Home health nurse"),
        ("Sr. Staff Accountant", "Accountant"),
    ],
)
def test_a_title_is_read_in_any_form_and_order(title, plain):
    assert named_by(title)[0] == named_by(plain)[0]


def test_a_longer_title_hides_the_one_inside_it():
    assert set(named_by("Ayudante de cocina")).isdisjoint(named_by("Cocinera"))
    assert set(named_by("Camarera de pisos")).isdisjoint(named_by("Camarera"))
    assert named_by("Join our team") == []


def test_the_shipped_knowledge_is_whole():
    entries = {entry.slug: entry for entry in read_bundle()}
    occupations = read_occupations()
    with_deeds = [slug for path in FOLDER.glob("deeds/*.yaml") for slug in read_yaml(path)]
    deeds = [d for e in entries.values() for d in split_deeds(f"{e.deeds_en};{e.deeds_es}")]

    assert len({each.slug for each in occupations}) == len(occupations) >= 200
    assert {slug for each in occupations for slug in each.shares} <= entries.keys()
    assert set(with_deeds) <= entries.keys()
    assert len(with_deeds) == len(set(with_deeds))
    assert [deed for deed in deeds if not is_well_formed(deed)] == []
