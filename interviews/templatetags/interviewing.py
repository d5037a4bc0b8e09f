from django import template

from accounts.models import User
from interviews.follow_ups import pending_follow_up
from interviews.working_memory import interview_to_continue

register = template.Library()
register.filter(pending_follow_up)


@register.inclusion_tag("interviews/continue.html")
def continue_interview(owner: User) -> dict[str, object]:
    interview = interview_to_continue(owner)
    return {
        "interview": interview,
        "postings": list(interview.postings.all()[:2]) if interview else [],
    }
