"""Know a posting that the person already has, and keep the best of both copies."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from django.db.models import Case, Q, QuerySet, When

from accounts.models import User
from interviews.postings.arrivals import DIGESTS, PARTS, Arrival
from interviews.postings.completeness import looks_partial
from interviews.postings.models import Posting
from skillmemory.language.folding import spaced, words

Words = tuple[str, ...]

# Thousands of jobs may give one careers page as their link.
_MOST_COMPARED = 20
_LONGEST_TEASER_ENDING = 3
_FEWEST_WORDS_WITHHELD = 15
_SHARE_LEFT_BY_AN_EDIT = 0.8


@dataclass(frozen=True)
class Stored:
    """`has_new_text` tells the caller that the posting waits to be analysed."""

    posting: Posting
    is_new: bool
    has_new_text: bool


def store(
    owner: User, arrival: Arrival, *, is_sample: bool = False, is_pasted: bool = False
) -> Stored:
    """Call it under the owner's lock. It asks for no background work."""
    if copy := find_copy(owner, arrival, is_sample=is_sample):
        return Stored(copy, is_new=False, has_new_text=_merge(copy, arrival, is_pasted))
    stored = _unsaved(owner, arrival, is_sample)
    stored.posting.save()
    return stored


def store_all(owner: User, arrivals: Sequence[Arrival]) -> list[Stored]:
    """As `store` on each in turn, but those that resemble nothing are inserted together."""
    candidates = _candidates(owner, arrivals, is_sample=False).values_list("former_marks", *DIGESTS)
    taken = {digest for former, *digests in candidates for digest in (*former, *digests)}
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
        When(former_marks__contains=[arrival.digest], then=1),
        When(text_digest=arrival.text_digest, then=2),
        When(is_edited=True, then=3),
        default=4,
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


def rewrite(
    posting: Posting, changes: Mapping[str, object], also_known_as: Iterable[str] = ()
) -> None:
    """Save changes, and remember how it was before, so that the same row is still known."""
    marks = {posting.digest, *also_known_as} | _as_it_stands(posting).marks | _former_marks(posting)
    for name, value in changes.items():
        setattr(posting, name, value)
    if changes.keys() & {"title", "details"}:
        posting.read_facts()
    former = sorted(marks - _as_it_stands(posting).marks - {posting.digest})
    if changes or former != posting.former_marks:
        posting.former_marks = former
        posting.save(update_fields=[*changes, "former_marks", "facts"])


def _unsaved(owner: User, arrival: Arrival, is_sample: bool) -> Stored:
    posting = Posting(
        owner=owner,
        **arrival.fields,
        status=Posting.Status.PENDING if arrival.text else Posting.Status.NEEDS_TEXT,
        is_partial=bool(arrival.text) and looks_partial(arrival.text),
        is_text_edited=False,
        is_sample=is_sample,
        details=dict(arrival.details),
    )
    if not arrival.text:
        posting.read_facts()
    return Stored(posting, is_new=True, has_new_text=bool(arrival.text))


def _digests_of(arrival: Arrival) -> set[str]:
    return {getattr(arrival, name) for name in DIGESTS} - {""}


def _candidates(owner: User, arrivals: Sequence[Arrival], is_sample: bool) -> QuerySet[Posting]:
    def sharing(name: str) -> Q:
        return Q(**{f"{name}__in": {getattr(arrival, name) for arrival in arrivals} - {""}})

    may_differ = Q(is_partial=True) | Q(text_digest="") | Q(is_edited=True, is_text_edited=None)
    alike = sharing("digest") | sharing("text_digest") | sharing("link_digest")
    alike |= sharing("names_digest") & may_differ
    marks = [mark for each in arrivals for mark in _digests_of(each)]
    # The second part lets Postgres use the index of the few jobs that have any.
    alike |= Q(former_marks__overlap=marks) & ~Q(former_marks=[])
    return owner.postings.filter(alike, is_sample=is_sample).order_by()


def _as_it_stands(posting: Posting) -> Arrival:
    return Arrival(posting.text, posting.title, posting.company, posting.url)


def _former_marks(posting: Posting) -> set[str]:
    """Where the edits went unrecorded, its uploads still tell its first names and link."""
    marks = set(posting.former_marks)
    if posting.has_unknown_edits:
        for details in posting.batch_rows.values_list("title", "company", "url"):
            marks |= Arrival("", *details).marks
    return marks


def _is_copy(posting: Posting, arrival: Arrival) -> bool:
    if arrival.digest in (posting.digest, *posting.former_marks):
        return True
    former = _former_marks(posting)
    if not _names_agree(posting, arrival, former):
        return False
    if arrival.text and arrival.text_digest in (posting.text_digest, *former):
        return True
    if posting.url and arrival.url and arrival.link_digest not in (posting.link_digest, *former):
        return False
    ours, theirs = words(posting.text), arrival.text_words
    shorter, longer = sorted([ours, theirs], key=len)
    if posting.has_unknown_edits and replace(arrival, text="").digest in former:
        is_linked_teaser = bool(arrival.url) and looks_partial(arrival.text)
        if is_linked_teaser or _is_mostly_within(shorter, longer):
            return True
    if arrival.url and arrival.link_digest in (posting.link_digest, *former):
        return _is_within(shorter, longer) or _is_teaser(shorter, longer)
    return bool(theirs) and _is_teaser(ours, theirs)


def _core(teaser: Words) -> Words:
    """It may end in half a word, or in "Show more"."""
    return teaser[: max(len(teaser) - _LONGEST_TEASER_ENDING, (len(teaser) + 1) // 2)]


def _is_teaser(part: Words, whole: Words) -> bool:
    is_much_longer = len(whole) >= len(part) + max(len(part) // 2, _FEWEST_WORDS_WITHHELD)
    return not part or (is_much_longer and _is_within(_core(part), whole))


def _is_within(part: Words, whole: Words) -> bool:
    return not part or spaced(part) in spaced(whole)


def _is_mostly_within(part: Words, whole: Words) -> bool:
    return (Counter(part) & Counter(whole)).total() >= _SHARE_LEFT_BY_AN_EDIT * len(part)


def _names_agree(posting: Posting, arrival: Arrival, former: set[str]) -> bool:
    ours = _as_it_stands(posting)
    pairs = ((ours.mark_of(part), arrival.mark_of(part)) for part in ("title", "company"))
    if all(not here or theirs in ("", here, *former) for here, theirs in pairs):
        return True
    return _came_nameless(posting)


def _came_nameless(posting: Posting) -> bool:
    """Then its title and company were only guessed from its text."""
    return bool(posting.text) and posting.digest == Arrival(posting.text).digest


def _completes(posting: Posting, arrival: Arrival, is_pasted: bool) -> bool:
    """Whether a longer text, and no known former one, may replace a text that the person wrote."""
    ours, theirs = words(posting.text), arrival.text_words
    if is_pasted:
        return _is_within(ours, theirs) or _is_teaser(ours, theirs)
    may_be_a_repeat = posting.has_unknown_edits and posting.batch_rows.exists()
    is_its_beginning = theirs[: len(core := _core(ours))] == core
    return is_its_beginning and looks_partial(posting.text) and not may_be_a_repeat


def _merge(posting: Posting, arrival: Arrival, is_pasted: bool) -> bool:
    """It only adds: the person's own text stays, and so does the lack of what they took out."""
    former, ours = _former_marks(posting), _as_it_stands(posting)
    known = {part: "" for part in PARTS if arrival.mark_of(part) in former}
    news = replace(arrival, details={}, **known)
    is_own_text = bool(ours.text) and (posting.is_text_edited or posting.has_unknown_edits)
    is_longer = news.text_digest != posting.text_digest and len(news.text) > len(ours.text)
    has_more_text = is_longer and (not is_own_text or _completes(posting, news, is_pasted))
    are_guesses = _came_nameless(posting) and not posting.has_unknown_edits
    first, second = (news, ours) if are_guesses else (ours, news)
    merged = Arrival(
        news.text if has_more_text else ours.text,
        first.title or second.title,
        first.company or second.company,
        ours.url or news.url,
    )
    changes: dict[str, object] = {}
    if merged != ours:
        changes |= merged.fields
        if posting.owner.postings.filter(digest=merged.digest).exclude(pk=posting.pk).exists():
            del changes["digest"]
    if arrival.details.keys() - posting.details.keys():
        changes["details"] = {**arrival.details, **posting.details}
    if has_more_text:
        changes |= {"status": Posting.Status.PENDING, "problem": "", "is_text_edited": False}
    rewrite(posting, changes, also_known_as=arrival.marks)
    return has_more_text
