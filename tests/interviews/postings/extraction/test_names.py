import pytest

from tests.interviews.postings.extraction.reading import asked, only, read, wanted


@pytest.mark.parametrize(
    ("posting", "names"),
    [
        ("C++, C# y .NET", ["C++", "C#", ".NET"]),
        ("Requirements: R&D, P&L, SQL.", ["R&D", "P&L", "SQL"]),
        ("Requisitos: C y C++.", ["C", "C++"]),
        (r"Requirements: C\\#, Node\\.js and ASP\\.NET", ["C#", "Node.js", "ASP.NET"]),
        (
            "Need A/B testing, PL/SQL, F#, Objective-C.",
            ["A/B testing", "PL/SQL", "F#", "Objective-C"],
        ),
    ],
)
def test_symbols_keep_skills_apart(posting, names):
    skills = read(posting).skills

    assert [skill.text for skill in skills] == names
    assert len({skill.concept for skill in skills} - {None}) == len(names)


@pytest.mark.parametrize(
    ("posting", "names"),
    [
        (
            "Experiencia en doma de halcones y herraje de caballos.",
            ["doma de halcones", "herraje de caballos"],
        ),
        ("Required: chainsaw maintenance, gem setting.", ["chainsaw maintenance", "gem setting"]),
        ("Requisitos: tanatopraxia, cría de reinas.", ["tanatopraxia", "cría de reinas"]),
        ("Se requiere experiencia en poda de almendros.", ["poda de almendros"]),
        ("Imprescindible experiencia en tallado a gubia.", ["tallado a gubia"]),
        (
            "Must have experience in thatching, dry stone walling.",
            ["thatching", "dry stone walling"],
        ),
        ("Looking for a farrier skilled in hot shoeing.", ["hot shoeing"]),
        ("Requirements:\n- Falconry\n- Raptor handling", ["Falconry", "Raptor handling"]),
        ("Experience in French polishing essential.", ["French polishing"]),
        ("Funciones: afinado y encordado de pianos.", ["afinado y encordado de pianos"]),
    ],
)
def test_a_trade_that_the_taxonomy_lacks_still_yields_its_requirements(posting, names):
    assert [(skill.text, skill.concept) for skill in read(posting).skills] == [
        (n, None) for n in names
    ]


@pytest.mark.parametrize(
    ("posting", "names"),
    [
        ("Se busca camarero con inglés y coctelería", ["inglés", "coctelería"]),
        ("Peluquera/o con experiencia en mechas y recogidos.", ["mechas", "recogidos"]),
        (
            "Line cook wanted. Knife skills and food safety are essential.",
            ["Knife skills", "food safety"],
        ),
        ("Se requiere tapicero con conocimientos de Excel.", ["Excel"]),
        ("We are hiring a Chef. Menu planning required.", ["Menu planning"]),
    ],
)
def test_a_posting_with_no_heading_yields_its_skills_but_not_its_job_title(posting, names):
    assert wanted(posting) == names


@pytest.mark.parametrize(
    ("posting", "name"),
    [
        ("Strong communication skills required.", "communication"),
        ("Sólidos conocimientos de contabilidad.", "contabilidad"),
        ("3+ years of hands-on experience with Docker.", "Docker"),
        ("Experiencia en labores de soldadura.", "soldadura"),
    ],
)
def test_a_name_has_no_wrapper(posting, name):
    assert only(posting).text == name


@pytest.mark.parametrize(
    "aside",
    [
        "You go above and beyond and react quickly.",
        "You will excel in a busy office.",
        "We move swiftly and spring into action.",
        "Word of mouth matters.",
        "Find us on Python Road.",
        "The job is in Patient Access, in Kansas City.",
        "Join us in Spring 2031.",
        "Dart players welcome!",
        "You get access to the building.",
        "Report to the leadership team.",
    ],
)
def test_everyday_words_are_not_products(aside):
    assert asked(f"{aside} Must know payroll.") == ["payroll"]


@pytest.mark.parametrize(
    ("posting", "names"),
    [
        ("We need someone who knows Go, Rust and R.", ["Go", "Rust", "R"]),
        ("Requirements: Java; Spring; Maven.", ["Java", "Spring", "Maven"]),
        ("Experience in Excel, Access and Visio is a must.", ["Excel", "Access", "Visio"]),
        ("manejo de excel y word", ["excel", "word"]),
        ("IMPRESCINDIBLE MANEJO DE EXCEL", ["EXCEL"]),
    ],
)
def test_the_same_words_are_products_where_products_are_asked_for(posting, names):
    assert wanted(posting) == names


@pytest.mark.parametrize(
    ("posting", "names"),
    [
        ("RequisitosManejo de ExcelInglés avanzadoOfrecemosClases de alemán", ["Excel", "Inglés"]),
        ("Requisitos:-Uso de Git-Docker-Linux", ["Git", "Docker", "Linux"]),
        ("Requirements1. Docker2. Linux", ["Docker", "Linux"]),
        ("SkillsSQLTableauPower BIPerksFree lunch", ["SQL", "Tableau", "Power BI"]),
        ("Requisitos: Liderazgo Negociación Excel avanzado", ["Liderazgo", "Negociación", "Excel"]),
    ],
)
def test_a_posting_that_lost_its_line_breaks_reads_the_same(posting, names):
    assert wanted(posting) == names


@pytest.mark.parametrize(
    ("posting", "kind"),
    [
        ("Requisitos: formalidad.", "trait"),
        ("Requisitos: liderazgo.", "interpersonal"),
        ("Grado en Economía.", "study"),
        ("Requisitos: carnet de cetrero.", "licence"),
        ("Experiencia con Holdara.", "tool"),
        ("Experiencia en doma de halcones.", "practice"),
    ],
)
def test_each_name_has_a_kind(posting, kind):
    assert only(posting).kind == kind


def test_prose_in_another_language_yields_no_fragments():
    assert wanted("Udaleko lanetan aritzeko langile bat behar dugu, euskaraz ondo dakiena") == []
