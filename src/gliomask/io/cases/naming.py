"""Giving each case a name of its own, under which its outputs can be written."""

import os
import re
import unicodedata
from collections import Counter
from dataclasses import replace
from pathlib import Path

from gliomask.core.case import Case
from gliomask.core.errors import GliomaskError

RESERVED_NAMES = frozenset({"index", "cases"})
MAX_NAME_BYTES = 200
_DEVICE = re.compile(r"^(?:con|prn|aux|nul|(?:com|lpt)[\d¹²³])(?= *(?:\.|$))", re.IGNORECASE)  # Reserved on Windows.


def check_not_reserved(name: str) -> None:
    if name_key(name) in RESERVED_NAMES:
        raise GliomaskError(f"the name {name!r} is kept for another output; give the case another")


def uniquely_named(found: list[tuple[Case, Path | None]]) -> list[Case]:
    """Name each case after its folder or stem, with parent folders added until no two names collide."""
    parts = [_name_parts(case, folder) for case, folder in found]
    depths = [1] * len(found)
    while True:
        names = [safe_name("_".join(each[-depth:])) for each, depth in zip(parts, depths, strict=True)]
        counts = Counter([*map(name_key, names), *RESERVED_NAMES])
        clashing = [index for index, name in enumerate(names) if counts[name_key(name)] > 1]
        growing = [index for index in clashing if depths[index] < len(parts[index])]
        if not growing:
            break
        for index in growing:
            depths[index] += 1
    if clashing:
        check_not_reserved(names[clashing[0]])
        raise GliomaskError(f"two cases are called {names[clashing[0]]!r}, in some letter case; rename one")
    return [replace(case, name=name) for (case, _), name in zip(found, names, strict=True)]


def _name_parts(case: Case, folder: Path | None) -> list[str]:
    parents = list(Path(os.path.abspath(folder)).parts[1:]) if folder else []  # noqa: PTH100
    if case.name.startswith("sub-"):
        parents = [part for part in parents if not re.fullmatch(r"sub-.*|ses-.*|anat", part)]
    return [*parents, case.name] if case.name else parents or ["case"]


def name_key(name: str) -> str:
    """What two names have in common when some file system takes them for one."""
    return unicodedata.normalize("NFC", name).casefold()


def safe_name(name: str) -> str:
    """A case's name as it can stand in a file name on any system, which keeps its outputs inside the output folder."""
    name = re.sub(r'^\.+|\.$|[/\\<>:"|?*\x00-\x1f]', "_", name.strip())
    name = _DEVICE.sub(r"\g<0>_", name)
    if not name or len(os.fsencode(name)) > MAX_NAME_BYTES:
        raise GliomaskError(f"the case name {name!r} must have 1 to {MAX_NAME_BYTES} bytes")
    return name
