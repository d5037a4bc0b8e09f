"""Each kind of fault that was found, in its smallest form. The cage fails any that runs away."""

import json
import zipfile

import pytest

from interviews.postings.files import limits
from tests.fuzzing import extremes
from tests.fuzzing.cage import Caps
from tests.fuzzing.campaign import READ
from tests.fuzzing.mutations import encoded, zipped
from tests.interviews.postings.files.samples import PROSE

CAPS = Caps(seconds=30, megabytes=512)
ACCENTS = "a" + "\u0301\u0316" * 200_000
SCOPE = '<div itemscope itemprop="a b">'
PAGE = f'<html><div itemscope itemtype="JobPosting"><p itemprop="description">{PROSE}</p>'
PART = 'Content-Type: multipart/related; boundary="{0}"\n\n--{0}\n'
COLUMNS = {"description": {"0": PROSE}} | {f"c{n}": {str(n): 1} for n in range(20_000)}
ESCO = {"skills_en.csv": "conceptUri,preferredLabel,skillType\nhttp://a.example,Zorvex,skill"}
CASES = {
    "stacked accents in a cell": ("postings", f"title,description\nCook,{ACCENTS}", ""),
    "stacked accents in an answer": ("answers", f"skill,answer\nSQL,{ACCENTS}", ""),
    "an endless character number": (
        "postings",
        {"content": "&#" + "9" * 5000, "absolute_url": ""},
        "",
    ),
    "scopes with two names": ("postings", PAGE + SCOPE * 60, ""),
    "deep furniture": ("postings", "<html>" + "<nav><a>" * 120 + "<p>a" * 20_000, "too many"),
    "parts within parts": (
        *("postings", "MIME-Version: 1.0\n" + "".join(map(PART.format, range(1500))), "damaged"),
    ),
    "columns that share no row": ("postings", COLUMNS, "too many"),
    "a long key over many values": ("postings", {"title": "Cook", "k" * 10**6: [1] * 4000}, ""),
    "a wide row": (
        "postings",
        "title,description\n" + "," * limits.MAX_COLUMNS + "a",
        "5000 cells",
    ),
    "a deep path": ("postings", zipped({"a/" * 30_000 + "b.txt": PROSE}), "damaged"),
    "a line of slashes": ("answers", "/" * 200, "no answers"),
    "a line of years": ("cv", "Experience\nCook, Orbe, " + "2020 - " * 8000, ""),
    "a paragraph without end": ("cv", "Cook\n" + "pans, pots,\n" * 4900, ""),
    "one long word in a posting": ("requirements", "Requirements: " + "a" * 59_000, ""),
    "a sheet's far corner": ("postings", extremes.WITHIN["a sheet's far corner"][2](), "too much"),
    "a CV of jobs": ("cv", extremes.jobs(2000), "300 jobs"),
    "a ZIP that could unpack to any size": ("taxonomy", zipped(ESCO, zipfile.ZIP_LZMA), "damaged"),
    "a line reworded without end": ("export", extremes.rewordings(100), "rewordings.json"),
    "a NUL in a pair": ("pairs", "remembered\twanted\nS\0QL\tMySQL and others", ""),
}


@pytest.mark.parametrize("case", CASES)
def test_it_is_stored_or_refused_with_the_cause(cage, case):
    reader, content, cause = CASES[case]
    content = json.dumps(content) if isinstance(content, dict) else content
    data = encoded(content) if isinstance(content, str) else content

    outcome = cage.call(CAPS, READ, reader, "file.csv", data)

    assert not outcome.fault, outcome.details
    assert cause in outcome.result if cause else not outcome.result
