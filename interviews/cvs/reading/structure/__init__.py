from ..lines import Line
from ..schema import Record


def build_resume(lines: list[Line]) -> Record:
    return {"meta": {"unplaced": [line.display for line in lines]}}
