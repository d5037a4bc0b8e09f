"""Print invented CVs in imitations of popular templates, for `cv_reading` to score.

python -m benchmarks.cv_layouts FOLDER
"""

import argparse
import json
import shutil
from datetime import date
from pathlib import Path
from typing import Any

import django
import yaml
from django.utils import dateformat, translation
from django.utils.html import escape
from django.utils.text import slugify
from playwright.sync_api import sync_playwright

Record = dict[str, Any]

HERE = Path(__file__).parent
SECTIONS = ("summary", "work", "education", "skills", "languages", "certificates")
EMAIL, PHONE = "hello@example.com", "+44 7700 900123"
MARGINS: Any = dict.fromkeys(("top", "right", "bottom", "left"), "16mm")


def load(name: str) -> Any:
    return yaml.safe_load((HERE / f"{name}.yaml").read_bytes())


def record(fields: str, line: str) -> Record:
    return dict(zip(fields.split(), map(str.strip, line.split("|")), strict=True))


def resume_of(person: Record) -> Record:
    return {
        "basics": {name: person[name] for name in ("name", "label", "summary")}
        | {"email": EMAIL, "phone": PHONE},
        "work": [
            record("position name location startDate endDate", header) | {"highlights": duties}
            for header, *duties in person["jobs"]
        ],
        "education": [
            record("studyType area institution startDate endDate", line)
            for line in person["studies"]
        ],
        "skills": [{"name": name} for name in person["skills"]],
        "languages": [{"language": k, "fluency": v} for k, v in person["languages"].items()],
        "certificates": [record("name issuer date", line) for line in person["certificates"]],
    }


class Page:
    def __init__(self, resume: Record, layout: Record, words: Record) -> None:
        self.resume, self.layout, self.words = resume, layout, words

    def html(self) -> str:
        basics, side = self.resume["basics"], self.layout.get("side", [])
        contact = "" if "contact" in side else f"<p>{EMAIL} | {PHONE}</p>"
        head = f"<header><h1>{basics['name']}</h1><p>{basics['label']}</p>{contact}</header>"
        above, within = ("", head) if self.layout.get("head_in_main") else (head, "")
        aside = f"<aside>{''.join(map(self._section, side))}</aside>" if side else ""
        main = "".join(self._section(name) for name in SECTIONS if name not in side)
        css = (HERE / "page.css").read_text(encoding="utf-8") + self.layout.get("css", "")
        return (
            f"<style>{css}</style>{above}<div class=page>{aside}<main>{within}{main}</main></div>"
        )

    def _section(self, name: str) -> str:
        items = "".join(f"<article>{item}</article>" for item in self._items(name))
        return f"<h2>{self.words[name]}</h2><div class={name}>{items}</div>"

    def _items(self, name: str) -> list[str]:
        rows = self.resume.get(name, [])
        match name:
            case "contact":
                return [f"{PHONE}<br>{EMAIL}"]
            case "summary":
                return [self.resume["basics"]["summary"]]
            case "skills":
                return [_list([row["name"] for row in rows])]
            case "languages":
                return ["<br>".join(f"{row['language']} ({row['fluency']})" for row in rows)]
            case "certificates":
                return [self._certificate(row) for row in rows]
            case "work":
                return [self._entry(row["position"], row["name"], row) for row in rows]
        degree = f"{{studyType}} {self.words['in']} {{area}}"
        return [self._entry(degree.format(**row), row["institution"], row) for row in rows]

    def _certificate(self, row: Record) -> str:
        stacked = "<b>{name}</b><br>{issuer}<br>{date}"
        return str(self.layout.get("certificate", stacked)).format(**row)

    def _entry(self, what: str, where: str, row: Record) -> str:
        duties = row.get("highlights", [])
        return str(self.layout["entry"]).format(
            what=escape(what),
            where=escape(where),
            town=row.get("location", "Madrid"),
            dates=f"{self._date(row['startDate'])} – {self._date(row['endDate'])}",
            duties=_list(duties),
            prose=f"<p>{' '.join(f'{duty}.' for duty in duties)}</p>",
            tenure=self.words["tenure"],
            w=self.words,
        )

    def _date(self, iso: str) -> str:
        if "-" not in iso:
            return iso or self.words["present"]
        return dateformat.format(date.fromisoformat(f"{iso}-15"), self.layout["dates"])


def _list(items: list[str]) -> str:
    return f"<ul>{''.join(f'<li>{escape(item)}</li>' for item in items)}</ul>"


def main() -> None:
    parser = argparse.ArgumentParser(description="Print invented CVs in many layouts.")
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    django.setup()
    with sync_playwright() as playwright:
        tab = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for person in load("people"):
            translation.activate(person["language"])
            resume, words = resume_of(person), load("words")[person["language"]]
            for name, layout in load("layouts").items():
                path = folder / f"{slugify(name)}.{slugify(person['name'].split()[0])}.pdf"
                tab.set_content(Page(resume, layout, words).html())
                tab.pdf(path=path, format="A4", margin=MARGINS)
                path.with_suffix(".json").write_text(json.dumps(resume))


if __name__ == "__main__":
    main()
