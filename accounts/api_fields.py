"""Types for request bodies, which refuse what pydantic would quietly convert."""

from datetime import date
from typing import Annotated

from pydantic import BeforeValidator


def _not_a_boolean(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("Input should be a whole number")
    return value


def _not_a_timestamp(value: object) -> object:
    return date.fromisoformat(str(value))


Integer = Annotated[int, BeforeValidator(_not_a_boolean)]
Day = Annotated[date, BeforeValidator(_not_a_timestamp)]
