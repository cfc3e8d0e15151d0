"""Running work on threads. Reading, inference and compression all release the interpreter's lock."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any, TypeVar

T = TypeVar("T")
R = TypeVar("R")
_UNFINISHED: set[Future[Any]] = set()

# A forked child has none of its parent's threads, and would wait for their work for ever.
if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=lambda: wait(_UNFINISHED.copy()))


def usable_cores() -> int:
    """The cores that this process may run on."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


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
