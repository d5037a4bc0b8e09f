from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest

from config.backups import files
from config.backups.package import Package
from config.local.messages import Refusal
from tests.operations.tampering import VERSION_1, altered

WHOLE = VERSION_1.read_bytes()
USERS = "tables/accounts_user.tsv"
EXPORT = Path(__file__).parents[1] / "exchange" / "archive" / "version-1.zip"


def with_a_flipped_bit():
    with ZipFile(VERSION_1) as package:
        place = package.getinfo("tables/taxonomy_skill.tsv").header_offset + 500
    return WHOLE[:place] + bytes([WHOLE[place] ^ 1]) + WHOLE[place + 1 :]


BAD_FILES = {
    "empty": (b"", "not a Skill Memory backup"),
    "text": (b"Dear all", "not a Skill Memory backup"),
    "half": (WHOLE[: len(WHOLE) // 2], "cut short"),
    "a byte short": (WHOLE[:-1], "cut short"),
    "unfinished": (altered(VERSION_1, {"manifest.json": None}), "cut short"),
    "another manifest": (altered(VERSION_1, {"manifest.json": b"[]"}), "not a Skill Memory"),
    "an export": (EXPORT.read_bytes(), "Use import_data"),
    "a newer format": (altered(VERSION_1, version=2, tables=None), "A newer Skill Memory"),
    "a flipped bit": (with_a_flipped_bit(), "damaged in tables/taxonomy_skill.tsv"),
    "other rows": (altered(VERSION_1, {USERS: b""}), f"damaged in {USERS}"),
    "a lost table": (altered(VERSION_1, {USERS: None}), f"damaged in {USERS}"),
    "another key": (altered(VERSION_1, {"secret_key": b"x"}), "damaged in secret_key"),
    "a bad manifest": (altered(VERSION_1, tables=3), "damaged in manifest.json"),
}


@pytest.mark.parametrize("kind", BAD_FILES)
def test_a_bad_file_is_refused_on_opening(kind):
    content, reason = BAD_FILES[kind]
    with pytest.raises(Refusal, match=reason):
        Package(BytesIO(content))


def test_a_file_takes_its_name_only_when_it_is_whole(tmp_path):
    path = tmp_path / "backup.zip"
    with files.written_whole(path, overwrite=False) as output:
        output.write(b"all")
        assert not path.exists()
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"all"]


def test_an_interruption_leaves_the_earlier_backup_and_nothing_else(tmp_path):
    path = tmp_path / "backup.zip"
    path.write_bytes(b"earlier")
    with pytest.raises(KeyboardInterrupt), files.written_whole(path, overwrite=True):
        raise KeyboardInterrupt
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"earlier"]


def test_a_file_that_appears_meanwhile_is_kept(tmp_path):
    path = tmp_path / "backup.zip"
    with pytest.raises(Refusal, match="exists"), files.written_whole(path, overwrite=False):
        path.write_bytes(b"another's")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"another's"]


@pytest.mark.parametrize(
    ("name", "reason"),
    [("taken", "add --overwrite"), ("absent/", "no folder"), ("absent/backup.zip", "no folder")],
)
def test_an_unfit_destination_is_refused(tmp_path, name, reason):
    (tmp_path / "taken").touch()
    with pytest.raises(Refusal, match=reason):
        files.destination(f"{tmp_path}/{name}", overwrite=False)
