"""Tell a whole posting from a teaser."""

import re

from interviews.postings.hiring import phrases
from skillmemory.language.folding import words
from skillmemory.language.inflection import is_real_word

_FEWEST_WORDS = 40
_ENDING_LENGTH = 400
_DECORATION = ' \t\r\n\xa0*_>»›→▼"”'
_ELLIPSES = ("...", "…")
_LOOSE_ENDS = (",", "(")
_LAST_PLAIN_WORD = re.compile(r"(?<=\s)[^\W\d_]+$")
# The last few words, when they stand apart from any sentence as a link's do.
_LINK_LEAD = re.compile(r"(?:^|[\n.…!?|·\[(]|\s\s)\W*([^\W\d_][\w ]*)\W*$")


def looks_partial(text: str) -> bool:
    if len(text.split()) < _FEWEST_WORDS:
        return True
    ending = text.rstrip(_DECORATION)[-_ENDING_LENGTH:]
    return _trails_off(ending) or _ends_on_a_teaser(ending) or _stops_mid_sentence(ending)


def _trails_off(ending: str) -> bool:
    is_elided = ending.endswith((*_ELLIPSES, "[...]", "[…]"))
    return is_elided and not _ends_with(ending, "list_closers")


def _ends_on_a_teaser(ending: str) -> bool:
    """ "Show more" counts on its own, but not in "you will show more"."""
    link = _LINK_LEAD.search(ending)
    if link is None or ending.endswith((".", "!")):
        return False
    is_after_ellipsis = ending[: link.start(1)].rstrip().endswith(_ELLIPSES)
    said = words(link[1])
    return said in phrases("teasers") or (is_after_ellipsis and said in phrases("short_teasers"))


def _stops_mid_sentence(ending: str) -> bool:
    if ending.endswith(_LOOSE_ENDS):
        return True
    last = _LAST_PLAIN_WORD.search(ending)
    # A capital may be a name or a code, as in "permiso A" or "Los Angeles, LA".
    if last is None or not last[0].islower():
        return False
    is_prose = ". " in ending.rpartition("\n")[2].lstrip("0123456789. ")
    return _ends_with(ending, "dangling") or (is_prose and not is_real_word(last[0]))


def _ends_with(ending: str, cue_list: str) -> bool:
    said = words(ending)
    return any(said[-len(cue) :] == cue for cue in phrases(cue_list))
