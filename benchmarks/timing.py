"""What the benchmarks share."""

import statistics
import sys
import time


def clear_caches():
    for name, module in list(sys.modules.items()):
        if name.startswith(("survival_core", "icepool", "__main__")):
            for member in list(vars(module).values()):
                if hasattr(member, "cache_info"):
                    member.cache_clear()


def cold_seconds(work, runs, *arguments):
    """The median time, with every result cache cleared before each run."""
    times = []
    for _ in range(runs):
        clear_caches()
        start = time.perf_counter()
        work(*arguments)
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def print_table(header, rows):
    for row in (header, ["---"] * len(header), *rows):
        print("|", " | ".join(map(str, row)), "|")
    print(flush=True)
