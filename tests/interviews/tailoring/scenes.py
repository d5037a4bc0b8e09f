from interviews.tailoring.access import tailored_for
from interviews.tailoring.composing import compose
from interviews.tailoring.review import Review
from skillmemory.answers import remember
from skillmemory.episodes import Occasion
from skillmemory.statements import Statement
from skillmemory.taxonomy.identity import Identifier
from tests.scenes import job


def told(owner, wording, text, employer="Orbe"):
    role = owner.roles.get(employer__name=employer) if employer else None
    statement = Statement(
        "yes", text, setting="role" if role else "project", role_id=role and role.pk
    )
    return remember(
        owner, Identifier(owner).identify(wording).skill_id, wording, statement, Occasion("api")
    )


def tailor(owner, *skills, **details):
    return tailored_for(owner, job(owner, *skills, **details).pk)


def bullets(tailored, role=0, **options):
    return compose(tailored, **options).plain()["work"][role]["highlights"]


def skills(tailored):
    return [row["name"] for row in compose(tailored).plain()["skills"]]


def problems(tailored):
    return [problem.message for problem in Review(compose(tailored)).problems]
