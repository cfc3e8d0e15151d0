"""Running work on threads. Reading, inference and compression all release the interpreter's lock."""

import math
import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")
R = TypeVar("R")
_UNFINISHED: set[Future[Any]] = set()

# A forked child has none of its parent's threads, and would wait for their work for ever.
if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=lambda: wait(_UNFINISHED.copy()))


def usable_cores() -> int:
    """The cores that this process may run on, and no more than its container's quota pays for."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min([cores, *cpu_quotas()])


@cache
def cpu_quotas(root: Path = Path("/")) -> tuple[int, ...]:
    """Of this process's control group and of those around it, in cores, rounded up.

    In a container, the group's path may be the host's, and only the top of it is there.
    """
    quotas = []
    for line in _text(root / "proc/self/cgroup").splitlines():
        _, controllers, group = line.split(":", 2)
        if not controllers or "cpu" in controllers.split(","):  # Version 2, or version 1.
            files = ("cpu.cfs_quota_us", "cpu.cfs_period_us") if controllers else ("cpu.max",)
            for folder in (own := Path(group.lstrip("/")), *own.parents):
                words = " ".join(_text(root / "sys/fs/cgroup" / controllers / folder / name) for name in files).split()
                if len(words) == 2 and words[0].isdecimal():  # No limit is "max", or -1.
                    quotas.append(math.ceil(int(words[0]) / int(words[1])))
    return tuple(quotas)


def _text(path: Path) -> str:
    try:
        return path.read_text(errors="replace")
    except OSError:
        return ""


def in_background(work: Callable[[], R]) -> Future[R]:
    """Start one piece of work on a thread of its own."""
    pool = ThreadPoolExecutor(1)
    future = pool.submit(work)
    _UNFINISHED.add(future)
    future.add_done_callback(_UNFINISHED.discard)
    pool.shutdown(wait=False)
    return future


def map_ahead(work: Callable[[T], R], items: Iterable[T], workers: int) -> Iterator[R]:
    """Like `map`, in order, with a few items under way at a time, so that memory stays flat."""
    pool = ThreadPoolExecutor(workers)
    pending: deque[Future[R]] = deque()
    try:
        for item in items:
            pending.append(pool.submit(work, item))
            if len(pending) > workers:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)
