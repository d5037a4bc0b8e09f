"""Know a posting that the person already has, and keep the best of both copies."""

from dataclasses import dataclass

from django.db.models import Q

from accounts.models import User
from interviews.postings.arrivals import Arrival
from interviews.postings.models import Posting
from skillmemory.language.folding import words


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
    status = Posting.Status.PENDING if arrival.text else Posting.Status.NEEDS_TEXT
    posting = owner.postings.create(**arrival.fields, status=status, is_sample=is_sample)
    return Stored(posting, is_new=True, has_new_text=bool(arrival.text))


def find_copy(owner: User, arrival: Arrival, *, is_sample: bool = False) -> Posting | None:
    """One text under two titles is two jobs, and so are two texts at one address."""
    bare = Arrival("", arrival.title, arrival.company)
    alike = Q(digest__in=[arrival.digest, bare.digest])
    if arrival.text:
        alike |= Q(text_digest=arrival.text_digest)
    if arrival.url:
        alike |= Q(url=arrival.url) & ~Q(url="")
    candidates = sorted(
        owner.postings.filter(alike, is_sample=is_sample).order_by(),
        key=lambda posting: (posting.digest != arrival.digest, not posting.text, posting.pk),
    )
    return next((posting for posting in candidates if _is_copy(posting, arrival)), None)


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
