"""Tell a skill's name from an everyday use of the same word."""

import re
from collections.abc import Mapping

from interviews.coverage.levels import level_words
from interviews.coverage.sentences import Sentence, is_title, wrapper_words
from interviews.coverage.vocabulary import terms
from skillmemory.language.phrases import is_activity
from skillmemory.taxonomy.kinds import Kind
from skillmemory.taxonomy.lexicon import PRODUCT_KINDS
from skillmemory.taxonomy.mentions import Mention

_YEAR = re.compile(r"(?:19|20)\d\d")
_LONGEST_INITIALS = 2
_KINDS_ONLY_LISTED = (Kind.INTERPERSONAL, Kind.TRAIT, Kind.LICENCE)


def names_the_skill(
    sentence: Sentence, span: range, mentions: Mapping[range, Mention], section: str
) -> bool:
    mention = mentions[span]
    kind = mention.concept.kind
    if kind == Kind.LANGUAGE:
        return _is_a_language(sentence, span)
    if kind in PRODUCT_KINDS:
        is_doubtful = mention.name.is_everyday or len(mention.name.text) <= _LONGEST_INITIALS
        has_company = any(
            other.concept.kind in PRODUCT_KINDS for at, other in mentions.items() if at != span
        )
        return not is_doubtful or _is_a_product(sentence, span, has_company, section)
    if not mention.name.is_everyday:
        return True
    if kind == Kind.STUDY:
        return section == "education" or not terms("study_cues").isdisjoint(sentence.words)
    if kind == Kind.LICENCE and mention.name.text.isupper():
        return True
    if kind in _KINDS_ONLY_LISTED or sentence.word(span.start) in terms("shifting_words"):
        return _stands_alone(sentence, span)
    return _is_an_activity(sentence, span)


def _stands_alone(sentence: Sentence, span: range) -> bool:
    before, after = sentence.before(span.start), sentence.following(span)
    if before in terms("of"):
        before = sentence.before(span.start - 1)
    return _is_neutral(before) and _is_neutral(after) and after not in terms("of")


def _is_neutral(word: str) -> bool:
    return not word or word in terms("conjunctions") or word in wrapper_words()


def _is_a_language(sentence: Sentence, span: range) -> bool:
    """Not so in "French restaurant" or "empresa alemana"."""
    before, after = sentence.before(span.start), sentence.following(span)
    if sentence.language == "en":
        is_modifier = after and sentence.is_content(span.stop) and after not in level_words()
        is_verb = after in terms("articles")
        return not (is_modifier or is_verb) or after in terms("language_nouns")
    is_adjective = before and sentence.is_content(span.start - 1) and before not in level_words()
    return not is_adjective or before in terms("language_nouns")


def _is_a_product(sentence: Sentence, span: range, has_company: bool, section: str) -> bool:
    before, after = sentence.before(span.start), sentence.following(span)
    word = sentence.word(span.start)
    if _is_an_initial(sentence, span) or (word in terms("seasons") and _is_dated(sentence, span)):
        return False
    if after in terms("product_nouns"):
        return not sentence.written(span.start).islower()
    is_compound = "-" in sentence.gap(span.stop)[:1] or sentence.gap(span.stop).startswith("&")
    if is_compound or is_title(after) or _starts_a_longer_name(sentence, span):
        return False
    if _stands_alone(sentence, span) and not _opens_a_statement(sentence, span):
        is_listed = has_company or section == "skills"
        needs_company = is_title(word) or word in terms("also_common_skills")
        if needs_company:
            return has_company
        return is_listed or not sentence.written(span.start).islower() or word in terms("plain_tools")
    if sentence.written(span.start).islower():
        return word in terms("plain_tools") and before in terms("tool_links")
    if len(word) == 1 or word in terms("also_common_skills"):
        return before in terms("tool_links") and (has_company or before not in terms("of"))
    is_mid_sentence = bool(before) and not sentence.written(span.start - 1)[0].isupper()
    is_plain = word in terms("plain_tools") and after not in terms("verb_particles")
    return is_mid_sentence or before in terms("tool_links") or is_plain or (
        has_company and not _opens_a_statement(sentence, span)
    ) or (bool(before) and sentence.is_verb(span.start - 1))


def _opens_a_statement(sentence: Sentence, span: range) -> bool:
    """ "Excel at sales", "Go above and beyond", "React quickly"."""
    after = sentence.following(span)
    is_adverb = after.endswith("ly") and after not in terms("frequencies")
    goes_on = after in terms("verb_particles") or after in terms("articles") or is_adverb
    return goes_on and sentence.before(span.start) in ("", *terms("speaker"), "to", "and")


def _is_an_initial(sentence: Sentence, span: range) -> bool:
    is_letter = len(sentence.word(span.start)) == 1 and span.stop < len(sentence)
    is_dotted = is_letter and sentence.gap(span.stop).startswith(".")
    return is_dotted and sentence.before(span.start) not in terms("tool_links")


def _is_dated(sentence: Sentence, span: range) -> bool:
    nearby = (sentence.word(span.stop + step) for step in (0, 1))
    return any(_YEAR.fullmatch(word) or word in terms("season_nouns") for word in nearby)


def _starts_a_longer_name(sentence: Sentence, span: range) -> bool:
    after = sentence.following(span)
    is_capitalised = bool(after) and sentence.written(span.stop).istitle()
    return is_capitalised and after not in level_words() and after not in terms("plain_tools")


def _is_an_activity(sentence: Sentence, span: range) -> bool:
    """True of "processed payroll", but not of "insurance forms" or "productos de limpieza"."""
    place = span.start
    while sentence.before(place) in terms("determiners"):
        place -= 1
    link = sentence.before(place)
    governor = sentence.before(place - 1) if link else ""
    if link in terms("place_links") and governor not in wrapper_words():
        return False
    if sentence.language == "en":
        after = sentence.following(span)
        is_modifier = after and sentence.is_content(span.stop) and not sentence.is_verb(span.stop)
        is_verb = sentence.is_verb(span.start) and not link
        fits = is_title(after) or after in wrapper_words() or after in terms("activity_nouns")
        return not is_modifier or fits or is_verb
    if link in terms("of"):
        is_doer = is_title(governor) or governor in terms("activity_nouns")
        return is_doer or _is_neutral(governor) or is_activity(governor, "es")
    return True
