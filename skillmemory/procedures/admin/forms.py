from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from skillmemory.language.typed import one_line
from skillmemory.playbooks import Playbook, bundled_playbook, playbook
from skillmemory.procedures.curating import fields_of

MOST_QUESTIONS = 6
LONGEST_SENTENCE = 240
LONGEST_BUTTON = 30
_SKILL = "{skill}"


class Wording(forms.CharField):
    """One line of text, in which only a question may hold `{skill}`."""

    def __init__(
        self,
        label: StrOrPromise,
        longest: int = LONGEST_SENTENCE,
        *,
        is_question: bool = False,
        rows: int = 2,
        **options: Any,
    ) -> None:
        widget = forms.Textarea({"rows": rows}) if rows else forms.TextInput()
        super().__init__(label=label, widget=widget, **options)
        self.longest, self.is_question = longest, is_question

    def clean(self, value: Any) -> Any:
        return self.checked(one_line(super().clean(value)))

    def checked(self, text: str) -> str:
        if len(text) > self.longest:
            message = _("Use %(limit)d characters at most; this has %(count)d.")
            raise forms.ValidationError(message % {"limit": self.longest, "count": len(text)})
        if {"{", "}"} & set(text.replace(_SKILL, "") if self.is_question else text):
            message = _("Braces can only be used as {skill}, in a question or a follow-up.")
            raise forms.ValidationError(message)
        return text


class Questions(Wording):
    def clean(self, value: Any) -> list[str]:
        lines = map(one_line, forms.CharField.clean(self, value).splitlines())
        questions = [self.checked(line) for line in dict.fromkeys(lines) if line]
        if len(questions) > MOST_QUESTIONS:
            raise forms.ValidationError(_("List %(limit)d at most.") % {"limit": MOST_QUESTIONS})
        if not all(_SKILL in question for question in questions):
            raise forms.ValidationError(_("Each question must hold {skill}, where the name goes."))
        return questions


class PlaybookForm(forms.Form):
    """One language of a playbook."""

    questions = Questions(_("Questions, one to a line"), is_question=True, rows=5)
    good_answer = Wording(_("What a good answer holds"))
    where = Wording(_("Follow-up if it does not say where"), is_question=True, required=False)
    action = Wording(
        _("Follow-up if it does not say what they did"), is_question=True, required=False
    )
    result = Wording(_("Follow-up if it gives no result"), is_question=True, required=False)
    yes = Wording(_("Button for yes"), LONGEST_BUTTON, rows=0)
    learning = Wording(_("Button for learning"), LONGEST_BUTTON, rows=0)
    no = Wording(_("Button for no"), LONGEST_BUTTON, rows=0)

    def __init__(self, data: Any, kind: str, language: str) -> None:
        self.language, self._stored = language, playbook(kind, language)
        initial, default = _as_text(self._stored), _as_text(bundled_playbook(kind, language))
        super().__init__(data, prefix=language, initial=initial, use_required_attribute=False)
        for name, field in self.fields.items():
            field.widget.attrs["lang"] = language
            if initial[name] != default[name]:
                field.help_text = _("Default: %(text)s") % {"text": default[name] or "—"}

    @property
    def book(self) -> Playbook:
        """As typed where that is valid, and otherwise as stored."""
        return self._stored.with_changes(self.cleaned_data if self.is_valid() else {})

    def clean(self) -> None:
        buttons = [self.cleaned_data.get(name) for name in ("yes", "learning", "no")]
        if all(buttons) and len(set(buttons)) < len(buttons):
            self.add_error("no", _("The three buttons must differ."))

    def require_like(self, other: "PlaybookForm") -> None:
        """A follow-up is asked in both languages or in neither."""
        for name, text in list(self.cleaned_data.items()):
            if not text and other.cleaned_data.get(name):
                self.add_error(name, _("Write this follow-up in both languages, or in neither."))


def _as_text(book: Playbook) -> dict[str, str]:
    return fields_of(book) | {"questions": "\n".join(book.questions)}
