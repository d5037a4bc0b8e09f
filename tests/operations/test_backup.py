import re
import resource
import stat
from io import BytesIO

import psutil
import pytest
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from accounts.models import User
from config.backups.package import Package
from config.backups.saving import write_backup
from config.local.messages import Refusal
from tests.config.installation import finish, refusal_in
from tests.operations.databases import query, url_of_test_database
from tests.scenes import known


def test_with_no_name_it_makes_one_private_dated_file_and_downloads_nothing(original):
    assert re.fullmatch(r"skillmemory-\d{4}-\d\d-\d\d-\d{6}\.backup\.zip", original.file.name)
    assert stat.S_IMODE(original.file.stat().st_mode) == 0o600
    assert {path.name for path in original.file.parent.iterdir()} == {"data", original.file.name}


def test_it_holds_every_table_as_of_one_instant_while_others_write(committed_db):
    owner = User.objects.create_user("ana@example.com")
    known(owner, "SQL", "I wrote reports.")

    class Meddling(BytesIO):
        def write(self, data):
            if not self.tell():
                query(url_of_test_database(), "UPDATE skillmemory_revision SET text = 'Later.'")
            return super().write(data)

    write_backup(output := Meddling(), "key")

    package = Package(output)
    tables = {table.name: table for table in package.manifest.tables}
    assert sorted(tables) == connection.introspection.table_names()
    assert b"I wrote reports." in b"".join(package.rows_of(tables["skillmemory_revision"]))
    assert owner.answers.get().latest.text == "Later."


def test_a_newer_versions_database_is_not_backed_up_in_part(db):
    MigrationRecorder(connection).record_applied("accounts", "9999_future")
    with pytest.raises(Refusal, match="newer Skill Memory"):
        write_backup(BytesIO(), "key")


def test_running_out_of_room_is_one_line_and_leaves_no_file(restored, restored_url, tmp_path):
    process = restored.start("backup", str(tmp_path))
    psutil.Process(process.pid).rlimit(resource.RLIMIT_FSIZE, (2**20, 2**20))
    assert refusal_in(finish(process)).startswith(f"Cannot write {tmp_path}/skillmemory-")
    assert list(tmp_path.iterdir()) == []
