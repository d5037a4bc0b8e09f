"""Settings of the interpreter that suit every process of the product."""

import ctypes
import gc
import os
import platform
import sys

_M_ARENA_MAX = -8


def tune_process() -> None:
    """Call it before NumPy is imported."""
    # The taxonomy is many objects and no garbage, which the default would keep scanning.
    gc.set_threshold(50_000)
    # Our matrices are small: more threads would only spin on the other processes' cores.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Each query gives up the GIL, and beside a busy thread waits this long to get it back.
    sys.setswitchinterval(0.001)
    # glibc would give each thread a heap of its own, and each heap stays at its largest size.
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 2)
