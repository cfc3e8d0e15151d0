"""One case's files in an output folder, and what becomes of them when it fails."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from pathlib import Path

from gliomask import __version__
from gliomask.core.case import Case
from gliomask.core.errors import GliomaskError
from gliomask.export.record import FORMAT_VERSION, Record, read_record
from gliomask.io.files import hash_files, hash_text, write_json


class ProtectedError(GliomaskError):
    """Something in the output folder may not be replaced. The result that is there stays in place."""

    @classmethod
    def foreign(cls, path: Path) -> "ProtectedError":
        return cls(f"{path}: was not written by gliomask; move it away, or pass --overwrite to replace it")


@dataclass(frozen=True)
class Place:
    """One case's paths in an output folder."""

    root: Path
    name: str

    @property
    def label_map(self) -> Path:
        return self.root / f"{self.name}.nii.gz"

    @property
    def record(self) -> Path:
        return self.root / f"{self.name}.json"

    @property
    def failure(self) -> Path:
        return self.root / "failed" / f"{self.name}.json"

    @cached_property
    def extras(self) -> dict[str, tuple[Path, ...]]:
        """The files or folders of each optional output."""
        root, name = self.root, self.name
        return {
            "report": (root / f"{name}.html", root / "thumbnails" / f"{name}.jpg"),
            "dicom": (root / f"{name}.seg.dcm", root / f"{name}.sr.dcm"),
            "slicer": (root / "slicer" / f"{name}.seg.nrrd",),
            "probabilities": (root / "probabilities" / name,),
            "prepared": (root / "prepared" / name,),
        }

    def read(self) -> Record | None:
        """The record of the label map that is there, if we wrote one."""
        try:
            return (
                read_record(self.record) if self.record.exists() else (read_record(self.failure) or {}).get("withheld")
            )
        except GliomaskError as error:
            raise ProtectedError(str(error)) from error

    def is_untouched(self, record: Record | None) -> bool:
        """Whether the label map is just as we wrote it."""
        noted = record["label_map"] if record else None
        return bool(
            noted
            and not noted["edited"]
            and self.label_map.is_file()
            and noted["sha256"] == hash_files([self.label_map])
        )

    def retire(self, paths: Iterable[Path]) -> None:
        """Move outputs that no longer hold into `outdated`. Nothing is deleted, since someone may have worked on it."""
        for path in paths:
            if path.exists():
                target = self.root / "outdated" / path.relative_to(self.root)
                target.parent.mkdir(parents=True, exist_ok=True)
                names = (target.with_name(f"{number}-{target.name}") if number else target for number in count())
                path.rename(next(each for each in names if not each.exists()))

    def fail(self, case: Case, reason: str, protected: bool) -> Record:
        """Note a failure and, unless it only protects what is there, leave nothing that looks current.

        An edited label map stays where it is. Its record is withheld in the note, until the case can be read again.
        """
        try:
            old = self.read()
        except ProtectedError:
            old = None
        edited = not self.is_untouched(old) and self.label_map.exists()
        failure = {
            "format_version": FORMAT_VERSION,
            "gliomask_version": __version__,
            "case": self.name,
            "reason": reason,
        }
        write_json(self.failure, failure | {"withheld": old if edited else None})
        elsewhere = old and case.scans and set(old["inputs"]["places"]).isdisjoint(places_of(case))
        if old and not protected and not elsewhere:
            extras = [path for extra in old["outputs"] for path in self.extras[extra]]
            self.retire([self.record, *extras, *([] if edited else [self.label_map])])
        return failure

    def check_free(self, extras: Iterable[str]) -> None:
        """Refuse to write these outputs over files that no record accounts for."""
        if taken := [path for extra in extras for path in self.extras[extra] if path.exists()]:
            raise ProtectedError.foreign(taken[0])


def places_of(case: Case) -> list[str]:
    """Hashes of where a case's scans lie. A DICOM study is known by its name, wherever it is."""
    places = [case.name] if case.origin else [str(path.resolve()) for scan in case.scans for path in scan.files[:1]]
    return sorted({hash_text(place)[:16] for place in places})
