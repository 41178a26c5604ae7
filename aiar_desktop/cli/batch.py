"""Long runs: spread over processes, with progress on a terminal."""

import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from typing import TypeVar

Task = TypeVar("Task")
Output = TypeVar("Output")


def run_all(
    work: Callable[[Task], Output], tasks: Sequence[Task], jobs: int, what: str
) -> Iterator[Output]:
    """Each task's result, in order. The progress line is wiped while the caller has a result."""
    with ExitStack() as stack:
        results: Iterator[Output] = map(work, tasks)
        if min(jobs, len(tasks)) > 1:
            from multiprocessing import Pool  # slow to import, and seldom needed

            # Ctrl+C is the parent's to handle; leaving the pool ends the workers.
            pool = Pool(min(jobs, len(tasks)), signal.signal, (signal.SIGINT, signal.SIG_IGN))
            results = stack.enter_context(pool).imap(work, tasks)
        shown = len(tasks) > 1 and sys.stderr is not None and sys.stderr.isatty()
        for done in range(len(tasks)):
            progress = f"{what}: {done} of {len(tasks)}"
            if shown:
                print(progress, end="\r", file=sys.stderr, flush=True)
            result = next(results)
            if shown:
                print(" " * len(progress), end="\r", file=sys.stderr, flush=True)
            yield result
