import csv
import io
import zipfile

from django.core.files.uploadedfile import SimpleUploadedFile

from interviews.batches.progress import progress_of
from interviews.batches.uploads import start_batch
from tests.scenes import run_work

UNCLEAR = (
    "a,b,c\n"
    "Cook,We run a small family restaurant by the old harbour,"
    "You must have experience with Excel and with Docker\n"
    "Clerk,We are a large firm with offices in many towns,"
    "You must have experience with SQL and with Python\n"
)


def wanting(*skills):
    return "\n".join(["Requirements:", *(f"- {skill}" for skill in skills)])


def sheet(*rows, name="jobs.csv", header=("title", "description", "company", "job_url")):
    content = io.StringIO()
    csv.writer(content).writerows([header, *rows])
    return file(name, content.getvalue())


def numbered(count, name="jobs.csv"):
    return sheet(*((f"{name} {n}", wanting("Docker", "SQL")) for n in range(count)), name=name)


def file(name, content):
    return SimpleUploadedFile(name, content.encode() if isinstance(content, str) else content)


def zipped(*files, name="jobs.zip"):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for member in files:
            archive.writestr(member.name, member.read())
    return file(name, content.getvalue())


def imported(owner, *files):
    batch = start_batch(owner, files)
    run_work()
    return progress_of(batch)


def statuses(batch):
    return list(batch.rows.values_list("status", flat=True))
