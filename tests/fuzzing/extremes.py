"""Files built to cost a reader the most: just within each limit, and just over it."""

import json
from functools import partial

from exchange.archive import package
from exchange.interop import reading as answers
from interviews.cvs.reading import limits as cvs
from interviews.documents.markup import MAX_TAGS
from interviews.postings.files import limits as postings
from interviews.postings.models import MAX_POSTING_LENGTH
from skillmemory.language.unzipping import MAX_ENTRIES
from skillmemory.taxonomy.importers import reading as taxonomy
from skillmemory.taxonomy.importers.tables import MAX_LINES
from tests.fuzzing import readers
from tests.fuzzing.mutations import unzipped, zipped
from tests.fuzzing.seeds import all_seeds

HEADER = "title,description\n"
ESCO = "conceptUri,broaderUri\n"


def read(case):
    """In the cage, so that a large file is never sent there."""
    reader, name, build = (WITHIN | OVER)[case]
    data = build()
    return readers.read(reader, name, data.encode() if isinstance(data, str) else data)


def filled(size, unit, start="", end=""):
    return lambda: start + unit * ((size - len(start + end)) // len(unit.encode())) + end


def replacing(reader, member, build):
    def rebuilt():
        members = unzipped(all_seeds()[reader][-1][1])
        return zipped(members | {member: build(members[member].decode())})

    return rebuilt


def jobs(count):
    work = [{"position": f"Cook {number}", "name": "Orbe"} for number in range(count)]
    return json.dumps({"work": work})


def many_files(count):
    return zipped({f"{number}.txt": f"Cook {number}" for number in range(count)})


def paragraphs(size, xml):
    return xml.replace("<w:body>", "<w:body>" + "<w:p/>" * (size // 6))


def far_corner(xml):
    row = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'
    return xml.replace("</sheetData>", f"{row}</sheetData>")


def rewordings(count):
    members = unzipped(all_seeds()["export"][0][1])
    manifest = json.loads(members[package.MANIFEST])
    manifest["counts"]["procedural/rewordings"] = count
    records = [{"language": "en", "line": "Cook", "text": f"Chef {n}."} for n in range(count)]
    changed = {package.MANIFEST: manifest, "procedural/rewordings.json": records}
    return zipped(members | {name: json.dumps(value) for name, value in changed.items()})


def export_with(size, unit):
    return replacing("export", "jobs/jobs.json", lambda _: filled(size, unit, "[", "0]")())


def word_with(size):
    return replacing("cv-docx", "word/document.xml", partial(paragraphs, size))


POSTINGS = postings.MAX_BYTES
WITHIN = {
    "a CV of one word": ("cv", "a.txt", filled(cvs.MAX_CHARACTERS, "a")),
    "a CV of the most lines": ("coverage", "a.txt", lambda: "- Used SQL\n" * cvs.MAX_LINES),
    "a CV of skills": ("coverage", "a.txt", filled(cvs.MAX_CHARACTERS, "SQL, ", "Skills\n")),
    "a CV with the most jobs": ("coverage", "a.json", partial(jobs, cvs.MAX_JOBS)),
    "a CV of blank lines": ("cv", "a.json", filled(cvs.MAX_BYTES, "\\n", '{"basics": "', 'a"}')),
    "a DOCX of empty paragraphs": ("cv", "a.docx", word_with(cvs.MAX_UNPACKED_BYTES - 99_000)),
    "a posting of skills": ("requirements", "a.txt", filled(MAX_POSTING_LENGTH, "SQL or ")),
    "a posting of bullets": ("requirements", "a.txt", filled(MAX_POSTING_LENGTH, "- a\n")),
    "the most rows": ("postings", "a.csv", lambda: HEADER + "Cook,Wok\n" * postings.MAX_ROWS),
    "blank rows": ("postings", "a.csv", filled(POSTINGS, "\n", HEADER)),
    "one row of cells": ("postings", "a.csv", filled(postings.MAX_CELLS, ",", HEADER, "a")),
    "open quotes": ("postings", "a.csv", filled(POSTINGS, "a" * 20_000 + '","b\n', HEADER)),
    "stacked accents": ("postings", "a.txt", filled(postings.MAX_PAGE_BYTES, "\u0301\u0316", "a")),
    "the most objects": (
        "postings",
        "a.json",
        filled(8 * postings.MAX_CONTAINERS, '{"a":1},', "[", "1]"),
    ),
    "the most tags": ("postings", "a.html", filled(3 * MAX_TAGS, "<p>", "<html>")),
    "deep furniture": ("postings", "a.html", filled(15_000, "<p>", "<html>" + "<nav>" * 240)),
    "a sheet's far corner": (
        *("postings", "a.xlsx"),
        replacing("postings-workbook", "xl/worksheets/sheet1.xml", far_corner),
    ),
    "the longest answers": ("answers", "a.csv", lambda: f"SQL,{'a ' * 1999}\n" * answers.MAX_ROWS),
    "blank answers": ("answers", "a.csv", filled(answers.MAX_BYTES, "\n", "skill,answer\n")),
    "wide answers": ("answers", "a.csv", filled(answers.MAX_BYTES, "a," * 4999 + "\n")),
    "memories of commas": ("answers", "a.json", filled(answers.MAX_BYTES, "1,", "[[", "1]]")),
    "an export of lists": ("export", "a.zip", export_with(package.MAX_MEMBER_BYTES, "[],")),
    "an export of one line's rewordings": ("export", "a.zip", partial(rewordings, 100_000)),
    "the most relations": ("taxonomy", "a.csv", lambda: ESCO + "http://a,b\n" * (MAX_LINES - 1)),
}
OVER = {
    "a CV's bytes": ("cv", "a.txt", filled(cvs.MAX_BYTES + 1, "a")),
    "a CV's characters": ("cv", "a.txt", filled(cvs.MAX_CHARACTERS + 1, "a")),
    "a CV's lines": ("cv", "a.txt", lambda: "a\n" * (cvs.MAX_LINES + 1)),
    "a CV's jobs": ("cv", "a.json", partial(jobs, cvs.MAX_JOBS + 1)),
    "a DOCX unpacked": ("cv", "a.docx", word_with(cvs.MAX_UNPACKED_BYTES)),
    "a posting's characters": ("requirements", "a.txt", filled(MAX_POSTING_LENGTH + 1, "a")),
    "a file's bytes": ("postings", "a.txt", filled(POSTINGS + 1, "a")),
    "a file's rows": ("postings", "a.csv", lambda: HEADER + "Cook,Wok\n" * (postings.MAX_ROWS + 1)),
    "a file's cells": ("postings", "a.csv", lambda: HEADER + "," * postings.MAX_CELLS),
    "a file's objects": ("postings", "a.json", lambda: "[" + "{}," * postings.MAX_CONTAINERS),
    "a page's bytes": ("postings", "a.html", filled(postings.MAX_PAGE_BYTES + 1, "a", "<html>")),
    "a page's tags": ("postings", "a.html", lambda: "<html>" + "<p>" * MAX_TAGS),
    "a ZIP's files": ("postings", "a.zip", partial(many_files, postings.MAX_MEMBERS + 1)),
    "a ZIP's entries": ("postings", "a.zip", lambda: many_files(1) + b"PK\1\2" * MAX_ENTRIES),
    "answers' bytes": ("answers", "a.csv", filled(answers.MAX_BYTES + 1, "a")),
    "answers' rows": ("answers", "a.csv", lambda: "SQL,Daily\n" * (answers.MAX_ROWS + 1)),
    "an export's member": ("export", "a.zip", export_with(package.MAX_MEMBER_BYTES + 3, "[],")),
    "a taxonomy's bytes": ("taxonomy", "a.csv", filled(taxonomy.MAX_BYTES + 1, "a")),
    "a taxonomy's lines": ("taxonomy", "a.csv", lambda: ESCO + "\n" * MAX_LINES),
}
