"""Good files for each reader, as (name, content), made from the other tests' fixtures."""

import json
import re
import sqlite3
from contextlib import closing
from functools import cache
from pathlib import Path

import docx
import yaml

from tests.exchange.archive.test_version_1 import FIXTURE
from tests.exchange.interop.test_reading import TABLE
from tests.fuzzing.cage import ROOT
from tests.fuzzing.mutations import encoded, unzipped, zipped
from tests.interviews.coverage.cases import read_cases
from tests.interviews.cvs.reading import documents, resumes, test_linkedin, test_reactive_resume
from tests.interviews.postings.files import test_json, test_pages
from tests.interviews.postings.files.samples import PROSE, make_csv, make_xlsx
from tests.skillmemory.taxonomy.importers import test_attaching, test_sheet

JOBS = [
    ["title", "company", "description", "url", "requirements"],
    ["Analyst", "Orbe", PROSE, "https://example.com/1", "SQL"],
    ["Cocinero/a", "Mesón “Sur”", '<p>Wok, "plancha"</p>\nY horno', "www.example.com/2", 3],
]
ANSWERS = [
    ["skill", "answer", "stance", "created", "uses"],
    ["SQL", "Wrote 40 reports, daily", "yes", "25/03/2024 10:30", 3],
    ["Gestión", "Nunca lo he usado. Lo estoy aprendiendo", "", "2024-02-01T10:00:00+01:00", ""],
]
MEMORY = {"memory": "Ran it", "created_at": "2024-02-01T10:00:00Z", "user_id": "ana"} | {
    "metadata": {"skill": "Docker", "stance": "yes", "level": "advanced", "usage_count": 2}
}
BOARDS = [
    {"title": "Cook", "content": "&lt;p&gt;Wok", "absolute_url": "https://greenhouse.io/orbe/1"},
    {"text": "Cook", "descriptionPlain": PROSE, "hostedUrl": "https://jobs.lever.co/orbe/1"}
    | {"lists": [{"text": "Needs", "content": "<li>Wok</li>"}]},
    {"title": "Cook", "descriptionHtml": "<p>Wok</p>", "jobUrl": "https://ashbyhq.com/orbe/1"},
    json.loads(test_pages.POSTING),
]
PAGES = [
    test_pages.json_ld(test_pages.BLOCKS["graph"]),
    '<div itemscope itemtype="JobPosting"><b itemprop="title">Cook</b>'
    f'<p itemprop="description">{PROSE}</p></div>',
    '<link rel="canonical" href="https://orbe.example.com/1"/><nav><a>Home</a></nav>'
    f'<main><h1>Cook</h1><p class="company">Orbe</p><ul><li>{PROSE}</li></ul></main>',
]
ONET = "Example\tCommodity Title\nAtlassian JIRA\tTools\nStructured query language SQL\tTools\n"


@cache
def all_seeds():
    layouts = _load(Path(resumes.__file__).with_name("layouts.yaml"))
    cvs = [layout["text"] for layout in layouts.values()]
    samples = [_load(path) for path in sorted(ROOT.glob("exchange/samples/*.yaml"))]
    postings = [sample[job]["text"] for sample in samples for job in ("job", "earlier_job")]
    postings += [f"{PROSE} A degree in Nursing or 3 years of experience in retail is a plus."]
    resume_files = [resumes.FULL_RESUME, test_reactive_resume.VERSION_4]
    resume_files += [test_reactive_resume.VERSION_5]
    lines = cvs[0].splitlines()
    columns = documents.column(40, 60, cvs[2].splitlines()) + documents.column(250, 60, lines)
    pdfs = [_undated(documents.make_pdf(lines)), _undated(documents.make_laid_out_pdf(columns))]
    esco = test_attaching.ESCO | {"broaderRelationsSkillPillar.csv": test_attaching.BROADER}
    tables = [make_csv(JOBS), make_csv(JOBS, ";"), make_csv(JOBS, "\t"), make_csv(JOBS[1:])]
    return {
        "cv-text": _named("txt", *cvs),
        "cv-json": _named("json", *map(json.dumps, resume_files)),
        "cv-pdf": _named("pdf", *pdfs),
        "cv-docx": _named("docx", _word(lines)),
        "cv-linkedin": _named("zip", zipped(test_linkedin.EXPORT)),
        "postings-table": _named("csv", *tables),
        "postings-workbook": _named("xlsx", _workbook(JOBS)),
        "postings-json": _named("json", *test_json.SHAPES.values(), *map(json.dumps, BOARDS)),
        "postings-page": _named("html", *map(test_pages.page, PAGES)),
        "postings-document": _named("txt", postings[0], pdfs[0], _word(postings[0].splitlines())),
        "postings-zip": _named("zip", zipped({"a/jobs.csv": tables[0], "b.txt": PROSE})),
        "requirements": _named("txt", *postings),
        "coverage": _named("txt", *cvs, *(case.cv for case in read_cases()[::10])),
        "answers-table": _named("csv", make_csv(ANSWERS), make_csv(ANSWERS[1:], ";"))
        + _named("xlsx", _workbook(ANSWERS)),
        "answers-sqlite": _named("db", _database()),
        "answers-mem0": _named("json", json.dumps({"results": [MEMORY, {"memory": "Hi"}]})),
        "export": _named("zip", FIXTURE.read_bytes()),
        "taxonomy": _named("csv", test_attaching.ENGLISH, ONET, test_sheet.SHEET, zipped(esco)),
        "pairs": _named("tsv", 'remembered\twanted\nSQL\t"My ""SQL"""\nGestión\tManagement\n'),
    }


def _named(suffix, *contents):
    return [(f"seed.{suffix}", encoded(c) if isinstance(c, str) else c) for c in contents]


def _load(path):
    return yaml.safe_load(path.read_bytes())


def _undated(data):
    return re.sub(rb"/CreationDate \(.*?\)|/ID \[.*?\]", lambda found: b" " * len(found[0]), data)


def _workbook(rows):
    members = unzipped(make_xlsx({"Sheet": rows}))
    return zipped({name: part for name, part in members.items() if not _is_unread(name)})


def _word(lines):
    """With a table and a header, and without the hundreds of styles that it does not use."""
    document = docx.Document()
    document.sections[0].header.add_paragraph(lines[0])
    for cell, line in zip(document.add_table(1, 2).rows[0].cells, lines, strict=False):
        cell.paragraphs[0].add_run(line).bold = True
    for line in lines:
        document.add_paragraph(line, "List Bullet" if line.startswith("- ") else None)
    for style in list(document.styles.element):
        if getattr(style, "styleId", "") not in ("Normal", "ListBullet"):
            document.styles.element.remove(style)
    members = unzipped(documents.saved(document))
    return zipped({name: b"<a/>" if _is_unread(name) else part for name, part in members.items()})


def _is_unread(member):
    return re.search("docProps|theme|Effects|[sS]ettings|fontTable|numbering", member)


def _database():
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as database:
        database.execute("PRAGMA page_size = 512")
        database.execute(f"CREATE TABLE {TABLE}")
        row = ("python", "Wrote ETL jobs", "2023-04-05 06:00:00", "2024-01-02T03:00:00.5", 4)
        database.execute("INSERT INTO skill_memory VALUES (?, ?, ?, ?, ?)", row)
        return database.serialize()
