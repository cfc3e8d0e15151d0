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


def first_line(error: BaseException) -> str:
    """Of another library's error, which may fill a screen."""
    return str(error).strip().partition("\n")[0][:400] or type(error).__name__


def reason_for(error: Exception, is_dicom: bool = False) -> str:
    """One line for a message and for `cases.csv`. The paths of a DICOM export may name the patient."""
    if isinstance(error, GliomaskError):
        return str(error)
    if isinstance(error, OSError):
        return f"{'a file' if is_dicom else error.filename or 'a file'}: {error.strerror or error}"
    detail = "" if is_dicom else f": {error}"
    return f"unexpected {type(error).__name__}{detail}. Please report it, with the output of GLIOMASK_DEBUG=1"
