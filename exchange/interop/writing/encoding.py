import json
from datetime import datetime


def as_json(value: object, indent: int | None = 2) -> bytes:
    text = json.dumps(value, ensure_ascii=False, indent=indent, default=datetime.isoformat)
    return f"{text}\n".encode()
