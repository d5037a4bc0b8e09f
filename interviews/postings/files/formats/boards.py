"""Postings as Greenhouse, Lever, Ashby and schema.org publish them, put in plain terms."""

import re
from typing import Any

from interviews.documents.markup import html_to_text

Item = dict[str, Any]

_BOARD_ADDRESS = re.compile(
    r"https?://(?:[\w-]+\.)*(?:lever\.co|ashbyhq\.com|greenhouse\.io)/(?!embed/)([\w-]+)/"
)


def plain(item: Item) -> Item:
    """Any other item comes back as it is."""
    if is_job_posting(item):
        return _schema_org(item)
    if "text" in item and not item.keys().isdisjoint(("lists", "descriptionPlain", "hostedUrl")):
        return _lever(item)
    if "absolute_url" in item and "content" in item:
        return _with_company(item, "absolute_url") | {"content": _text(item["content"])}
    return _with_company(item, "jobUrl")


def is_job_posting(item: Item) -> bool:
    return "JobPosting" in str(item.get("@type"))


def _lever(item: Item) -> Item:
    """Its `text` is the title, and the requirements are in `lists`."""
    lists = item["lists"] if isinstance(item.get("lists"), list) else []
    parts = [
        item.get("descriptionPlain") or _text(item.get("description")),
        *(_list(entry) for entry in lists if isinstance(entry, dict)),
        item.get("additionalPlain") or _text(item.get("additional")),
    ]
    text = "\n\n".join(part.strip() for part in parts if part and isinstance(part, str))
    merged = ("text", "lists", "description", "opening", "additional")
    rest = {key: value for key, value in item.items() if not key.startswith(merged)}
    return _with_company(rest, "hostedUrl") | {"title": item["text"], "description": text}


def _list(entry: Item) -> str:
    return f"{_text(entry.get('text'))}\n{_text(entry.get('content'))}"


def _schema_org(item: Item) -> Item:
    prose = ("description", "responsibilities", "qualifications")
    # These two mostly hold a number of months or the name of a degree.
    skipped = ("experienceRequirements", "educationRequirements", "hiringOrganization")
    return (
        {key: value for key, value in item.items() if key not in skipped}
        | {key: _text(item.get(key)) for key in prose}
        | {"company": _name(item.get("hiringOrganization"))}
    )


def _name(value: object) -> object:
    if isinstance(value, list):
        value = value[0] if value else ""
    return value.get("name") if isinstance(value, dict) else value


def _with_company(item: Item, address_key: str) -> Item:
    """These boards name the employer only in the address."""
    board = _BOARD_ADDRESS.match(str(item.get(address_key)))
    if not board or item.get("company") or item.get("company_name"):
        return item
    return item | {"company": board[1].replace("-", " ").title()}


def _text(value: object) -> str:
    parts = value if isinstance(value, list) else [value]
    return "\n".join(html_to_text(part) for part in parts if isinstance(part, str))
