from collections.abc import Sequence
from typing import Any

from django import forms
from django.core.exceptions import BadRequest
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from accounts.languages import current_language
from skillmemory.language.bullets import cv_line
from skillmemory.language.folding import mentions
from skillmemory.language.levels import CEFR_LEVELS, GENERAL_LEVELS, Level
from skillmemory.models import Answer, Role, Setting, Stance
from skillmemory.playbooks import playbook
from skillmemory.statements import Statement
from skillmemory.taxonomy.kinds import Kind


def saved_message(answer: Answer) -> str:
    if answer.latest.stance == Stance.YES:
        return str(_("Saved. It will be filled in whenever a job asks for this skill."))
    return str(_("Saved. Jobs that ask for this will show your answer, and no CV will claim it."))


class TypedText(forms.CharField):
    """Leaves every check to `Statement.checked`, so that no text is refused before it is kept."""

    def __init__(self) -> None:
        super().__init__(required=False, strip=False)
        self.validators.clear()


class StatementForm(forms.Form):
    """The box that a person answers in, in an interview and in My skills."""

    stance = forms.ChoiceField(choices=Stance.choices, required=False)
    text = TypedText()
    level = forms.ChoiceField(label=_("Level"), choices=Level.choices, required=False)
    where = forms.CharField(label=_("Where?"), widget=forms.Select, required=False)
    base = forms.IntegerField(widget=forms.HiddenInput, required=False)

    def __init__(
        self, *args: Any, roles: Sequence[Role], kind: str = Kind.PRACTICE, **kwargs: Any
    ) -> None:
        super().__init__(*args, **kwargs)
        self.kind = kind
        self.playbook = playbook(kind, current_language())
        self.roles = {str(role.pk): role for role in roles}

    @classmethod
    def showing(cls, statement: Statement, base: int | None, **kwargs: Any) -> "StatementForm":
        where = statement.role_id if statement.setting == Setting.ROLE else statement.setting
        return cls(initial={**statement.fields(), "where": where or "", "base": base}, **kwargs)

    @classmethod
    def posted(cls, data: QueryDict, **kwargs: Any) -> "StatementForm":
        """Nothing that a person types makes it invalid, so an invalid one is a bad request."""
        form = cls(data, **kwargs)
        if not form.is_valid():
            raise BadRequest
        return form

    def rebased_on(self, answer: Answer | None) -> "StatementForm":
        """The same words, ready to be saved over the answer that they clashed with."""
        base = answer.current_id if answer else None
        roles = list(self.roles.values())
        return self.showing(self.statement(), base, roles=roles, kind=self.kind)

    def statement(self) -> Statement:
        data = self.cleaned_data
        role = self.roles.get(data["where"])
        elsewhere = data["where"] if data["where"] in (Setting.PROJECT, Setting.COURSE) else ""
        return Statement(
            data["stance"],
            data["text"],
            data["level"],
            setting=Setting.ROLE if role else elsewhere,
            role_id=role.pk if role else None,
        )

    @property
    def stances(self) -> list[tuple[str, str]]:
        return [(stance, getattr(self.playbook, stance)) for stance in Stance.values]

    @property
    def places(self) -> list[tuple[str, object]]:
        elsewhere = [
            (setting.value, setting.label) for setting in (Setting.PROJECT, Setting.COURSE)
        ]
        return [*self.roles.items(), *elsewhere, ("", _("Nowhere in particular"))]

    @property
    def has_levels(self) -> bool:
        """A licence is held or it is not."""
        return self.kind != Kind.LICENCE or bool(self["level"].value())

    @property
    def levels(self) -> list[tuple[str, object]]:
        offered = [*GENERAL_LEVELS]
        if self.kind == Kind.LANGUAGE or self["level"].value() in (*CEFR_LEVELS, Level.NATIVE):
            offered += [*CEFR_LEVELS, Level.NATIVE]
        return [("", _("Not stated")), *((level.value, level.label) for level in offered)]

    @property
    def cv_line(self) -> str:
        if self["stance"].value() in (Stance.LEARNING, Stance.NO):
            return ""
        role = self.roles.get(str(self["where"].value()))
        return cv_line(self["text"].value() or "", role.employer_name if role else "")

    @property
    def other_employer(self) -> str:
        """An employer of the person's that the story names, while "Where?" says another."""
        chosen, text = self.roles.get(str(self["where"].value())), self["text"].value() or ""
        if chosen is None or mentions(text, chosen.employer_name):
            return ""
        named = (role.employer_name for role in self.roles.values())
        return next((name for name in named if mentions(text, name)), "")
