from pathlib import Path


def read_cases():
    for line in Path(__file__).with_name("cases.txt").read_text("utf-8").splitlines():
        if line.startswith("["):
            kind = line.strip("[]")
        elif line and not line.startswith("#"):
            yield kind, *line.split(" => ")


CASES = list(read_cases())
