"""The one exception that stands for bad input."""

from collections.abc import Iterator
from contextlib import contextmanager


class GliomaskError(Exception):
    """Something the user can mend. The message names the file, the cause and the way out."""


@contextmanager
def about(subject: object) -> Iterator[None]:
    """Put `subject` in front of any GliomaskError raised inside."""
    try:
        yield
    except GliomaskError as error:
        raise GliomaskError(f"{subject}: {error}") from error


def some(names: list[str], shown: int = 5) -> str:
    """The first few of a list, for a message."""
    return ", ".join(names[:shown]) + (f" and {len(names) - shown} more" if len(names) > shown else "")
