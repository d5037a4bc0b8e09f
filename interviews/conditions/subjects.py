"""What a condition is about, in a form that is the same in any wording and any job.

A subject is a kind and its options, of which any will do: "years: marketing sales",
"permit: US", "shifts nights". Replies are stored under it. Their minimum is in whole years, so
the subject holds the months that are left over: 18 months are one of "years +6: welding".
"""

from collections.abc import Iterable

from interviews.coverage.circumstances import licences_named
from interviews.coverage.degrees import field_of
from interviews.coverage.posts import occupation_named
from interviews.coverage.sectors import sector_named
from interviews.postings.conditions.circumstances import circumstance_of
from interviews.postings.conditions.places import regions_in
from interviews.postings.conditions.subjects import (
    is_telling,
    names_the_post,
    odd_months,
    subjects_of,
    takes_students,
)
from interviews.postings.extraction.findings import ConditionKind
from interviews.postings.models import Condition
from skillmemory.language.folding import label_key, words
from skillmemory.language.inflection import singular
from skillmemory.language.sentences import Sentence
from skillmemory.language.tongues import language_of
from skillmemory.taxonomy.caching import per_lexicon
from skillmemory.taxonomy.lexicon import Lexicon
from skillmemory.taxonomy.mentions import find_mentions
from skillmemory.taxonomy.occupations import occupations_in


def subject_for(condition: Condition, lexicon: Lexicon) -> str:
    posting = condition.posting
    if condition.kind == ConditionKind.DEGREE:
        return _degree(lexicon, condition.text, condition.or_equivalent)
    if condition.kind in (ConditionKind.YEARS, ConditionKind.SECTOR):
        return _experience(lexicon, condition.kind, condition.text, posting.plain_heading)
    found = circumstance_of(condition.kind, condition.text)
    kind, places = f"{found.kind} {found.topic}".strip(), found.places
    if found.kind == ConditionKind.LICENCE:
        named = [licence.slug for licence in licences_named(condition.text, lexicon)]
        kind += f" {named[0] if named else _post(lexicon, posting.plain_heading)}"
    elif found.kind == ConditionKind.RESIDENCE and not places:
        # "Must live locally" is another place for each job.
        places = (label_key(posting.location) or label_key(str(posting) + posting.text[:40]),)
    elif found.kind == ConditionKind.PERMIT and not places:
        regions = regions_in(Sentence(posting.location, "en")).values()
        places = tuple(code.partition("-")[0] for code in regions) or (posting.language,)
    return _written(kind, places)


@per_lexicon(maxsize=4096)
def _degree(lexicon: Lexicon, text: str, or_equivalent: bool) -> str:
    named = [mention.concept.slug for mention in find_mentions(text, language_of(text), lexicon)]
    fields = sorted(named) or ["-".join(sorted(field_of(text)))]
    leeway = " under way" if takes_students(text) else " or equivalent" * or_equivalent
    return f"degree{leeway}: {' '.join(fields)}"


@per_lexicon(maxsize=4096)
def _experience(lexicon: Lexicon, kind: str, text: str, title: str) -> str:
    options = [_option(lexicon, subject) for subject in subjects_of(text)]
    if not options and (names_the_post(text) or occupations_in(lexicon, title)):
        options = [_post(lexicon, title)]
    months = odd_months(text) if kind == ConditionKind.YEARS else 0
    return _written(f"{kind} +{months}" if months else kind, options)


def _option(lexicon: Lexicon, subject: str) -> str:
    occupation, found = occupation_named(subject, lexicon), lexicon.find(subject)
    if occupation and any(label_key(t.text) == label_key(subject) for t in occupation.titles):
        return f"as-{occupation.slug}"
    if found:
        return found.concept.slug
    language = language_of(subject)
    spelt = (singular(word, language) for word in words(subject) if is_telling(word))
    return sector_named(subject) or "-".join(sorted(spelt)) or label_key(subject)


def _post(lexicon: Lexicon, title: str) -> str:
    own = occupations_in(lexicon, title)
    return f"as-{own[0].slug if own else label_key(title)}"


def _written(kind: str, options: Iterable[str]) -> str:
    return f"{kind}: {' '.join(sorted(set(options)))}".removesuffix(": ")
