"""What the people of the benchmark bring: public CVs and postings, and stories made up for them."""

import random
from contextlib import suppress
from pathlib import Path

from interviews.postings.files import PostingRow, UnreadablePostings, read_postings

PASSWORD = "olive-ladder-42"
SHORTEST_POSTING = 600

_STORIES = {
    "en": (
        "I used {skill} every week for {months} months, and cut our backlog by {percent}%.",
        "I taught {skill} to {people} new colleagues, and wrote the guide that we still use.",
        "When a client was about to leave, I took charge of {skill} for {months} months. "
        "Complaints fell by {percent}% and they renewed.",
    ),
    "es": (
        "Trabajé con {skill} durante {months} meses y reduje los errores un {percent} %.",
        "Formé a {people} compañeros en {skill} y escribí la guía que el equipo sigue usando.",
        "En plena campaña me encargué de {skill} durante {months} meses. "
        "Las quejas bajaron un {percent} % y cumplimos todos los plazos.",
    ),
}


def email_of(number: int) -> str:
    return f"person{number}@example.com"


def language_of(number: int) -> str:
    return ("en", "es")[number % 2]


def story(skill: str, language: str, chance: random.Random) -> str:
    figures = {name: chance.randint(2, 40) for name in ("months", "percent", "people")}
    return chance.choice(_STORIES[language]).format(skill=skill, **figures)


def cv_files(data: Path) -> list[Path]:
    return sorted(path for path in (data / "cvs").rglob("*") if path.suffix in (".pdf", ".docx"))


def postings_in(data: Path, language: str) -> list[PostingRow]:
    rows: list[PostingRow] = []
    for path in sorted((data / "postings").glob(f"{language}_*")):
        with suppress(UnreadablePostings):
            rows += read_postings(path.read_bytes(), path.name)
    return list({row.text: row for row in rows if len(row.text) >= SHORTEST_POSTING}.values())
