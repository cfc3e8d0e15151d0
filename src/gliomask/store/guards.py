"""Keeping outputs off the inputs, and off files that are not ours."""

from collections.abc import Iterable
from pathlib import Path

from gliomask.core.case import Case
from gliomask.store.place import ProtectedError, starts_with_mark


class InputFiles:
    """Every file that a run reads. DICOM slices are left out: no output is named like one."""

    def __init__(self, cases: Iterable[Case] = (), paths: Iterable[Path] = ()) -> None:
        files = set(paths)
        for case in cases:
            files.update(path for scan in (() if case.origin else case.scans) for path in scan.files)
            files.update(filter(None, [case.label_map]))
        self._identities = set(map(_identity, files)) - {None}

    def refuse(self, outputs: Iterable[Path]) -> None:
        for path in outputs:
            if path.exists() and any(_identity(each) in self._identities for each in (path, *path.glob("*"))):
                raise ProtectedError(
                    f"{path}: is an input, and the output would overwrite it; choose another folder or name"
                )


def check_ours(path: Path, mark: bytes) -> None:
    """Refuse to replace a file that does not start as ours do."""
    if path.exists() and not starts_with_mark(path, mark):
        raise ProtectedError(f"{path}: was not written by gliomask; move it away, or choose another folder")


def _identity(path: Path) -> tuple[int, int] | None:
    """The same for a file under any name or link."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino
