"""What the benchmarks share. Run each as `python -m tests.benchmarks.NAME`."""

import os
import tempfile
import time
from contextlib import contextmanager
from math import ceil
from pathlib import Path
from statistics import fmean

from aiar_desktop.profile.folders import Folders

SCREEN = "1366x768"


def percentile(values, share):
    return sorted(values)[ceil(share * len(values)) - 1]


def spread(milliseconds):
    figures = {"mean": fmean(milliseconds), "median": percentile(milliseconds, 0.5)}
    figures |= {
        "p95": percentile(milliseconds, 0.95),
        "p99": percentile(milliseconds, 0.99),
        "max": max(milliseconds),
    }
    return (
        ", ".join(f"{name} {value:.1f}" for name, value in figures.items())
        + f" ms (n={len(milliseconds)})"
    )


def timed(work, *arguments):
    """Milliseconds, and the result."""
    began = time.perf_counter()
    result = work(*arguments)
    return 1000 * (time.perf_counter() - began), result


def megabytes(field):
    lines = Path("/proc/self/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field)) * 1024 / 1e6


@contextmanager
def scratch_profile():
    with tempfile.TemporaryDirectory() as home:
        os.environ["AIAR_HOME"] = home
        yield Folders.under(Path(home))
