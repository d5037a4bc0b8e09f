def join_wrapped(lines):
    return lines
