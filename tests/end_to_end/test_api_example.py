import json
import os
import re
import subprocess
from pathlib import Path

from accounts.models import User
from accounts.tokens import issue_token

MANUAL = Path(__file__).parents[2] / "docs" / "api.md"


def test_the_manuals_curl_example_works(site, committed_db):
    (example,) = re.findall(r"```sh\n([^`]*\bcurl\b[^`]*)```", MANUAL.read_text())
    token = issue_token(User.objects.create_user("curl@example.com"), "curl")

    printed = subprocess.check_output(
        ["sh", "-ec", example.replace("http://127.0.0.1:8000", site)],
        env=os.environ | {"TOKEN": token, "no_proxy": "127.0.0.1"},
    )

    stored, found = map(json.loads, printed.splitlines())
    assert stored["text"] == "Dirigí a cinco personas."
    assert found["items"] == [stored]
