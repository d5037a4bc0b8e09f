"""A fictional CV, two jobs and a few answers, kept apart from the person's own."""

from pathlib import Path
from typing import Any

from django.db import transaction

from accounts.locking import lock_account
from accounts.models import User
from interviews import lifecycle
from interviews.cvs.library import add_pasted_cv, delete_cv
from interviews.models import Interview
from interviews.postings.intake import add_posting
from skillmemory.answers import forget, remember
from skillmemory.episodes import Occasion
from skillmemory.language.vocabulary import read_yaml
from skillmemory.models import Origin, Setting, Stance
from skillmemory.recall import current_answers
from skillmemory.statements import Statement
from skillmemory.taxonomy.identity import Identifier
from skillmemory.taxonomy.kinds import Kind
from skillmemory.taxonomy.models import Correction


def read_samples(language: str) -> Any:
    return read_yaml(Path(__file__).parent / f"{language}.yaml")


@transaction.atomic
def add_samples(owner: User, language: str) -> Interview:
    """Return the interview for the second job, where an answer is waiting."""
    remove_samples(owner)
    samples = read_samples(language)
    role = add_pasted_cv(owner, samples["cv"], is_sample=True).roles.first()
    earlier = add_posting(owner, **samples["earlier_job"], is_sample=True)
    occasion = Occasion(Origin.SAMPLE, jobs=((earlier.title, earlier.company),), is_sample=True)
    identifier = Identifier(owner)
    for answer in samples["answers"]:
        statement = Statement(
            answer.get("stance", Stance.YES),
            answer.get("text", ""),
            setting=Setting.ROLE,
            role_id=role.pk if role else None,
        )
        skill_id = identifier.match(answer["skill"], Kind.PRACTICE).skill_id
        remember(owner, skill_id, answer["skill"], statement, occasion)
    return lifecycle.start_interview(owner, [add_posting(owner, **samples["job"], is_sample=True)])


@transaction.atomic
def remove_samples(owner: User) -> None:
    lock_account(owner)
    Correction.objects.filter(owner=owner, is_sample=True).delete()
    for posting in owner.postings.filter(is_sample=True):
        lifecycle.delete_posting(posting)
    for answer in current_answers(owner).filter(is_sample=True):
        forget(answer)
    for cv in owner.cvs.filter(is_sample=True):
        delete_cv(cv)
    owner.rewordings.filter(is_sample=True).delete()
    owner.condition_replies.filter(is_sample=True).delete()
    owner.episodes.filter(is_sample=True).delete()
