"""A reader that copes with one file only."""

import os
import signal
import zlib

GOOD = b'{"work": [{"name": "Orbe"}]}'


def read(fault, name, data):
    if data != GOOD:
        match fault:
            case "hang":
                while True:
                    zlib.crc32(data)
            case "bomb":
                bytearray(2**32)
            case "crash":
                os.kill(os.getpid(), signal.SIGSEGV)
            case "exception":
                raise KeyError(name)
