"""Which contact details can be clicked: web and e-mail addresses, and nothing else."""

import re

from django.utils.encoding import iri_to_uri

_LONGEST_ADDRESS = 2000
_HOST = r"(?:[\w-]+\.)+[^\W\d_]{2,}"
_EMAIL = re.compile(rf"[\w.+'-]+@{_HOST}")
_PAGE = re.compile(rf"https?://{_HOST}(?::\d+)?(?:[/?#]\S*)?", re.IGNORECASE)
# "ana.ruiz" is a user name, so a bare address needs "www.", a path or a well-known ending.
_BARE_PAGE = re.compile(rf"www\.{_HOST}|{_HOST}/\S*|(?:[\w-]+\.)+(?:com|org|net|io|dev|me|es)")
_SCHEME = re.compile(r"^https?://", re.IGNORECASE)


def link_target(text: str) -> str:
    if len(text) > _LONGEST_ADDRESS:
        return ""
    for pattern, scheme in ((_EMAIL, "mailto:"), (_PAGE, ""), (_BARE_PAGE, "https://")):
        if pattern.fullmatch(text):
            return iri_to_uri(scheme + text)
    return ""


def shortened(address: str) -> str:
    """Without its scheme, where it still reads as an address."""
    short = _SCHEME.sub("", address).removesuffix("/")
    return short if link_target(short) else address
