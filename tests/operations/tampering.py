import hashlib
import json
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

# Made by the first release that had backups, of the schema before it. Never make it again.
VERSION_1 = Path(__file__).with_name("version-1.zip")


def altered(file, members=None, *, with_checksums=False, **fields):
    """The backup's bytes with other members (None for none) or other fields in its manifest."""
    members, output = members or {}, BytesIO()
    with ZipFile(file) as source, ZipFile(output, "w") as target:
        contents = {name: source.read(name) for name in source.namelist()} | members
        manifest = json.loads(source.read("manifest.json")) | fields
        if with_checksums:
            manifest["sha256"] |= {n: hashlib.sha256(b).hexdigest() for n, b in members.items()}
        for name, content in (contents | {"manifest.json": json.dumps(manifest)} | members).items():
            if content is not None:
                target.writestr(name, content)
    return output.getvalue()
