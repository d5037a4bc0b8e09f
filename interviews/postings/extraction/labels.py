"""Keep the taxonomy's mentions that a posting can mean.

Inflection lets "led a team" find team leadership. In a posting it would also let "our leadership
team" and "reports to the project manager" find skills, which they do not ask for.
"""

from interviews.postings.extraction.vocabulary import Cue, Grammar, Role
from skillmemory.language.folding import words
from skillmemory.language.inflection import singular, stem
from skillmemory.language.vocabulary import Phrase
from skillmemory.taxonomy.kinds import Kind
from skillmemory.taxonomy.mentions import Mention

_VERB_ENDINGS = ("ing", "ed", "ate", "ise", "ize", "ile")


def is_credible(mention: Mention, text: str, grammar: Grammar) -> bool:
    written, label = words(text[mention.start : mention.end]), words(mention.name.text)
    is_foreign = mention.name.language != grammar.language
    if is_foreign and mention.concept.kind == Kind.LICENCE and len(mention.name.text) <= 2:
        return False
    if len(label) == 1 and label[0].endswith("ies") and written != label:
        return False
    if "".join(written) == "".join(label) or _differs_in_number(written, label, grammar):
        return "/" not in text[mention.start : mention.end] or len(written) <= len(label) + 1
    if len(written) == 1:
        return not mention.name.is_everyday and grammar.role_of(written[0]) is Role.WORD
    if names_a_job(written, grammar) or written[0].endswith(grammar.finite_endings):
        return False
    if grammar.cues.get(written[:1]) == Cue(Role.LEAD) and written[0] != label[0]:
        return False
    if len(written) > len(label) and grammar.is_light_verb(written[0]):
        return False
    is_reordered = stem(written[0], grammar.language) != stem(label[0], grammar.language)
    is_reworded = is_reordered or len(written) > len(label)
    return grammar.is_head_first or not is_reworded or _is_verb_phrase(written, grammar)


def names_a_job(spelt: Phrase, grammar: Grammar) -> bool:
    return grammar.role_of(spelt[0 if grammar.is_head_first else -1]) is Role.JOB


def _differs_in_number(written: Phrase, label: Phrase, grammar: Grammar) -> bool:
    first, second = (
        [singular(word, grammar.language) for word in each] for each in (written, label)
    )
    return first == second


def _is_verb_phrase(written: Phrase, grammar: Grammar) -> bool:
    is_verb = grammar.role_of(written[0]) is Role.VERB or written[0].endswith(_VERB_ENDINGS)
    return is_verb or "of" in written
