"""Tell a skill's name from an everyday use of the same word."""

from collections.abc import Collection, Mapping

from interviews.coverage.levels import level_words
from interviews.coverage.sentences import is_title
from interviews.coverage.vocabulary import terms
from skillmemory.language.folding import label_key
from skillmemory.language.inflection import singular
from skillmemory.language.phrases import is_activity
from skillmemory.language.sentences import Sentence, is_year, wrapper_words
from skillmemory.taxonomy.kinds import PRODUCT_KINDS, Kind
from skillmemory.taxonomy.mentions import Mention

_LONGEST_INITIALS = 2
_KINDS_ONLY_LISTED = (Kind.INTERPERSONAL, Kind.TRAIT, Kind.LICENCE)


def names_the_skill(
    sentence: Sentence, span: range, mentions: Mapping[range, Mention], section: str
) -> bool:
    mention = mentions[span]
    kind = mention.concept.kind
    if _is_in_an_employers_name(sentence, span, mentions):
        return False
    if kind == Kind.LANGUAGE:
        is_paired = any(
            other.concept.kind == kind and (at.stop == span.start or at.start == span.stop)
            for at, other in mentions.items()
        )
        return is_paired or _is_a_language(sentence, span)
    if kind in PRODUCT_KINDS:
        is_doubtful = mention.name.is_everyday or len(mention.name.text) <= _LONGEST_INITIALS
        has_company = any(
            other.concept.kind in PRODUCT_KINDS and other.concept is not mention.concept
            for other in mentions.values()
        )
        if is_doubtful and not has_company and _is_a_namesake(sentence, span, mention):
            return False
        return not is_doubtful or _is_a_product(sentence, span, has_company, section)
    if _is_another_word(sentence, span, mention):
        return False
    if not mention.name.is_everyday:
        return True
    if kind == Kind.STUDY:
        return section == "education" or not terms("study_cues").isdisjoint(sentence.words)
    if kind == Kind.LICENCE and mention.name.text.isupper():
        return mention.name.text in sentence.text
    if kind in _KINDS_ONLY_LISTED or sentence.word(span.start) in terms("shifting_words"):
        return _stands_alone(sentence, span)
    return _is_an_activity(sentence, span)


def _is_in_an_employers_name(sentence: Sentence, span: range, mentions: Collection[range]) -> bool:
    """ "Barista, Java House": capitalised words that follow a title and are not all skills."""
    starts = sentence.phrase_starts
    if len(starts) < 3 or not starts[1] <= span.start < starts[2]:
        return False
    title, name = sentence.words[: starts[1]], range(starts[1], starts[2])
    if not any(map(is_title, title)) or terms("specialists").intersection(title):
        return False
    others = [place for place in name if not any(place in skill for skill in mentions)]
    return bool(others) and all(
        sentence.written(place).istitle()
        and not _is_about_level(sentence, place)
        and not is_title(sentence.word(place))
        for place in others
    )


def _is_another_word(sentence: Sentence, span: range, mention: Mention) -> bool:
    """A lone noun with the root of a skill need not be the skill: "commission", "commissioning"."""
    word, name = sentence.word(span.start), label_key(mention.name.text)
    if span[1:] or sentence.is_verb(span.start) or sentence.language != "en":
        return False
    return singular(word, "en") != singular(name, "en")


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
    """`has_company` when the sentence names another product too."""
    word, before = sentence.word(span.start), sentence.before(span.start)
    is_lower_case = sentence.written(span.start).islower()
    if sentence.following(span) in terms("product_nouns") and not is_lower_case:
        return not _is_an_initial(sentence, span)
    if _is_something_else(sentence, span):
        return False
    is_linked, is_plain = before in terms("tool_links"), word in terms("plain_tools")
    if word in terms("also_common_skills"):
        return has_company and not is_lower_case
    if _stands_alone(sentence, span):
        return has_company or section == "skills" or is_plain or not is_lower_case
    if is_lower_case:
        is_a_common_noun = sentence.language == "en" and before in terms("determiners")
        return is_plain and not is_a_common_noun and (is_linked or has_company)
    if len(word) == 1:
        return is_linked and (has_company or before not in terms("of"))
    if not before:
        return has_company or (is_plain and not sentence.is_content(span.stop))
    return is_linked or not _ends_a_longer_name(sentence, span)


def _is_a_namesake(sentence: Sentence, span: range, mention: Mention) -> bool:
    """Another trade's acronym, as in "SWIFT payments", or part of a term: "go/no-go"."""
    is_shouted = sentence.written(span.start).isupper() and not mention.name.text.isupper()
    is_an_acronym = is_shouted and sentence.following(span) and not sentence.text.isupper()
    is_joined = {"/", "-"} & {sentence.gap(span.start), sentence.gap(span.stop)}
    is_plain = sentence.word(span.start) in terms("plain_tools")
    return bool((is_an_acronym and sentence.is_content(span.stop)) or is_joined) and not is_plain


def _is_something_else(sentence: Sentence, span: range) -> bool:
    is_season = sentence.word(span.start) in terms("seasons") and _is_dated(sentence, span)
    is_compound = sentence.gap(span.stop) in ("-", "&") and not _is_about_level(sentence, span.stop)
    return (
        is_season
        or is_compound
        or _is_an_initial(sentence, span)
        or _is_a_verb(sentence, span)
        or _starts_a_longer_name(sentence, span)
    )


def _is_a_verb(sentence: Sentence, span: range) -> bool:
    """ "Excel at sales", "go above and beyond", "react quickly"; not "Excel at expert level"."""
    after = sentence.following(span)
    before = sentence.before(span.start)
    # "Helped pupils excel in maths": a lower-case word straight after the plural that does it.
    has_subject = before.endswith("s") and sentence.written(span.start).islower()
    if sentence.language != "en" or not (has_subject or before in _before_a_verb()):
        return False
    is_adverb = after.endswith("ly") and after not in terms("frequencies")
    goes_on = after in terms("verb_particles") or after in terms("articles") or is_adverb
    is_a_name = before and sentence.written(span.start).istitle()
    return goes_on and not is_a_name and "level" not in sentence.words[span.stop : span.stop + 4]


def _before_a_verb() -> set[str]:
    return {"", *terms("speaker"), *terms("verb_leads")}


def _is_about_level(sentence: Sentence, place: int) -> bool:
    return sentence.word(place) in level_words()


def _ends_a_longer_name(sentence: Sentence, span: range) -> bool:
    previous = span.start - 1
    is_ordinary = sentence.is_verb(previous) or not sentence.is_content(previous)
    return sentence.written(previous)[0].isupper() and not is_ordinary


def _is_an_initial(sentence: Sentence, span: range) -> bool:
    is_letter = len(sentence.word(span.start)) == 1 and span.stop < len(sentence)
    is_dotted = is_letter and sentence.gap(span.stop).startswith(".")
    return is_dotted and sentence.before(span.start) not in terms("tool_links")


def _is_dated(sentence: Sentence, span: range) -> bool:
    nearby = (sentence.word(span.stop + step) for step in (0, 1))
    return any(is_year(word) or word in terms("season_nouns") for word in nearby)


def _starts_a_longer_name(sentence: Sentence, span: range) -> bool:
    after = sentence.following(span)
    is_capitalised = bool(after) and sentence.written(span.stop).istitle()
    is_a_name = is_capitalised and after not in level_words() and after not in terms("plain_tools")
    return is_a_name or is_title(after)


def _is_an_activity(sentence: Sentence, span: range) -> bool:
    """True of "processed payroll", but not of "insurance forms" or "productos de limpieza"."""
    place = span.start
    while sentence.before(place) in terms("determiners"):
        place -= 1
    link = sentence.before(place)
    governor = sentence.before(place - 1) if link else ""
    if link in terms("place_links") and governor not in wrapper_words():
        return False
    if sentence.language == "en" and _modifies_another_noun(sentence, span):
        return False
    if link not in terms("of") and not (link == "in" and sentence.is_content(place - 2)):
        return True
    return (
        is_title(governor)
        or _is_neutral(governor)
        or governor in terms("activity_nouns") | terms("study_cues")
        or is_activity(governor, sentence.language)
        or sentence.is_verb(place - 2)
    )


def _modifies_another_noun(sentence: Sentence, span: range) -> bool:
    after = sentence.following(span)
    if not after or not sentence.is_content(span.stop) or sentence.is_verb(span.stop):
        return False
    is_a_deed = sentence.written(span.start).endswith("ed")
    keeps_sense = is_title(after) or after in wrapper_words() or after in terms("activity_nouns")
    return not (is_a_deed or keeps_sense)
