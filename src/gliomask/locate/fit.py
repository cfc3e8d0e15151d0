"""Whether a brain fits the template well enough for a location."""

from gliomask.locate.brain_map import BrainMap


def problem_with(brain_map: BrainMap) -> str:
    return ""
