"""Ask the model for one line on a person's behalf. It is for workers: see `model_chore`."""

import logging
import time
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any

from django.conf import settings
from django.core.cache import cache
from django.db import transaction

from accounts.locking import lock_account
from accounts.models import User
from interviews.interviewer import server
from interviews.interviewer.consent import allowance_of, uses_model
from interviews.interviewer.contacts import Contacts
from interviews.interviewer.models import Allowance, Call, Outcome, servers_day
from interviews.interviewer.prompts import REPLY_SCHEMA, Prompt, text_in
from skillmemory.language.typed import tidy

MOST_REQUESTS = 3
CALLS_KEPT = 20
PAUSE_SECONDS = 1.0
# After a server has used up a whole time-out, it is left alone so that other work gets done.
REST_SECONDS = 60
_RESTING = "model-is-resting"
_LONGEST_REPLY_KEPT = 2000
_TUNING: dict[str, Any] = {"temperature": 0.2, "max_tokens": 400}
# Asked for just any JSON, a small model copies out the JSON that it was given.
_JSON_MODE = {
    "type": "json_schema",
    "json_schema": {"name": "line", "strict": True, "schema": REPLY_SCHEMA},
}
# Each 400 is answered by asking for less.
_OPTIONS: tuple[dict[str, Any], ...] = ({**_TUNING, "response_format": _JSON_MODE}, _TUNING, {})

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Consultation:
    owner: User
    epoch: int
    contacts: Contacts

    def ask(self, prompt: Prompt) -> str | None:
        """A line that passed every check, or None. It refuses to run inside a transaction."""
        call = Call(
            owner=self.owner,
            purpose=prompt.purpose,
            instructions=prompt.system_message,
            material=prompt.user_message(self.contacts),
        )
        response = self._exchange(call)
        if response is None:
            return None
        text = text_in(response.content)
        outcome = _outcome(response, text, prompt)
        reply = tidy(response.content)[:_LONGEST_REPLY_KEPT]
        Call.objects.filter(pk=call.pk).update(outcome=outcome, reply=reply)
        return text if outcome == Outcome.ACCEPTED else None

    def still_holds(self) -> bool:
        """False after a Forget or an opt-out. Ask in the transaction that stores a reply."""
        if not User.objects.filter(pk=self.owner.pk).exists():
            return False
        lock_account(self.owner)
        allowance = allowance_of(self.owner)
        return allowance.epoch == self.epoch and not allowance.is_opted_out

    def _exchange(self, call: Call) -> server.Response | None:
        """The last response, or None if nothing was sent."""
        deadline = time.monotonic() + settings.LLM_TIMEOUT
        response, refusals, pause = None, 0, 0.0
        for attempt in range(MOST_REQUESTS):
            if time.monotonic() + pause >= deadline or cache.get(_RESTING):
                break
            time.sleep(pause)
            if not self._admit(call):
                break
            seconds = deadline - time.monotonic()
            response = server.complete(
                call.instructions, call.material, _OPTIONS[refusals], seconds
            )
            pause = 0
            if response.status != HTTPStatus.OK:
                logger.warning("The model's server answered %s", response.status or "nothing")
            if response.status == HTTPStatus.BAD_REQUEST:
                refusals += 1
            elif response.is_passing_trouble:
                pause = response.retry_after or PAUSE_SECONDS * 2**attempt
            elif response.status != HTTPStatus.OK or text_in(response.content) is not None:
                break
        if time.monotonic() >= deadline:
            cache.set(_RESTING, True, REST_SECONDS)
        return response

    # Durable, so that no caller can hold a lock while the model thinks.
    @transaction.atomic(durable=True)
    def _admit(self, call: Call) -> bool:
        """Count one request against the day's limit, and log its prompt before it leaves."""
        if not self.still_holds() or (allowance := allowance_of(self.owner)).is_spent:
            return False
        allowance.requests, allowance.day = allowance.used_today + 1, servers_day()
        allowance.save()
        if call.pk is None:
            call.save()
            calls = self.owner.model_calls
            calls.filter(pk__in=calls.values("pk")[CALLS_KEPT:]).delete()
        return True


def consult(owner: User) -> Consultation | None:
    """Call it before reading the words to be sent, so that a Forget in between is noticed."""
    if not uses_model(owner):
        return None
    with transaction.atomic():
        lock_account(owner)
        allowance, _created = Allowance.objects.get_or_create(owner=owner)
    basics = filter(None, owner.cvs.values_list("resume__basics", flat=True))
    return Consultation(owner, allowance.epoch, Contacts.of(basics))


def _outcome(response: server.Response, text: str | None, prompt: Prompt) -> Outcome:
    if response.status != HTTPStatus.OK:
        return Outcome.UNAVAILABLE
    if text is None:
        return Outcome.MALFORMED
    return Outcome.ACCEPTED if prompt.accepts(text) else Outcome.REJECTED
