"""Spreads compiled work, which holds no GIL, over the processor's cores."""

import os
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")


def core_count() -> int:
    """All of them, unless KAARTEN_CORES asks for fewer."""
    asked = os.environ.get("KAARTEN_CORES", "")
    return max(1, int(asked)) if asked.isdecimal() else os.cpu_count() or 1


def on_all_cores(work: Callable[[T], R], jobs: Iterable[T]) -> list[R]:
    """The results in the order of the jobs, so that they don't depend on the number of cores."""
    if (cores := core_count()) == 1:
        return list(map(work, jobs))
    with ThreadPoolExecutor(cores) as pool:
        return list(pool.map(work, jobs))
