"""How near a job is to the work that a person has done."""

from collections.abc import Callable
from enum import IntEnum

from interviews.cvs.models import CV
from skillmemory.taxonomy.caching import per_lexicon
from skillmemory.taxonomy.catalogue import current_lexicon
from skillmemory.taxonomy.lexicon import Lexicon, Occupation
from skillmemory.taxonomy.occupations import occupations_in


class Kinship(IntEnum):
    # The CV names no occupation that the taxonomy knows.
    UNKNOWN = 0
    NONE = 1
    SAME_FIELD = 2
    SAME_OCCUPATION = 3


def kinship_to(cv: CV | None) -> Callable[[str], Kinship]:
    """A function of a job's title."""
    lexicon, resume = current_lexicon(), cv.resume if cv else {}
    titles = [role.get("position", "") for role in resume.get("work", ())]
    titles.append(resume.get("basics", {}).get("label", ""))
    held = {occupation for title in titles for occupation in _occupations(lexicon, title)[:1]}
    fields = {occupation.field for occupation in held}

    def kinship(title: str) -> Kinship:
        if not held:
            return Kinship.UNKNOWN
        wanted = _occupations(lexicon, title)
        if held.intersection(wanted[:1]):
            return Kinship.SAME_OCCUPATION
        # "Accountant, Payroll Tax" is near an accountant, whichever is read as its occupation.
        is_near = any(occupation.field in fields for occupation in wanted)
        return Kinship.SAME_FIELD if is_near else Kinship.NONE

    return kinship


# Room for every title of a long list, which is read whole on each request.
@per_lexicon(maxsize=50_000)
def _occupations(lexicon: Lexicon, title: str) -> tuple[Occupation, ...]:
    return tuple(occupations_in(lexicon, title))
