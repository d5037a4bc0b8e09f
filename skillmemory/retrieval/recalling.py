"""Answer a request in plain words from every layer of one person's memory."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import chain, islice

from accounts.models import User
from skillmemory.language.typed import one_line
from skillmemory.packing import pack
from skillmemory.retrieval.explaining import explained
from skillmemory.retrieval.memories import memories_of
from skillmemory.retrieval.notes import Note, asks_only_for_notes, notes_of
from skillmemory.retrieval.ranking import Candidate, candidates_for
from skillmemory.retrieval.recaps import recaps_of
from skillmemory.retrieval.recollections import Layer, Recollection
from skillmemory.retrieval.requests import Request, read_request
from skillmemory.retrieval.subjects import subjects_of
from skillmemory.taxonomy.identity import Identifier

MAX_REQUEST_LENGTH = 1000


@dataclass(frozen=True)
class Findings:
    request: Request
    candidates: Sequence[Candidate]
    notes: Sequence[Note]


def recall(
    owner: User,
    request: str,
    *,
    is_sample: bool = False,
    layers: Collection[str] | None = None,
    limit: int = 10,
) -> list[Recollection]:
    """Confirmed answers, the best first, and then notes. Empty if nothing is likely enough."""
    found = look_for(owner, request, is_sample=is_sample)
    wants_notes = bool(found.notes) and asks_only_for_notes(found.request)
    kept = (c for c in found.candidates if (c.is_sure if wants_notes else c.is_recalled))
    recollections = chain(
        (explained(candidate, found.request) for candidate in kept),
        (note.recollection for note in found.notes),
    )
    wanted = Layer.values if layers is None else layers
    return list(islice((r for r in recollections if r.layer in wanted), limit))


def within_budget(found: Sequence[Recollection], tokens: int) -> list[Recollection]:
    """The best of those whose texts fit, each one whole."""
    fitting = Counter(pack("", budget=tokens, memories=[r.text for r in found]).memories)
    kept = []
    for recollection in found:
        if fitting[recollection.text]:
            fitting[recollection.text] -= 1
            kept.append(recollection)
    return kept


def look_for(owner: User, text: str, *, is_sample: bool = False) -> Findings:
    """All that recall considers, before the floor."""
    identifier = Identifier(owner)
    memories = memories_of(owner, identifier.lexicon, is_sample=is_sample)
    notes = [*notes_of(owner, is_sample=is_sample), *recaps_of(owner, is_sample=is_sample)]
    companies = set().union(*(m.companies for m in memories), *(n.companies for n in notes))
    request = read_request(one_line(text)[:MAX_REQUEST_LENGTH], companies)
    subjects = subjects_of(request, identifier)
    return Findings(
        request,
        candidates_for(request, subjects, memories, identifier.lexicon),
        [note for note in notes if note.answers(request, subjects)],
    )
