"""How long jobs report their progress. The library never prints; the command line draws a bar from these calls."""

from collections.abc import Callable

# Called with what is being done, how much of it is done, the total, and a short remark.
Progress = Callable[[str, float, float, str], None]


def silent(activity: str, done: float, total: float, remark: str) -> None:
    """Report nothing."""
