import json

import pytest
from django.core.management import CommandError, call_command

from tests.scenes import CV_TEXT


def test_read_cv_prints_one_json_resume_without_a_database(tmp_path, capsys):
    (tmp_path / "cv.txt").write_text(CV_TEXT)
    call_command("read_cv", tmp_path / "cv.txt")

    assert json.loads(capsys.readouterr().out)["basics"]["name"] == "Ana Ruiz"


@pytest.mark.parametrize(("name", "cause"), [("empty.txt", "is empty"), ("gone", "No such file")])
def test_read_cv_refuses_in_one_line(tmp_path, name, cause):
    (tmp_path / "empty.txt").touch()

    with pytest.raises(CommandError, match=rf"\A.*{cause}.*\Z"):
        call_command("read_cv", tmp_path / name)
