"""An account that has used every feature, and ways to read and spoil its export."""

import io
import json
import zipfile
from datetime import date

from django.utils import timezone

from exchange import archive
from exchange.samples import add_samples
from interviews import follow_ups, lifecycle
from interviews.conditions import reply_to
from interviews.cvs.editing.saving import change_cv
from interviews.cvs.library import add_uploaded_cv
from interviews.interviewer.models import Allowance
from interviews.models import TailoredQuestion
from interviews.postings.requirements import add_requirement
from interviews.tailoring import editing, sending
from interviews.tailoring.access import tailored_for
from interviews.tailoring.rendering import Format
from interviews.tracking import applications
from interviews.working_memory import note_visit
from skillmemory.answers import remember
from skillmemory.episodes import Occasion
from skillmemory.graph.notices import respond
from skillmemory.inbox.proposing import propose_episode
from skillmemory.inbox.reviewing import accept_episode
from skillmemory.relinking import relink
from skillmemory.statements import Statement
from skillmemory.taxonomy.corrections import mark_same
from tests.curating import skill
from tests.exchange.furnished import furnish
from tests.interviews.batches.uploading import file, imported, numbered
from tests.scenes import CV_TEXT, card_for, interview_for, job, known, run_work, tell

STORY = "En Orbe automaticé el informe semanal con Python y Git: de 3 horas a 10 minutos."


def live_a_little(owner):
    ids = furnish(owner)
    add_samples(owner, "en")
    imported(owner, numbered(2))
    cv = add_uploaded_cv(owner, file("Currículum de Ana.txt", CV_TEXT))
    change_cv(cv, lambda resume: resume | {"interests": [{"name": "Ajedrez"}]})
    _remember_things(owner, cv.roles.get(employer__name="Orbe"))
    _apply_for_a_job(owner)
    _finish_and_delete_a_job(owner)
    reply_to(owner.postings.get(pk=ids["posting_id"]).conditions.get(), is_met=True)
    accept_episode(propose_episode(owner, "Letter", "Wrote it.", source="Helper"), "Wrote it.")
    Allowance.objects.update_or_create(owner=owner, defaults={"is_opted_out": True})
    owner.model_calls.create(purpose="question", instructions="Ask.", material="Docker")
    relink(owner)
    run_work()
    respond(owner.notices.get(kind="contradiction"), "dismissed")
    run_work()


def _remember_things(owner, role):
    statement = Statement("yes", STORY, setting="role", role_id=role.pk)
    remember(owner, skill("python").pk, "Python", statement, Occasion("my_skills"))
    known(owner, "Git", stance="no")
    known(owner, "English B1", "I read manuals.")
    known(owner, "English C1", "Taking classes.", "learning")
    job(owner, "Quuxify", title="Weaver")
    loom = known(owner, "Frobnic looms", "Ran two looms.")
    mark_same(owner, known(owner, "Quuxify", "Ran the old loom.").skill, loom.skill)


def _apply_for_a_job(owner):
    interview = interview_for(owner, "Python", "Kubernetes", "Terraform", title="Platform")
    posting, question = interview.postings.get(), card_for(interview, "Kubernetes").question
    tell(interview, "Kubernetes", "Used it.")
    follow_ups.keep_reply(question, "Half a reply")
    TailoredQuestion.objects.create(question=question, language="en", proposal="How?", replaces="?")
    note_visit(interview, place="page=1", anchor=f"q{question.pk}")
    add_requirement(posting, "Linux")
    posting.requirements.filter(text="Terraform").update(is_dismissed=True)
    tailored = tailored_for(owner, posting.pk)
    editing.set_summary(tailored, "I automate reports.")
    editing.set_undone(tailored, f"skill:{skill('kubernetes').pk}", is_undone=True)
    owner.rewordings.create(original="ab" * 12, language="en", text="Automated a weekly report.")
    tailored.proposals.create(
        purpose="cv_line", original="cd" * 12, basis="ef" * 12, language="en", state="ready"
    )
    sending.send(tailored, Format.markdown)
    applications.move(posting, "applied")
    applications.write_notes(posting, "Call Marta.")
    applications.set_dates(posting, {"next_step_on": date(timezone.now().year + 1, 1, 15)})


def _finish_and_delete_a_job(owner):
    interview = interview_for(owner, "Excel", "Power BI", title="Analyst")
    tell(interview, "Power BI", "Built a sales dashboard for 12 shops.")
    lifecycle.finish(interview)
    run_work()
    lifecycle.delete_posting(interview.postings.get())


def exported(owner):
    output = io.BytesIO()
    archive.write_export(owner, output)
    return output.getvalue()


def unpacked(data):
    with zipfile.ZipFile(io.BytesIO(data)) as package:
        return {name: package.read(name) for name in package.namelist()}


def packed(files, method=zipfile.ZIP_DEFLATED):
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", method) as package:
        for name, content in files.items():
            package.writestr(name, content)
    return output.getvalue()


def contents(data):
    """Without the manifest, which has the date and the account's address."""
    return {name: text for name, text in unpacked(data).items() if name != "manifest.json"}


def with_value(data, name, path, value):
    files = unpacked(data)
    target = document = json.loads(files[name])
    for step in path[:-1]:
        target = target[step]
    target[path[-1]] = value
    return packed(files | {name: json.dumps(document)})
