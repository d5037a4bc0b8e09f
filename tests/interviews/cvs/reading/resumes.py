"""A resume that uses every field, and the rules of JSON Resume's schema that ours could break."""

import re

DATES = {"startDate": "2019-03", "endDate": "2021"}
LINK = {"url": "https://example.com/a"}
ROLE = {"position": "Cajera", "summary": "Turno de tarde", "highlights": ["Arqueo"]} | DATES | LINK
FULL_RESUME = {
    "basics": {
        "name": "Ana Ruiz",
        "label": "Cajera",
        "email": "ana@example.com",
        "phone": "612 345 678",
        "summary": "Diez años de caja.\nY de almacén.",
        "location": {"address": "Mayor 1", "postalCode": "27001", "city": "Lugo"},
        "profiles": [{"network": "Mastodon", "username": "ana"}],
        **LINK,
    },
    "work": [ROLE | {"name": "Dia", "location": "Lugo", "description": "Supermercado"}],
    "volunteer": [ROLE | {"organization": "Banco de Alimentos"}],
    "education": [
        {"studyType": "FP", "area": "Comercio", "institution": "IES Muralla", "score": "8"}
        | {"courses": ["1. Marketing"], **DATES, **LINK}
    ],
    "skills": [{"name": "Ofimática", "level": "4 de 5", "keywords": ["Excel", "Word"]}],
    "languages": [{"language": "Inglés", "fluency": "B2 (Cambridge)"}],
    "certificates": [{"name": "Carretilla", "issuer": "Femxa", "date": "2020", **LINK}],
    "projects": [
        {"name": "Huerto", "entity": "Barrio", "type": "Social", "description": "Urbano"}
        | {"roles": ["Tesorera"], "keywords": ["Riego, poda"], "highlights": ["Cuentas"], **DATES}
    ],
    "awards": [{"title": "Mención", "awarder": "Dia", "date": "2020-05", "summary": "Ventas"}],
    "publications": [{"name": "Guía", "publisher": "Revista", "releaseDate": "2018"}],
    "interests": [{"name": "Deporte", "keywords": ["Remo"]}],
    "references": [{"name": "Eva Sol", "reference": "Encargada"}],
    "meta": {"unplaced": ["Carné B"]},
}
_LISTS = {"highlights", "keywords", "courses", "roles", "unplaced"}
_PATTERNS = {
    **dict.fromkeys(("startDate", "endDate", "date", "releaseDate"), r"[12]\d{3}(-[01]\d)?"),
    "url": r"(?i)https?://[\w.~:/?#@!$&'()*+,;=%-]+",
    "email": r"[!-~]+@[\w.-]+",
}


def assert_valid(resume):
    assert resume.keys() <= FULL_RESUME.keys()
    basics = dict(resume.get("basics", {}))
    records = [basics.pop("location", {}), *basics.pop("profiles", []), basics]
    for section in resume.keys() - {"basics"}:
        records += [resume[section]] if section == "meta" else resume[section]
    for name, value in (field for record in records for field in record.items()):
        assert isinstance(value, list) == (name in _LISTS)
        for text in value if name in _LISTS else [value]:
            assert re.fullmatch(_PATTERNS.get(name, "[^\0\ud800-\udfff]+"), text, re.ASCII)
