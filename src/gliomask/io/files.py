"""Writing files so that a crash leaves the old one or the new one, and hashing them."""

import hashlib
import json
import os
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from gliomask.core.errors import GliomaskError

if TYPE_CHECKING:  # It would import nibabel before a model has begun to load.
    from gliomask.core.case import Case, Scan


@contextmanager
def atomically(path: Path) -> Iterator[Path]:
    """Yield a hidden name beside `path`, and give the file or folder written there the name `path` at the end."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{os.urandom(4).hex()}.part{''.join(path.suffixes[-2:])}")
    try:
        yield draft
        draft.replace(path)
    finally:
        if draft.is_dir():
            shutil.rmtree(draft)
        draft.unlink(missing_ok=True)


def write_bytes(path: Path, content: bytes) -> None:
    with atomically(path) as draft:
        draft.write_bytes(content)


def write_text(path: Path, text: str) -> None:
    write_bytes(path, text.encode(errors="backslashreplace"))


def write_json(path: Path, content: object) -> None:
    write_text(path, json.dumps(content, indent=2, ensure_ascii=False, allow_nan=False) + "\n")


def read_json(path: Path) -> dict[str, Any]:
    """Read a JSON file that holds an object."""
    try:
        content = json.loads(path.read_bytes())
    except (OSError, ValueError) as error:
        raise GliomaskError(f"{path}: cannot be read as JSON ({error})") from error
    if not isinstance(content, dict):
        raise GliomaskError(f"{path}: does not hold a JSON object")
    return content


def hash_files(paths: Iterable[Path]) -> str:
    """The SHA-256 of the files' contents, one after the other."""
    digest = hashlib.sha256()
    for path in paths:
        with path.open("rb") as file:
            while block := file.read(1 << 20):
                digest.update(block)
    return digest.hexdigest()


def hash_text(text: str) -> str:
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()


def hash_scans(case: "Case", known: "Mapping[Scan, str] | None" = None) -> str:
    """Changes when any scan that a result can depend on does, or its role. `known` are their fingerprints."""
    known = known or {scan: scan.fingerprint() for scan in case.scans}
    contents = [(sorted(each.roles), known[each.scan]) for each in case.candidates if each.roles]
    return hash_text(repr((sorted(contents), case.brain_mask and known[case.brain_mask])))
