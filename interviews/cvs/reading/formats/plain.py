from ..lines import Line, clean, split_bullet


def read(text: str) -> list[Line]:
    marked = (split_bullet(clean(raw)) for raw in text.splitlines())
    return [Line(text, bullet) for bullet, text in marked if text]
