"""Linux's usual allocator keeps what each thread has freed, which would double what a busy server takes."""

import ctypes
import platform

# The numbers of glibc's settings, from malloc.h.
_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -3, -8
_MB = 2**20


def keep_little() -> None:
    """Any less, and a large party's state would be fetched from the system afresh for each day."""
    if platform.libc_ver()[0] == "glibc":
        for setting, value in ((_TRIM_THRESHOLD, 8 * _MB), (_MMAP_THRESHOLD, 4 * _MB), (_ARENA_MAX, 1)):
            ctypes.CDLL(None).mallopt(setting, value)
