from pathlib import Path
from typing import Any

import pytest
import yaml

from interviews.cvs.reading import ReadCV, read_file, read_text

from .documents import make_docx, make_pdf

LAYOUTS = yaml.safe_load(Path(__file__).with_name("layouts.yaml").read_bytes())


def assert_matches(cv: ReadCV, layout: dict[str, Any]) -> None:
    fields = ("position", "name", "startDate", "endDate")
    roles = [[role.get(field, "") for field in fields] for role in cv.resume.get("work", [])]
    assert roles == [[part.strip() for part in role.split("|")] for role in layout["roles"]]
    assert cv.resume["basics"]["name"] == layout["name"]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_name_and_roles_are_found_in_text(layout: str) -> None:
    assert_matches(read_text(LAYOUTS[layout]["text"]), LAYOUTS[layout])


@pytest.mark.parametrize("layout", list(LAYOUTS)[:3])
def test_the_name_and_roles_are_found_in_documents(layout: str) -> None:
    lines = LAYOUTS[layout]["text"].splitlines()

    assert_matches(read_file(make_pdf(lines), "cv.pdf"), LAYOUTS[layout])
    assert_matches(read_file(make_docx(lines), "cv.docx"), LAYOUTS[layout])
