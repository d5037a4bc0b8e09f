"""Keep the taxonomy's mentions that a posting can mean.

Inflection lets "led a team" find team leadership. In a posting it would also let "our leadership
team" and "reports to the project manager" find skills, which they do not ask for.
"""

from interviews.postings.extraction.roles import Role
from interviews.postings.extraction.vocabulary import Cue, Grammar
from skillmemory.language.folding import words
from skillmemory.language.inflection import singular, stem
from skillmemory.language.vocabulary import Phrase
from skillmemory.taxonomy.kinds import Kind
from skillmemory.taxonomy.mentions import Mention


def is_credible(mention: Mention, text: str, grammar: Grammar) -> bool:
    written = text[mention.start : mention.end]
    spelt, label = words(written), words(mention.name.text)
    if _is_foreign_initials(mention, grammar):
        return False
    if "".join(spelt) == "".join(label) or _differs_in_number(spelt, label, grammar):
        return "/" not in written or len(spelt) <= len(label) + 1
    if len(spelt) == 1:
        is_plain = not mention.name.is_everyday and not label[0].endswith("ies")
        return is_plain and grammar.role_of(spelt[0]) is Role.WORD
    return "/" not in written and _is_fair_rewording(spelt, label, grammar)


def names_a_job(spelt: Phrase, grammar: Grammar) -> bool:
    return grammar.role_of(spelt[0 if grammar.is_head_first else -1]) is Role.JOB


def _is_foreign_initials(mention: Mention, grammar: Grammar) -> bool:
    """In Spanish, "RD" is a royal decree and not a dietitian's licence."""
    is_initials = mention.concept.kind == Kind.LICENCE and len(mention.name.text) <= 2
    return is_initials and mention.name.language != grammar.language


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
    if is_lead or (is_longer and grammar.is_light_verb(first)):
        return False
    is_reordered = stem(first, grammar.language) != stem(label[0], grammar.language)
    is_verb = grammar.role_of(first) is Role.VERB or first.endswith(grammar.endings.verb)
    return grammar.is_head_first or is_verb or "of" in spelt or not (is_reordered or is_longer)
