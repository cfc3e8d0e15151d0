"""`private/`: the one place for what may identify a patient, such as IDs, dates, paths and series descriptions."""

import hmac
import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

import msgspec

from gliomask.core.anatomy import Sequence
from gliomask.core.case import Candidate, Case, Scan
from gliomask.core.errors import GliomaskError, about
from gliomask.core.parsing import parse
from gliomask.core.record import Fingerprint, Record
from gliomask.io.files import hash_scans, hash_text, read_json, write_json, write_text
from gliomask.io.tables import read_table, write_table
from gliomask.store.place import Place

FORMAT_VERSION = 1
COLUMNS = ("case", "sequence", "source", "patient", "patient_id", "date", "folders", "description")


class Source(msgspec.Struct, frozen=True):
    """Where a scan can be read again, and its hash at the time; the location of one from memory is empty."""

    location: str
    hash: str = ""
    description: str = ""


class Origin(msgspec.Struct, frozen=True, kw_only=True):
    """Whose case it is, and what it was made from. `sources` are by sequence, and may hold a `brain_mask`."""

    format_version: int = FORMAT_VERSION
    patient: str = ""  # As a table or the files' names give it. It outranks a header's ID, and may be shown.
    patient_id: str = ""
    is_secret: bool = False  # Whether the patient's key must hide the ID.
    is_dicom: bool = False
    date: str = ""
    folders: tuple[str, ...] = ()
    sources: dict[str, Source] = msgspec.field(default_factory=dict)
    model: str = "default"
    brain_model: str = "brain"

    @classmethod
    def of(cls, case: Case) -> "Origin":
        """What is known before any scan has its role."""
        is_secret = bool(case.origin) or case.visit.from_header
        return cls(
            patient=case.patient if case.visit.patient_id and not case.visit.from_header else "",
            patient_id=case.visit.patient_id or ("" if is_secret else case.patient or case.name),
            is_secret=is_secret,
            is_dicom=bool(case.origin),
            date=case.visit.date.isoformat() if case.visit.date else "",
            folders=tuple(map(str, case.folders or filter(None, [case.origin and case.origin.absolute()]))),
        )


class Hashes:
    """A case's scans as they are now. Make it before they are read, so that a later change never goes unnoticed."""

    def __init__(self, case: Case) -> None:
        if case.problem:
            raise GliomaskError(case.problem)
        self.case, self.by_scan = case, {scan: scan.fingerprint() for scan in case.scans}
        self.fingerprint = Fingerprint(hash_scans(case, self.by_scan), places_of(case))

    def contents_of(self, chosen: Mapping[Sequence, Candidate]) -> str:
        """The hash that the case would have if only these scans had been named, as a reviewed one's are."""
        named = tuple(Candidate(each.scan, frozenset({role}), "") for role, each in chosen.items())
        return hash_scans(Case(self.case.name, named, brain_mask=self.case.brain_mask), self.by_scan)

    def sources(self, chosen: Mapping[Sequence, Candidate]) -> dict[str, Source]:
        def source(scan: Scan, description: str = "") -> Source:
            return Source(scan.location, self.by_scan[scan], description)

        mask = {"brain_mask": source(self.case.brain_mask)} if self.case.brain_mask else {}
        return {role.value: source(each.scan, each.description) for role, each in chosen.items()} | mask

    def found_again(self, sources: Mapping[str, Source], roles: Iterable[str]) -> dict[Sequence, Candidate]:
        """The scans that had these roles in an earlier run, wherever they lie now: by hash, by location or by name."""
        usable = [each for each in self.case.candidates if each.roles]
        known = {key: each for each in usable for key in (self.by_scan[each.scan], each.scan.location)}
        named = {role: each for each in usable for role in each.roles if len(each.roles) == 1}
        found = {
            role: known.get((source := sources.get(role, Source(""))).hash or source.location) or named.get(role)
            for role in map(Sequence, roles)
        }
        return {role: each for role, each in found.items() if each}


def places_of(case: Case) -> tuple[str, ...]:
    """Hashes of where a case's scans lie. A DICOM study is known by its name, wherever it is."""
    places = [case.name] if case.origin else [str(path.resolve()) for scan in case.scans for path in scan.files[:1]]
    return tuple(sorted({hash_text(place)[:16] for place in places}))


def patient_key(origin: Origin, case: str, root: Path | None = None) -> str:
    """The same for all of a patient's cases in one folder. A plain hash of an ID could be undone by trying all IDs."""
    if origin.patient or not origin.is_secret:
        return origin.patient or origin.patient_id or case
    secret = _secret(root / "private" / "key") if root else _UNSAVED_SECRET
    return (
        "patient-" + hmac.new(secret, (origin.patient_id or case).encode(errors="replace"), "sha256").hexdigest()[:10]
    )


_UNSAVED_SECRET = os.urandom(32)


def _secret(path: Path) -> bytes:
    if not path.exists():
        from filelock import FileLock

        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(path.with_name(".lock")):  # Shards must agree on one.
            if not path.exists():
                write_text(path, os.urandom(32).hex() + "\n")
    return path.read_bytes().strip()


def read_origin(place: Place, record: Record | None = None) -> Origin | None:
    """Results of format 1 have only `sources.csv` for DICOM, and the paths in their record for other scans."""
    if place.origin.is_file():
        table = read_json(place.origin)
        with about(place.origin):
            if table.get("format_version") != FORMAT_VERSION:
                raise GliomaskError(f"has format version {table.get('format_version')}; upgrade gliomask")
            return parse(Origin, table)
    if record is None:
        return None
    listed = {row["sequence"]: row["source"] for row in _listed_rows(place.root) if row["case"] == place.name}
    # They were given from a working directory that was not noted: most likely this one, or the one above the folder.
    here = all(Path(name.rsplit("#", 1)[0]).exists() for name in record.sources.values())
    base = Path.cwd() if here else place.root.absolute().parent
    located = listed or {role: str(base / name) for role, name in record.sources.items()}
    sources = {role: Source(location) for role, location in located.items() if role}
    return Origin(is_dicom=bool(listed), sources=sources, model=record.model.name)


def write_origin(place: Place, origin: Origin) -> None:
    with suppress(GliomaskError):
        if read_origin(place) == origin:
            return
    write_json(place.origin, msgspec.to_builtins(origin))


def write_sources(root: Path, patients: Mapping[str, str | None]) -> None:
    """`sources.csv`, from the origins of these cases. A case without one keeps the rows that it has."""
    rows: list[dict[str, str]] = []
    for case, patient in patients.items():
        try:
            origin = read_origin(Place(root, case))
        except GliomaskError:
            continue
        if origin:
            common = {"case": case, "patient": patient or patient_key(origin, case, root)}
            common |= {"patient_id": origin.patient_id, "date": origin.date, "folders": "; ".join(origin.folders)}
            rows += [
                common | {"sequence": role, "source": each.location, "description": each.description}
                for role, each in (origin.sources or {"": Source("".join(origin.folders[:1]))}).items()
            ]
    if others := patients.keys() - {row["case"] for row in rows}:
        rows += [row for row in _listed_rows(root) if row["case"] in others]
    if rows:
        write_table(root / "private" / "sources.csv", COLUMNS, sorted(rows, key=lambda row: row["case"]))


def _listed_rows(root: Path) -> list[dict[str, str]]:
    path = root / "private" / "sources.csv"
    return read_table(path, COLUMNS[:3]) if path.exists() else []
