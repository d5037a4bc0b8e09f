from collections.abc import Iterator

from interviews.gaps import Fit, Status


def highlighted(fit: Fit) -> Iterator[tuple[str, Status | None]]:
    """The posting's whole text in passages, each requirement with the status of its need."""
    text, done = fit.posting.text, 0
    places = sorted(
        (option.requirement.start, option.requirement.end, need.status)
        for need in fit.needs
        for option in need.options
    )
    for start, end, status in places:
        if done <= start < end:
            yield text[done:start], None
            yield text[start:end], status
            done = end
    yield text[done:], None
