"""Know a posting that the person already has, and keep the best of both copies."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Q, QuerySet

from accounts.models import User
from interviews.postings.arrivals import Arrival
from interviews.postings.models import Posting
from skillmemory.language.folding import words

_MARKS = ("digest", "text_digest", "url")


@dataclass(frozen=True)
class Stored:
    """`has_new_text` tells the caller that the posting waits to be analysed."""

    posting: Posting
    is_new: bool
    has_new_text: bool


def store(owner: User, arrival: Arrival, *, is_sample: bool = False) -> Stored:
    """Call it under the owner's lock. It asks for no background work."""
    if copy := find_copy(owner, arrival, is_sample=is_sample):
        return Stored(copy, is_new=False, has_new_text=_merge(copy, arrival))
    stored = _unsaved(owner, arrival, is_sample)
    stored.posting.save()
    return stored


def store_all(owner: User, arrivals: Sequence[Arrival]) -> list[Stored]:
    """As `store` on each in turn, but those that resemble nothing are inserted together."""
    candidates = _candidates(owner, arrivals, is_sample=False).values_list(*_MARKS)
    taken = {mark for marks in candidates for mark in marks}
    fresh: dict[int, Stored] = {}
    for place, arrival in enumerate(arrivals):
        if taken.isdisjoint(_marks_sought(arrival)):
            fresh[place] = _unsaved(owner, arrival, is_sample=False)
        taken.update(getattr(arrival, name) for name in _MARKS)
    Posting.objects.bulk_create(stored.posting for stored in fresh.values())
    return [fresh.get(place) or store(owner, arrival) for place, arrival in enumerate(arrivals)]


def find_copy(owner: User, arrival: Arrival, *, is_sample: bool = False) -> Posting | None:
    """One text under two titles is two jobs, and so are two texts at one address."""
    candidates = sorted(
        _candidates(owner, [arrival], is_sample),
        key=lambda posting: (posting.digest != arrival.digest, not posting.text, posting.pk),
    )
    return next((posting for posting in candidates if _is_copy(posting, arrival)), None)


def _unsaved(owner: User, arrival: Arrival, is_sample: bool) -> Stored:
    status = Posting.Status.PENDING if arrival.text else Posting.Status.NEEDS_TEXT
    posting = Posting(owner=owner, **arrival.fields, status=status, is_sample=is_sample)
    return Stored(posting, is_new=True, has_new_text=bool(arrival.text))


def _marks_sought(arrival: Arrival) -> set[str]:
    """A copy has one of these among its `_MARKS`. An earlier one may have had only its names."""
    names_alone = Arrival("", arrival.title, arrival.company)
    return {arrival.digest, names_alone.digest, arrival.text_digest, arrival.url} - {""}


def _candidates(owner: User, arrivals: Sequence[Arrival], is_sample: bool) -> QuerySet[Posting]:
    sought = {mark for arrival in arrivals for mark in _marks_sought(arrival)}
    links = {arrival.url for arrival in arrivals} - {""}
    digests = sought - links
    alike = Q(digest__in=digests) | Q(text_digest__in=digests) | (Q(url__in=links) & ~Q(url=""))
    return owner.postings.filter(alike, is_sample=is_sample).order_by()


def _is_copy(posting: Posting, arrival: Arrival) -> bool:
    if posting.digest == arrival.digest:
        return True
    if not _names_agree(posting, arrival):
        return False
    shorter, longer = sorted([words(posting.text), arrival.text_words], key=len)
    # A teaser may stop in the middle of its last word.
    return shorter[:-1] == longer[: len(shorter[:-1])] and _ends_agree(shorter, longer)


def _ends_agree(shorter: tuple[str, ...], longer: tuple[str, ...]) -> bool:
    return not shorter or longer[len(shorter) - 1].startswith(shorter[-1])


def _names_agree(posting: Posting, arrival: Arrival) -> bool:
    pairs = ((posting.title, arrival.title), (posting.company, arrival.company))
    if all(not ours or not theirs or words(ours) == words(theirs) for ours, theirs in pairs):
        return True
    return _came_nameless(posting)


def _came_nameless(posting: Posting) -> bool:
    """Then its title and company were only guessed from its text."""
    return bool(posting.text) and posting.digest == Arrival(posting.text).digest


def _merge(posting: Posting, arrival: Arrival) -> bool:
    has_more_text = arrival.text_digest != posting.text_digest and len(arrival.text) > len(
        posting.text
    )
    ours = Arrival(posting.text, posting.title, posting.company, posting.url)
    first, second = (arrival, ours) if _came_nameless(posting) else (ours, arrival)
    merged = Arrival(
        arrival.text if has_more_text else posting.text,
        first.title or second.title,
        first.company or second.company,
        posting.url or arrival.url,
    )
    if merged == ours:
        return False
    changes = merged.fields
    if posting.owner.postings.filter(digest=merged.digest).exclude(pk=posting.pk).exists():
        del changes["digest"]
    if has_more_text:
        changes |= {"status": Posting.Status.PENDING, "problem": ""}
    for name, value in changes.items():
        setattr(posting, name, value)
    posting.save(update_fields=list(changes))
    return has_more_text
