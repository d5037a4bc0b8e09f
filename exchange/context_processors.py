from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject


def samples(request: HttpRequest) -> dict[str, object]:
    def has_samples() -> bool:
        user = request.user
        return user.is_authenticated and any(
            rows.filter(is_sample=True).exists() for rows in (user.cvs, user.postings, user.answers)
        )

    return {"has_samples": SimpleLazyObject(has_samples)}
