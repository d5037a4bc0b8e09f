"""Keep the taxonomy's mentions that a posting can mean.

Inflection lets "led a team" find team leadership. In a posting it would also let "our leadership
team" and "reports to the project manager" find skills, which they do not ask for.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from interviews.postings.extraction.roles import Role
from interviews.postings.extraction.vocabulary import Cue, Grammar
from skillmemory.language.folding import fold, label_key, words
from skillmemory.language.inflection import singular, stem
from skillmemory.language.vocabulary import Phrase
from skillmemory.taxonomy.kinds import Kind
from skillmemory.taxonomy.lexicon import Concept, Lexicon, Name
from skillmemory.taxonomy.mentions import Mention

_LONGEST_INITIALS = 3
_NEXT_WORD = re.compile(r" \w+")


def is_credible(mention: Mention, text: str, grammar: Grammar) -> bool:
    written = text[mention.start : mention.end]
    spelt, label = words(written), words(mention.name.text)
    if is_foreign_initials(mention.concept, mention.name, grammar):
        return False
    # "Carnet de" is not the licence D+E.
    if "+" in mention.name.text and grammar.cues.get(spelt[-1:]) == Cue(Role.LINK):
        return False
    # "Di" is not D&I.
    if "&" in mention.name.text and written.isalpha() and not written.isupper():
        return False
    # "Dan" is not the singular of "danés".
    if mention.concept.kind == Kind.LANGUAGE and len(written) < len(mention.name.text) - 1:
        return False
    if "".join(spelt) == "".join(label) or _differs_in_number(spelt, label, grammar):
        return "/" not in written or len(spelt) <= len(label) + 1
    if len(spelt) == 1:
        is_plain = not mention.name.is_everyday and not label[0].endswith("ies")
        return is_plain and grammar.role_of(spelt[0]) is Role.WORD
    return "/" not in written and _is_fair_rewording(spelt, label, grammar)


def with_whole_objects(
    mentions: Sequence[Mention], text: str, grammar: Grammar, lexicon: Lexicon
) -> list[Mention]:
    """To "manage accounts payable" is accounts payable, and not account management."""
    kept: list[Mention] = []
    for mention in mentions:
        if not kept or mention.start >= kept[-1].end:
            whole = _object_of(mention, text, grammar, lexicon)
            kept.append(whole or (_in_full(mention, kept[-1], text, lexicon) if kept else mention))
    return kept


def _in_full(mention: Mention, previous: Mention, text: str, lexicon: Lexicon) -> Mention:
    """After "accounts payable and", "receivable" is no everyday word."""
    if not mention.name.is_everyday or mention.start - previous.end > len(" and "):
        return mention
    shared = text[previous.start : previous.end].rpartition(" ")[0]
    entry = lexicon.by_label(label_key(f"{shared} {text[mention.start : mention.end]}"))
    return replace(mention, name=entry[1]) if entry and entry[0] is mention.concept else mention


def _object_of(mention: Mention, text: str, grammar: Grammar, lexicon: Lexicon) -> Mention | None:
    verb, _, rest = text[mention.start : mention.end].partition(" ")
    following = _NEXT_WORD.match(text, mention.end)
    if not (rest and following) or grammar.role_of(fold(verb)) is not Role.VERB:
        return None
    start = text.rindex(" ", 0, mention.end) + 1
    entry = lexicon.by_label(label_key(text[start : following.end()]))
    return entry and Mention(*entry, start, following.end())


def names_a_job(spelt: Phrase, grammar: Grammar) -> bool:
    return grammar.role_of(spelt[0 if grammar.is_head_first else -1]) is Role.JOB


def is_foreign_initials(concept: Concept, label: Name, grammar: Grammar) -> bool:
    """In Spanish, "RD" is a royal decree and not a dietitian's licence.

    Spanish borrows longer English initials, but English has its own meanings for "CAP" and "I.D".
    """
    if label.language == grammar.language or not label.text.isupper():
        return False
    if label.language == "es":
        return len(label.text) <= _LONGEST_INITIALS
    return concept.kind == Kind.LICENCE and len(label.text) < _LONGEST_INITIALS


def _differs_in_number(spelt: Phrase, label: Phrase, grammar: Grammar) -> bool:
    """The singular of a name such as "equities" or "humanities" means something else."""
    if len(spelt) != len(label) or (len(label) == 1 and label[0].endswith("ies")):
        return False
    pairs = zip(spelt, label, strict=True)
    return all(singular(a, grammar.language) == singular(b, grammar.language) for a, b in pairs)


def _is_fair_rewording(spelt: Phrase, label: Phrase, grammar: Grammar) -> bool:
    first, is_longer = spelt[0], len(spelt) > len(label)
    if names_a_job(spelt, grammar) or first.endswith(grammar.endings.finite):
        return False
    is_lead = grammar.cues.get((first,)) == Cue(Role.LEAD) and first != label[0]
    # "Manages care" is not managed care.
    is_an_adjective = grammar.language == "en" and label[0].endswith("ed") and label[0] not in spelt
    if is_lead or is_an_adjective or (is_longer and grammar.is_light_verb(first)):
        return False
    is_reordered = stem(first, grammar.language) != stem(label[0], grammar.language)
    is_verb = grammar.role_of(first) is Role.VERB or first.endswith(grammar.endings.verb)
    return grammar.is_head_first or is_verb or "of" in spelt or not (is_reordered or is_longer)
