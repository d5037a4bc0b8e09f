from django.shortcuts import get_object_or_404

from accounts.models import User
from interviews.postings.access import own_posting
from interviews.tailoring.models import OPTIONS, Bundle, SentCV, TailoredCV


def tailored_for(owner: User, posting_id: int) -> TailoredCV:
    """A job has one tailored CV, which follows the preferences or else the last job's choices."""
    posting = own_posting(owner, posting_id)
    latest = (
        TailoredCV.objects.filter(posting__owner=owner, posting__is_sample=posting.is_sample)
        .order_by("pk")
        .values("paper", "pages")
        .last()
    )
    defaults = {**(latest or {}), "unchosen": list(OPTIONS)}
    return TailoredCV.objects.get_or_create(posting=posting, defaults=defaults)[0]


def own_tailored(owner: User, tailored_id: int) -> TailoredCV:
    return get_object_or_404(TailoredCV, posting__owner=owner, pk=tailored_id)


def own_sent(owner: User, sent_id: int) -> SentCV:
    return get_object_or_404(SentCV, tailored__posting__owner=owner, pk=sent_id)


def own_bundle(owner: User, bundle_id: int) -> Bundle:
    return get_object_or_404(owner.bundles, pk=bundle_id)
