"""What the commands share: messages and progress on standard error, tables on standard output."""

import logging
import os
import re
import sys
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from gliomask.core.errors import GliomaskError
from gliomask.core.progress import Progress

_SECONDS_BETWEEN_LINES = 15


def show(text: str) -> None:
    """Print a result."""
    print(_printable(text).removesuffix("\n"), flush=True)


def say(text: str) -> None:
    """Print a message. A live progress bar takes this stream over, and keeps below it."""
    sys.stderr.write(_printable(text) + "\n")


def complain(text: str) -> None:
    say(f"error: {text}")


def _printable(text: str) -> str:
    """Names from files and headers must not steer the terminal."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]", "?", text)


class _Handler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        level = f"{record.levelname.lower()}: " if record.levelno >= logging.WARNING else ""
        say(level + self.format(record))


def log_to_terminal() -> None:
    logger = logging.getLogger("gliomask")
    logger.handlers, logger.propagate = [_Handler()], False
    logger.setLevel(logging.DEBUG if os.environ.get("GLIOMASK_DEBUG") else logging.INFO)
    logging.getLogger("nibabel.global").setLevel(logging.CRITICAL)


@contextmanager
def needing_torch() -> Iterator[None]:
    """Around the imports of a command that the plain install lacks."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise GliomaskError(
            f"this needs {error.name}; install gliomask with its extra, as in pip install '.[train]'"
        ) from error


def format_rows(rows: Iterable[Iterable[object]]) -> str:
    """Columns of text, aligned."""
    cells = [[_printable(str(cell)) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in cells)


def millilitres(volume: float | None) -> str:
    return "not assessed" if volume is None else f"{volume:.1f}"


def volume_cells(record: Mapping[str, Any], names: Iterable[str]) -> list[str]:
    volumes, sign = record["volumes_ml"], ">=" * record["volumes_are_lower_bounds"]
    return [sign * bool(volumes.get(name)) + millilitres(volumes.get(name)) for name in names]


@contextmanager
def progress_bars() -> Iterator[Progress]:
    """A bar with the time left on a terminal, and a line now and then in a log."""
    if not sys.stderr.isatty():
        yield _Lines()
        return
    from rich import progress
    from rich.console import Console

    remark = progress.TextColumn("{task.fields[remark]}", markup=False)
    columns = (
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TaskProgressColumn(),
    )
    with progress.Progress(
        *columns, progress.TimeRemainingColumn(), remark, console=Console(stderr=True), transient=True
    ) as bars:
        tasks: dict[str, progress.TaskID] = {}

        def update(activity: str, done: float, total: float, remark: str) -> None:
            if activity not in tasks:
                tasks[activity] = bars.add_task(activity, remark="")
            bars.update(tasks[activity], completed=done, total=total, remark=_printable(remark))

        yield update


class _Lines:
    def __init__(self) -> None:
        self._activity, self._began, self._first, self._shown = "", 0.0, 0.0, 0.0

    def __call__(self, activity: str, done: float, total: float, remark: str) -> None:
        now = time.monotonic()
        if activity != self._activity:
            self._activity, self._began, self._first, self._shown = activity, now, done, now
        if total and ((done >= total and now - self._began > 2) or now - self._shown > _SECONDS_BETWEEN_LINES):
            left = round((now - self._began) * (total - done) / max(done - self._first, 1e-9))
            parts = [f"{done / total:.0%}", f"{left // 60}:{left % 60:02} left" * (done < total), remark]
            say(f"{activity}: {', '.join(filter(None, parts))}")
            self._shown = now
