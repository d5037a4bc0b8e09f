"""Know a posting that the person already has, and keep the best of both copies."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Case, Q, QuerySet, When

from accounts.models import User
from interviews.postings.arrivals import DIGESTS, Arrival
from interviews.postings.completeness import looks_partial
from interviews.postings.models import Posting
from skillmemory.language.folding import words

Words = tuple[str, ...]

# Thousands of jobs may give one careers page as their link.
_MOST_COMPARED = 20
_LONGEST_TEASER_ENDING = 3
_FEWEST_WORDS_WITHHELD = 15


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
    candidates = _candidates(owner, arrivals, is_sample=False).values_list(*DIGESTS)
    taken = {digest for digests in candidates for digest in digests}
    fresh: dict[int, Stored] = {}
    for place, arrival in enumerate(arrivals):
        if taken.isdisjoint(_digests_of(arrival)):
            fresh[place] = _unsaved(owner, arrival, is_sample=False)
        taken |= _digests_of(arrival)
    Posting.objects.bulk_create(stored.posting for stored in fresh.values())
    return [fresh.get(place) or store(owner, arrival) for place, arrival in enumerate(arrivals)]


def find_copy(owner: User, arrival: Arrival, *, is_sample: bool = False) -> Posting | None:
    """One text under two titles is two jobs, and so are two texts at one address."""
    likeness = Case(
        When(digest=arrival.digest, then=0),
        When(text_digest=arrival.text_digest, then=1),
        default=2,
    )
    candidates = _candidates(owner, [arrival], is_sample).order_by(likeness, "-pk")
    return next((p for p in candidates[:_MOST_COMPARED] if _is_copy(p, arrival)), None)


def twin_of(posting: Posting) -> Posting | None:
    """Another job with the same text, as a link that was fetched later may turn out to have."""
    if not (posting.url and posting.text):
        return None
    same = posting.owner.postings.filter(
        text_digest=posting.text_digest,
        title=posting.title,
        company=posting.company,
        is_sample=posting.is_sample,
    )
    return same.exclude(pk=posting.pk).first()


def _unsaved(owner: User, arrival: Arrival, is_sample: bool) -> Stored:
    posting = Posting(
        owner=owner,
        **arrival.fields,
        status=Posting.Status.PENDING if arrival.text else Posting.Status.NEEDS_TEXT,
        is_partial=bool(arrival.text) and looks_partial(arrival.text),
        is_sample=is_sample,
    )
    return Stored(posting, is_new=True, has_new_text=bool(arrival.text))


def _digests_of(arrival: Arrival) -> set[str]:
    return {getattr(arrival, name) for name in DIGESTS} - {""}


def _candidates(owner: User, arrivals: Sequence[Arrival], is_sample: bool) -> QuerySet[Posting]:
    def sharing(name: str) -> Q:
        return Q(**{f"{name}__in": {getattr(arrival, name) for arrival in arrivals} - {""}})

    is_incomplete = Q(is_partial=True) | Q(text_digest="")
    alike = sharing("digest") | sharing("text_digest") | sharing("link_digest")
    alike |= sharing("names_digest") & is_incomplete
    return owner.postings.filter(alike, is_sample=is_sample).order_by()


def _is_copy(posting: Posting, arrival: Arrival) -> bool:
    if posting.digest == arrival.digest:
        return True
    if not _names_agree(posting, arrival):
        return False
    if arrival.text and posting.text_digest == arrival.text_digest:
        return True
    ours, theirs = words(posting.text), arrival.text_words
    if posting.url and arrival.url:
        shorter, longer = sorted([ours, theirs], key=len)
        is_alike = _is_within(shorter, longer) or _is_teaser(shorter, longer)
        return posting.link_digest == arrival.link_digest and is_alike
    return bool(theirs) and _is_teaser(ours, theirs)


def _is_teaser(part: Words, whole: Words) -> bool:
    """It may end in half a word, or in "Show more"."""
    core = part[: max(len(part) - _LONGEST_TEASER_ENDING, (len(part) + 1) // 2)]
    is_much_longer = len(whole) >= len(part) + max(len(part) // 2, _FEWEST_WORDS_WITHHELD)
    return not part or (is_much_longer and _is_within(core, whole))


def _is_within(part: Words, whole: Words) -> bool:
    return not part or f" {' '.join(part)} " in f" {' '.join(whole)} "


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
