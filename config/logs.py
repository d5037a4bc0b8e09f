"""Logs say what failed and where in the code, and never what anybody wrote.

Any library may quote its input in a message or an exception, so nothing is searched for and struck
out. A line is built only from what cannot be a person's: the code's own wording, numbers, the types
and stacks of exceptions, and the pattern of a route. `SKILLMEMORY_DEBUG=1` logs everything instead.
"""

import inspect
import logging
import logging.config
import os
import re
import threading
import traceback
from collections.abc import Iterator, Mapping
from copy import copy
from http import HTTPMethod
from typing import Any

FORMAT = "{asctime} {levelname} {name}: {message}"
WITHHELD = "…"

_OURS = ("accounts", "config", "exchange", "interviews", "skillmemory")
# Tasks take only ids, so the queue sees no text. These two pass on what a task raised or printed.
_THE_QUEUE = ("celery", "kombu", "multiprocessing")
_QUOTING_TASKS = ("celery.app.trace", "celery.redirected")
# About the server, never about a row: connections, rights, resources, shutdowns, the schema.
_HARMLESS_SQLSTATES = ("08", "28", "3D", "40", "42501", "42703", "42P01", "53", "55", "57", "58")
_CONNECTION_ERRORS = {
    "kombu.exceptions.OperationalError",
    "psycopg.OperationalError",
    "redis.exceptions.ConnectionError",
    "redis.exceptions.TimeoutError",
}
_HINTS = {"django.security.DisallowedHost": "The request's host is not the one in SITE_URL"}
_PLACEHOLDER = re.compile(r"%(?:\((\w+)\))?[-#0 +]*[\d.]*[a-zA-Z%]")
_WARNING_ORIGIN = re.compile(r".*?:\d+: \w+")
_SHORTEST_OPENING = 8

logger = logging.getLogger(__name__)


def logging_settings(*, debug: bool) -> dict[str, Any]:
    formatter = logging.Formatter if debug else DiscreetFormatter
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"plain": {"()": formatter, "fmt": FORMAT, "style": "{"}},
        "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
        "root": {"handlers": ["stderr"], "level": "WARNING"},
        "loggers": {
            "django.request": {"level": "ERROR"},
            # Naming a logger takes away the handlers that its library gave it.
            "django": {"level": "WARNING"},
            "_granian": {"propagate": True},
        },
    }


def configure(settings: dict[str, Any]) -> None:
    """Django's `LOGGING_CONFIG`. Warnings and dying threads would bypass the formatter."""
    logging.config.dictConfig(settings)
    if any(isinstance(each.formatter, DiscreetFormatter) for each in logging.root.handlers):
        logging.captureWarnings(True)
        threading.excepthook = _log_dead_thread


def keep_in_celery(loglevel: int | None = None, **signal: Any) -> None:
    """With a receiver for its `setup_logging` signal, Celery installs no handlers of its own."""
    logging.root.setLevel(loglevel or logging.WARNING)


class DiscreetFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        discreet = copy(record)
        discreet.msg, discreet.args, discreet.exc_text = _message_of(record), (), None
        return super().format(discreet)

    def formatException(self, exc_info: Any) -> str:  # noqa: N802
        return "".join(_report(exc_info[1], seen=set())).rstrip()


def _message_of(record: logging.LogRecord) -> str:
    if hasattr(request := getattr(record, "request", None), "resolver_match"):
        return _about_request(record, request)
    name, template = record.name, str(record.msg)
    is_queue = name.startswith(_THE_QUEUE) and not name.startswith(_QUOTING_TASKS)
    is_trusted = is_queue or name.partition(".")[0] in _OURS
    if isinstance(record.msg, BaseException):
        return _describe(record.msg)
    if name == "py.warnings" and (origin := _WARNING_ORIGIN.match(record.getMessage())):
        return origin[0]
    if name == "celery.app.trace" and (task := getattr(record, "data", {}).get("name")):
        return f"Task {task} {'failed' if record.exc_info else 'ended'}"
    if name.startswith("_granian"):
        return template.partition("\n")[0]  # The rest is a traceback, with its message.
    if is_trusted or (wording := _wording_in_code(template)) == template:
        return _filled(template, record.args, is_trusted=is_trusted)
    return f"{wording}{WITHHELD} ({record.pathname}:{record.lineno})"


def _about_request(record: logging.LogRecord, request: Any) -> str:
    """A path may hold a key, and its query a search, so the route's pattern stands for both."""
    match = request.resolver_match
    method = request.method if request.method in HTTPMethod.__members__ else WITHHELD
    line = f"{method} /{match.route if match else WITHHELD}"
    if status := getattr(record, "status_code", None):
        line += f" answered {status}"
    if record.name == "django.security.csrf" and isinstance(record.args, tuple):
        return f"{line}: {str(record.args[0]).partition(' - ')[0]}"
    return f"{line}: {_HINTS[record.name]}" if record.name in _HINTS else line


def _wording_in_code(message: str) -> str:
    """As much of the message's opening as is a constant in the code that is logging it."""
    constants: list[object] = []
    for frame, _line in traceback.walk_stack(inspect.currentframe()):
        constants += frame.f_code.co_consts
        if _PLACEHOLDER.search(message):
            constants += (v for name, v in list(frame.f_globals.items()) if name.isupper())
    texts = (text for text in constants if type(text) is str and len(text) >= _SHORTEST_OPENING)
    return max(filter(message.startswith, texts), key=len, default="")


def _filled(template: str, arguments: Any, *, is_trusted: bool) -> str:
    if not arguments:
        return template
    in_order = iter(arguments if isinstance(arguments, tuple) else [arguments])

    def fill(placeholder: re.Match[str]) -> str:
        if placeholder[0] == "%%":
            return "%"
        is_named = placeholder[1] and isinstance(arguments, Mapping)
        value = arguments.get(placeholder[1]) if is_named else next(in_order, None)
        if isinstance(value, BaseException):
            return _describe(value)
        return str(value) if is_trusted or isinstance(value, int | float) else WITHHELD

    return _PLACEHOLDER.sub(fill, template)


def _report(error: BaseException | None, seen: set[int]) -> Iterator[str]:
    if error is None or id(error) in seen:
        return
    seen.add(id(error))
    earlier = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    for cause in (earlier, *(error.exceptions if isinstance(error, BaseExceptionGroup) else ())):
        yield from _report(cause, seen)
    yield "Traceback (most recent call last):\n"
    yield from traceback.format_tb(error.__traceback__)
    yield f"{_describe(error)}\n"


def _describe(error: BaseException) -> str:
    name = _name_of(type(error)).removeprefix("builtins.")
    return f"{name}: {detail}" if (detail := _harmless_detail(error)) else name


def _harmless_detail(error: BaseException) -> str:
    if _name_of(type(error)).startswith("django.db.utils.") and error.__cause__:
        error = error.__cause__
    if state := getattr(error, "sqlstate", None):
        facts = error.diag  # type: ignore[attr-defined]
        if state.startswith(_HARMLESS_SQLSTATES):
            return f"{facts.message_primary} (SQLSTATE {state})"
        names = (f"SQLSTATE {state}", facts.table_name, facts.column_name, facts.constraint_name)
        return ", ".join(filter(None, names))
    if isinstance(error, OSError) and isinstance(error.errno, int) and error.errno > 0:
        return os.strerror(error.errno)
    if not _CONNECTION_ERRORS.isdisjoint(map(_name_of, type(error).__mro__)):
        return str(error).partition("\n")[0]
    return ""


def _name_of(kind: type) -> str:
    return f"{kind.__module__}.{kind.__qualname__}"


def _log_dead_thread(death: threading.ExceptHookArgs) -> None:
    if death.exc_type is not SystemExit:
        logger.error("A thread died", exc_info=death.exc_value)
