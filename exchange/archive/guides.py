"""The parts of an export that are prose: the README, and an Agent Skill over the answers."""

from collections.abc import Iterator
from importlib.resources import files

from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.languages import current_language
from accounts.models import User
from skillmemory.language.typed import one_line
from skillmemory.models import Answer, Stance
from skillmemory.procedures.preferences import describe, preferences_of
from skillmemory.recall import answers_by_skill


def for_owner(owner: User) -> dict[str, str]:
    """By path. SKILL.md holds nothing that anyone typed, so nothing typed can instruct from it."""
    texts = files(__package__) / "texts" / current_language()[:2]
    preferences = describe(preferences_of(owner))
    return {
        "README.md": (texts / "README.md").read_text("utf-8"),
        "skill-memory/SKILL.md": (texts / "SKILL.md").read_text("utf-8"),
        "skill-memory/references/answers.md": "\n\n".join(_answers(owner)) + "\n",
        "skill-memory/references/preferences.md": f"# {_('CV preferences')}\n\n"
        + "".join(f"- {line}\n" for line in preferences),
    }


def _answers(owner: User) -> Iterator[str]:
    answers = sorted(answers_by_skill(owner).values(), key=lambda a: a.skill.name.casefold())
    yield f"# {_('Answers')}"
    for stance in Stance:
        if alike := [answer for answer in answers if answer.latest.stance == stance]:
            yield f"## {stance.label}"
            for answer in alike:
                yield from _entry(answer)


def _entry(answer: Answer) -> Iterator[str]:
    said = answer.latest
    names = (answer.skill.name, answer.skill.name_en, answer.skill.name_es, answer.wording)
    day = timezone.localdate(answer.updated_at).isoformat()
    facts = (said.get_stance_display(), said.get_level_display(), said.where, day)
    yield f"### {' / '.join(dict.fromkeys(map(one_line, names)))}"
    yield one_line(" · ".join(filter(None, facts)))
    yield from _quoted(said.text)
    if said.ceiling:
        yield f"{said.get_ceiling_display()}: {said.get_ceiling_stance_display()}"
        yield from _quoted(said.ceiling_text)


def _quoted(text: str) -> Iterator[str]:
    if text:
        yield "\n".join(f"> {line}".rstrip() for line in text.splitlines())
