"""Links and email addresses in the form that JSON Resume's schema demands."""

import re
from urllib.parse import quote

_LABEL = r"[a-z0-9](?:[a-z0-9-]*[a-z0-9])?"
_HOST = rf"(?:{_LABEL}\.)+[a-z][a-z0-9-]*[a-z0-9]"
_ATOM = r"[a-z0-9!#$%&'*+/=?^_`{|}~-]+"
_EMAIL = re.compile(rf"{_ATOM}(?:\.{_ATOM})*@{_HOST}", re.IGNORECASE | re.ASCII)
_LINK = re.compile(r"(https?://)?([\w.-]+)((?::\d+)?(?:[/?#]\S*)?)", re.IGNORECASE)
_STRAY_PERCENT = re.compile(r"%(?![0-9a-fA-F]{2})")
_LONGEST = 500


def as_email(text: str) -> str:
    """Empty if the text is no address."""
    address = text.removeprefix("mailto:")
    return address if len(address) <= _LONGEST and _EMAIL.fullmatch(address) else ""


def as_link(text: str) -> str:
    """With its scheme, as people seldom type it. Empty if the text is no web address."""
    link = _LINK.fullmatch(text) if len(text) <= _LONGEST else None
    if not link:
        return ""
    try:
        host = link[2].encode("idna").decode()
    except UnicodeError:
        return ""
    if not re.fullmatch(_HOST, host, re.IGNORECASE):
        return ""
    path, mark, fragment = _STRAY_PERCENT.sub("%25", link[3]).partition("#")
    return f"{link[1] or 'https://'}{host}{_quoted(path)}{mark}{_quoted(fragment)}"


def _quoted(text: str) -> str:
    return quote(text, safe="/?:@!$&'()*+,;=%", errors="ignore")
