"""The table of what is particular to public collections: `collections.toml`."""

import tomllib
from functools import cache
from pathlib import Path

from gliomask.core.parsing import Settings, parse


class Collection(Settings, frozen=True):
    name: str
    visit: str = ""
    case: str = ""
    renames: dict[str, str] = {}  # noqa: RUF012 - msgspec copies it
    stacked: str = ""
    channels: str = ""


@cache
def collections() -> list[Collection]:
    table = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    return [parse(Collection, entry) for entry in table["collection"]]
