from django_stubs_ext import StrOrPromise


class Refusal(Exception):
    """Input that cannot be accepted. Pages, the API and commands all show its message."""

    def __init__(self, message: StrOrPromise) -> None:
        super().__init__(message)
        self.message = message

    def __str__(self) -> str:
        return str(self.message)
