from celery.signals import task_postrun, task_prerun
from django.apps import AppConfig
from django.core.signals import request_finished, request_started
from django.utils.translation import gettext_lazy as _


class ProceduresConfig(AppConfig):
    name = "skillmemory.procedures"
    verbose_name = _("Playbooks")

    def ready(self) -> None:
        from skillmemory.playbooks import gathering_edits
        from skillmemory.procedures.edits import edited_fields, work_began, work_ended

        gathering_edits.connect(edited_fields)
        request_started.connect(work_began)
        request_finished.connect(work_ended)
        task_prerun.connect(work_began)
        task_postrun.connect(work_ended)
