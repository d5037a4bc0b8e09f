import pytest
from hypothesis import given
from hypothesis import strategies as st

from interviews.coverage import Profile
from interviews.cvs.reading import read_text
from skillmemory.language.levels import Level
from skillmemory.taxonomy.catalogue import bundled_lexicon
from skillmemory.taxonomy.occupations import occupations_in

PLUMBER = """Nuria Ejemplo
nuria@example.com

EXPERIENCIA
Fontanera, Aguas Orbe, Teruel (2016 - actualidad)
- Destapo bajantes y arquetas en comunidades de vecinos.
- Llevo una cuadrilla de cuatro personas.
- Nunca he hecho soldadura.

INTERESES
Hacer escandallos y fondos de cocina
"""


def judged(wording, cv=PLUMBER):
    lexicon, read = bundled_lexicon(), read_text(cv)
    found = lexicon.find(wording)
    return Profile(read.text, read.resume, lexicon).evidence_for(wording, found and found.concept)


def test_a_deed_is_offered_with_its_line_and_does_not_cover():
    evidence = judged("Drain cleaning")
    assert (evidence.covers, evidence.is_likely) == (False, True)
    assert evidence.line.startswith("Destapo bajantes")


def offered_of_a_plumbers_usual_skills(cv):
    lexicon = bundled_lexicon()
    (plumber,) = occupations_in(lexicon, "Plumber")
    usual = [lexicon.concepts[pk] for pk, share in plumber.shares.items() if share == "always"]
    return [found for skill in usual if (found := judged(skill.name("en"), cv)).is_likely]


def test_what_nearly_everyone_in_a_job_does_is_offered_with_the_role():
    offers = offered_of_a_plumbers_usual_skills(PLUMBER)
    assert sum(offer.line.startswith("Fontanera, Aguas Orbe") for offer in offers) >= 3


@pytest.mark.parametrize("wording", ["Soldadura", "Escandallos", "AutoCAD", "Payroll", "zorvex"])
def test_what_is_denied_a_hobby_or_of_another_trade_is_asked(wording):
    assert not judged(wording).is_likely


def test_someone_elses_job_shows_nothing():
    cv = "Ana Ejemplo\n\nPERFIL\nQuiero ser fontanera.\nTrabajé con fontaneros en 2019."
    assert offered_of_a_plumbers_usual_skills(cv) == []


@given(st.lists(st.sampled_from([*PLUMBER.split(), "de", "no", "ñ", "3"]), min_size=1, max_size=5))
def test_an_offer_always_quotes_the_cv(spelt):
    evidence = judged(" ".join(spelt))
    assert not evidence.is_likely or (evidence.line and evidence.line in PLUMBER)


@pytest.mark.parametrize(
    ("line", "wording"),
    [
        ("Registro de asientos en A3con para 30 clientes", "asientos contables"),
        ("Gestión de cobros y pagos y remesas SEPA", "pago a proveedores"),
        ("Gestión de cobros y pagos y remesas SEPA", "registro de cobranzas"),
        ("Limpieza y validación de datos de un millón de clientes", "preparación de datos"),
        ("Automaticé con Python el informe mensual de ventas", "report automation"),
        ("Modelo de previsión de demanda con scikit-learn", "predictive models"),
        ("Análisis diario con Power BI, Python y SQL", "herramientas de análisis de datos"),
        ("Make assignments for 8 RNs on nights and precepted 10 new graduates", "delegation"),
    ],
)
def test_a_deed_in_the_trades_own_words_is_not_asked_cold(line, wording):
    cv = f"Ana Ejemplo\n\nEXPERIENCIA\nAnalista | Orbe\n2018 - 2024\n- {line}"
    evidence = judged(wording, cv)
    assert evidence.covers or evidence.is_likely
    assert evidence.line == line


def test_a_cv_shows_the_language_that_it_is_written_in_but_no_level():
    lexicon, read = bundled_lexicon(), read_text(PLUMBER)
    profile, spanish = Profile(read.text, read.resume, lexicon), lexicon.find("español").concept
    assert profile.evidence_for("español", spanish).covers
    assert not profile.evidence_for("español", spanish, Level.C2).covers
    assert not judged("inglés").covers


def test_a_level_above_the_one_that_the_cv_states_is_asked_and_never_offered():
    lexicon = bundled_lexicon()
    read = read_text(
        "Ana Ruiz\n\nEXPERIENCIA\nAdministrativa, Acme (2019 - 2024)\n"
        "- Hacía la facturación y los informes en Excel.\n\nOTROS\nExcel básico, Word"
    )
    profile, excel = Profile(read.text, read.resume, lexicon), lexicon.find("Excel").concept
    evidence = profile.evidence_for("Excel", excel, Level.ADVANCED)
    assert (evidence.covers, evidence.is_likely) == (False, False)
    assert "Excel básico" in evidence.line
    assert not profile.evidence_for("Word", lexicon.find("Word").concept, Level.ADVANCED).is_likely
