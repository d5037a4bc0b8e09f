"""Keep one row per job that a person has held, however many CVs list it."""

from django.db.models import QuerySet

from accounts.models import User
from skillmemory.language.folding import label_key
from skillmemory.models import Employer, Role

_LONGEST_NAME = 200


def roles_of(owner: User, *, is_sample: bool = False) -> QuerySet[Role]:
    return Role.objects.filter(owner=owner, is_sample=is_sample).select_related("employer")


def role_for(
    owner: User, *, title: str, employer: str, start: str, end: str, is_sample: bool = False
) -> Role:
    """The role that matches these details, brought up to date, or a new one."""
    company = _employer(owner, employer[:_LONGEST_NAME])
    title = title[:_LONGEST_NAME]
    held = roles_of(owner, is_sample=is_sample).filter(employer=company)
    role = next((role for role in held if _is_same(role, title, start)), None)
    role = role or Role(owner=owner, employer=company, is_sample=is_sample)
    role.title, role.start, role.end = title or role.title, start or role.start, end
    role.save()
    return role


def correct_role(role: Role, *, title: str, employer: str, start: str, end: str) -> None:
    """Change a role in place, so that the stories filed under it stay there."""
    role.employer = _employer(role.owner, name := employer[:_LONGEST_NAME])
    if role.employer and role.employer.name != name:
        role.employer.name = name
        role.employer.save()
    role.title, role.start, role.end = title[:_LONGEST_NAME], start, end
    role.save()


def drop_unused_roles(owner: User) -> None:
    """Remove the roles that no story and no CV names."""
    unused = Role.objects.filter(owner=owner)
    for relation in Role._meta.related_objects:
        unused = unused.filter(**{relation.name: None})
    unused.delete()
    Employer.objects.filter(owner=owner, roles=None).delete()


def _is_same(role: Role, title: str, start: str) -> bool:
    if label_key(role.title) == label_key(title):
        return not (role.start and start) or role.start[:4] == start[:4]
    # A CV in the other language translates the title but keeps the month.
    return role.employer_id is not None and len(start) > 4 and role.start[:7] == start[:7]


def _employer(owner: User, name: str) -> Employer | None:
    if not label_key(name):
        return None
    return Employer.objects.get_or_create(
        owner=owner, key=label_key(name), defaults={"name": name}
    )[0]
