"""A model can write anything, so it is held to more than the claim check asks of a rule."""

from interviews.tailoring.claims import check_claims
from interviews.tailoring.claims.wording import Wording, content_of, kin_of
from skillmemory.language.tongues import language_of
from skillmemory.taxonomy.kinds import PRODUCT_KINDS
from skillmemory.taxonomy.lexicon import Lexicon
from skillmemory.taxonomy.mentions import find_mentions


def keeps_to(source: str, proposed: str, language: str, lexicon: Lexicon) -> bool:
    told_in = language_of(source)
    return (
        not check_claims(source, proposed, lexicon)
        and _products(proposed, language, lexicon) <= _products(source, told_in, lexicon)
        and (told_in != language or _is_mostly_from(source, proposed, language))
    )


def _products(text: str, language: str, lexicon: Lexicon) -> set[int]:
    """Even those that could be everyday words, which the claim check lets by: "knows rust"."""
    found = (mention.concept for mention in find_mentions(text, language, lexicon))
    return {concept.id for concept in found if concept.kind in PRODUCT_KINDS}


def _is_mostly_from(source: str, proposed: str, language: str) -> bool:
    """A duty invented in plain words names no skill and no figure, but its words are new."""
    own = kin_of(content_of(Wording(source, language).words))
    said = content_of(Wording(proposed, language).words)
    return 3 * sum(own.isdisjoint(kin_of([word])) for word in said) <= len(said)
