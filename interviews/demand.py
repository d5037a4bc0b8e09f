"""Which of an interview's jobs want a skill, and how much."""

from collections.abc import Mapping
from dataclasses import dataclass

from django.utils.translation import gettext as _

from interviews.enquiries import Enquiry
from interviews.postings.extraction.findings import Importance


@dataclass(frozen=True)
class Demand:
    enquiry: Enquiry
    # By posting id, for every job of the interview.
    job_names: Mapping[int, str]

    def __str__(self) -> str:
        wording = {
            Importance.REQUIRED: _("Required by %(count)d of your %(total)d jobs"),
            Importance.PREFERRED: _("Preferred by %(count)d of your %(total)d jobs"),
            Importance.DUTY: _("Part of the work in %(count)d of your %(total)d jobs"),
        }[self.enquiry.importance]
        return wording % {"count": self.count, "total": len(self.job_names)}

    @property
    def count(self) -> int:
        return self.enquiry.jobs_by_importance[self.enquiry.importance]

    @property
    def others(self) -> int:
        """The jobs that want it less."""
        return len(self.enquiry.helped) - self.count

    @property
    def jobs(self) -> list[tuple[str, str]]:
        """Each job's name and its terms: how much it asks, and what it would take instead."""
        labels = {importance.value: str(importance.label) for importance in Importance}
        listed = []
        for pk, (need, option) in self.enquiry.helped.items():
            terms = [labels[option.requirement.importance]]
            if option.requirement.level:
                terms.append(option.requirement.get_level_display())
            terms += (f"{_('or')} {other.name}" for other in need.options if other is not option)
            listed.append((self.job_names[pk], ", ".join(terms)))
        return listed
