from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject


def samples(request: HttpRequest) -> dict[str, object]:
    def has_samples() -> bool:
        user = request.user
        if not user.is_authenticated:
            return False
        cvs, *others = (
            rows.filter(is_sample=True).order_by().values("pk")
            for rows in (user.cvs, user.postings, user.answers)
        )
        return cvs.union(*others, all=True).exists()

    return {"has_samples": SimpleLazyObject(has_samples)}
