"""Tell a job's pay from the other sums of money in a posting."""

import re
from dataclasses import dataclass

from interviews.postings.facts.vocabulary import meanings, terms
from skillmemory.language.folding import words

# "¤" is a euro sign that was read in the wrong encoding.
_CURRENCIES = {
    "€": "EUR",
    "¤": "EUR",
    "£": "GBP",
    "$": "$",
    "eur": "EUR",
    "euro": "EUR",
    "euros": "EUR",
}
_SIGN = r"[$€¤£]|\b(?:USD|CAD|AUD|MXN|COP|CLP|ARS|PEN|GBP|CHF|INR)\b|(?<![a-z])eur(?:os?)?\b"
_AMOUNT = r"(?:\d{1,3}(?:[.,]\d{3}){1,3}|\d{1,9})(?:[.,]\d{1,2})?(?![\d:]|[.,]\d)(?: ?k\b)?"
_SUM = re.compile(
    rf"(?:(?P<before>{_SIGN}) ?)?(?<![\d.,])(?<!\d:)(?P<low>{_AMOUNT})"
    rf"(?:\+? ?(?P<between>{_SIGN})?(?P<unit> ?(?:/|per ) ?[a-z]{{2,5}})?"
    rf" ?(?:[-–—]|to|and|a|y) ?(?P<again>{_SIGN})? ?(?P<high>{_AMOUNT}))?"
    rf"(?: ?(?P<after>{_SIGN}))?",
    re.IGNORECASE,
)
_HINT = re.compile(r"[$€¤£]|eur|EUR|Eur|USD|CAD|AUD|MXN|COP|CLP|ARS|PEN|GBP|CHF|INR")
_LINE = re.compile(r"[^\n]+")
_CLAUSE_END = re.compile(r"\.\s|[;\n(+]|, | plus | and | y | más ", re.IGNORECASE)
_FRACTION = re.compile(r"[.,](\d{1,2})$")
_WORDS_BEFORE, _WORDS_AFTER, _REACH = 12, 5, 110
_PER_YEAR = {"hour": 2080, "day": 260, "week": 52, "month": 12, "year": 1}
# In dollars, euros or pounds: what each period plausibly pays, and what can only be that period.
_PLAUSIBLE = {"hour": (4, 500), "day": (30, 3000), "week": (100, 10_000), "month": (100, 50_000)}
_LEAST_YEARLY, _MOST_YEARLY = 5_000, 2_000_000
_TELLING = {"hour": (7, 150), "year": (14_000, _MOST_YEARLY)}
_MONTHLY_EUROS = (400, 6_000)


@dataclass(frozen=True)
class Pay:
    """`period` is only what the posting says. `yearly` is the top of the range, for filtering."""

    least: float | None
    most: float | None
    currency: str
    period: str
    yearly: int | None


def pay_in(text: str, language: str, *, is_pay: bool = False) -> Pay | None:
    """`is_pay` says that the text is the value of a field for pay."""
    lines = (line for line in _LINE.finditer(text) if is_pay or _HINT.search(line[0]))
    sums = (found for line in lines for found in _SUM.finditer(text, *line.span()))
    return next(filter(None, (_pay(found, language, is_pay) for found in sums)), None)


def _pay(found: re.Match[str], language: str, is_pay: bool) -> Pay | None:
    signs = list(filter(None, found.group("after", "before", "between", "again")))
    if not (signs or is_pay):
        return None
    text = found.string
    lead = text[max(found.start() - _REACH, 0) : found.start()].rstrip().rpartition(". ")[2]
    own_line = lead.rpartition("\n")[2] if len(words(lead.rpartition("\n")[2])) > 1 else lead
    before = words(own_line)[-_WORDS_BEFORE:]
    rest = _CLAUSE_END.split(text[found.end() : found.end() + _REACH].lstrip("+"))[0]
    after = (*words(found["unit"] or ""), *words(rest)[:_WORDS_AFTER])
    period = _period(after) or _period(before[-_WORDS_AFTER:], "periods_before")
    if not (is_pay or _is_pay(before, after, period)):
        return None
    high = _number(found["high"] or found["low"])
    low = _number(found["low"])
    low *= 1000 if low * 1000 <= high else 1  # "80-90k"
    currency = _CURRENCIES.get(signs[0].lower(), signs[0].upper()) if signs else ""
    is_familiar = currency in ("EUR", "GBP", "USD", "CAD") or (
        currency in ("$", "") and language == "en"
    )
    smallest, largest = _PLAUSIBLE.get(period, (_LEAST_YEARLY, _MOST_YEARLY))
    per = period or (_likely_period(low, currency) if is_familiar else "")
    if not 0 < low <= high or (is_familiar and period and not smallest <= low <= high <= largest):
        return None
    if is_familiar and not per and not is_pay:
        return None
    yearly = round(high * _PER_YEAR[per]) if per else None
    bound = "least" if text.startswith("+", found.end()) else _period(before[-2:], "bounds")
    bound = "" if found["high"] else bound
    return Pay(
        None if bound == "most" else low,
        None if bound == "least" else high,
        currency,
        period,
        yearly,
    )


def _is_pay(before: tuple[str, ...], after: tuple[str, ...], period: str) -> bool:
    """The nearest word that says what a sum is for decides."""
    if not terms("other_sums").isdisjoint(after[:3]):
        return False
    for word in reversed(before):
        if word in terms("other_sums") or word in terms("pay_words"):
            return word in terms("pay_words")
    return period == "hour" or not terms("pay_words").isdisjoint(after[:3])


def _period(spelt: tuple[str, ...], name: str = "periods") -> str:
    return next((meanings(name)[word,][0] for word in spelt if (word,) in meanings(name)), "")


def _likely_period(amount: float, currency: str) -> str:
    ranges = _TELLING | ({"month": _MONTHLY_EUROS} if currency == "EUR" else {})
    return next((period for period, (low, high) in ranges.items() if low <= amount <= high), "")


def _number(written: str) -> float:
    """Three digits after a mark are thousands, and one or two are a fraction."""
    digits = written.lower().removesuffix("k").strip()
    fraction = _FRACTION.search(digits)
    whole = re.sub(r"\D", "", digits[: fraction.start()] if fraction else digits)
    value = float(f"{whole}.{fraction[1] if fraction else 0}")
    return value * 1000 if digits != written.lower() else value
