"""Tidy a chatty answer into a CV line, by rule. Words are only ever removed."""

import re

_ASSENT = re.compile(
    r"^(?:(?:yes|yeah|yep|sure|of course|well|so|s[ií](?=[,.!])|sí|claro|bueno|pues|por supuesto)"
    r"(?:, I (?:have|did|do))?[,.!:;]+\s*)+",
    re.IGNORECASE,
)
_SUBJECT = re.compile(r"^(?:I(?:['’]ve| have(?= \w+(?:ed|en|lt|de|ne)\b))?|[Yy]o)\s+(?:also\s+)?")
_NEEDS_ITS_SUBJECT = re.compile(r"(?:am|was|have|had|can|do|did|don['’]t|never)\b")
_AT = r"(?:when I (?:was|worked) at|while (?:working )?at|cuando (?:trabajaba|estaba) en|at|in|en)"


def cv_line(answer: str, employer: str = "") -> str:
    line = _ASSENT.sub("", " ".join(answer.split()))
    if employer:
        at_employer = rf"{_AT} {re.escape(employer)}"
        line = re.sub(rf"^{at_employer}(?:,\s*|\s+)", "", line, flags=re.IGNORECASE)
        line = re.sub(rf"\s+{at_employer}(?=[,.;]|$)", "", line, count=1, flags=re.IGNORECASE)
    without_subject = _SUBJECT.sub("", line)
    if not _NEEDS_ITS_SUBJECT.match(without_subject):
        line = without_subject
    first_word = line.partition(" ")[0]
    return line[:1].upper() + line[1:] if first_word.islower() else line
