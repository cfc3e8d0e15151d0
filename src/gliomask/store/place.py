"""Where one case's files lie in an output folder."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from gliomask.core.errors import GliomaskError
from gliomask.core.record import Failure, Record
from gliomask.io.cases.naming import RESERVED_NAMES, name_key, safe_name
from gliomask.io.files import hash_files, hash_text
from gliomask.io.records import read_record, write_record
from gliomask.store.outputs import OUTPUTS

PAGE_MARK = b'<meta name="generator" content="gliomask">'
FOLLOW_UP = "follow-up"


class ProtectedError(GliomaskError):
    """Something in the output folder may not be replaced, or cannot be. The result that is there stays in place."""

    @classmethod
    def foreign(cls, path: Path) -> "ProtectedError":
        return cls(f"{path}: was not written by gliomask; move it away, or pass --overwrite to replace it")


@dataclass(frozen=True)
class Place:
    root: Path
    name: str

    @property
    def label_map(self) -> Path:
        return self.root / f"{self.name}.nii.gz"

    @property
    def original(self) -> Path:
        """The model's own map, which no edit touches."""
        return self.root / "original" / f"{self.name}.nii.gz"

    @property
    def record(self) -> Path:
        return self.root / f"{self.name}.json"

    @property
    def failure(self) -> Path:
        return self.root / "failed" / f"{self.name}.json"

    @property
    def origin(self) -> Path:
        return self.root / "private" / "cases" / f"{self.name}.json"

    def paths(self, *outputs: str) -> list[Path]:
        """The files or folders of optional outputs."""
        patterns = (pattern for output in outputs for pattern in OUTPUTS[output].paths)
        return [self.root / pattern.format(self.name, folders=self.name.replace("_", "/")) for pattern in patterns]

    def key(self, path: Path) -> str:
        """What a record calls a file."""
        return path.relative_to(self.root).as_posix()

    def read_record(self) -> Record | None:
        """The record as it was last written."""
        if self.record.exists():
            return read_record(self.record, Record)
        failure = read_record(self.failure, Failure)
        return failure.withheld if failure else None

    def commit(self, record: Record) -> Record:
        """Make this the case's record, which ends any failure."""
        with suppress(GliomaskError):
            if read_record(self.record, Record) == record and not self.failure.exists():
                return record
        write_record(self.record, record)
        self.failure.unlink(missing_ok=True)
        return record

    def holds_original(self) -> bool:
        """Whether the label map is a model's own, byte for byte."""
        return self.label_map.is_file() and sha256_of(self.label_map) == sha256_of(self.original)

    def retire(self, paths: Iterable[Path]) -> None:
        """Move files that no longer hold into `outdated`. Nothing is deleted, since someone may have worked on it."""
        for path in paths:
            if path.exists():
                path.rename(self.outdated(path))

    def outdated(self, path: Path) -> Path:
        """A free name for a file in `outdated`."""
        target = self.root / "outdated" / path.relative_to(self.root)
        target.parent.mkdir(parents=True, exist_ok=True)
        names = (target.with_name(f"{number}-{target.name}") if number else target for number in count())
        return next(each for each in names if not each.exists())


def patient_page(patient: str) -> Path:
    """Within an output folder. A key that cannot be a file's name is shortened, and told apart by its hash."""
    name = safe_name(patient[:40].strip() or "_")
    plain = name == patient and name_key(name) not in RESERVED_NAMES
    return Path(FOLLOW_UP, f"{name if plain else f'{name}-{hash_text(patient)[:8]}'}.html")


def sha256_of(path: Path) -> str:
    """Empty if there is no such file."""
    return hash_files([path]) if path.is_file() else ""


def starts_with_mark(path: Path, mark: bytes) -> bool:
    with path.open("rb") as file:
        return mark in file.read(400)
