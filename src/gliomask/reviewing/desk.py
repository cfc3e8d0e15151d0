"""One case under review. The files are the truth: each change is checked against them, and saved before it is shown."""

import dataclasses
import logging
import threading
from dataclasses import dataclass, field

from gliomask.core.errors import GliomaskError
from gliomask.core.record import EDITED, Record, state_of
from gliomask.core.segmentation import Segmentation
from gliomask.correct.canvas import paintable
from gliomask.export.palette import css, tissue_colours
from gliomask.io.files import hash_text
from gliomask.io.records import as_json
from gliomask.measure.tumour import volumes_of
from gliomask.pipeline.opening import opened, stored_result
from gliomask.pipeline.result import Result
from gliomask.report.case_page import scene_of
from gliomask.report.scene import MAX_LESIONS, Json, Scene, lengths_text
from gliomask.reviewing.edits import Edit, Judgement
from gliomask.store.edits import Current
from gliomask.store.entry import Entry

log = logging.getLogger(__name__)
MAX_UNDO = 100


class ConflictError(GliomaskError):
    """The case has changed since the page showed it."""


@dataclass
class History:
    """The maps before and after the one whose digest is `at`."""

    at: str = ""
    undo: list[Segmentation] = field(default_factory=list)
    redo: list[Segmentation] = field(default_factory=list)

    def start(self, at: str) -> None:
        """Someone else's edit is not ours to undo."""
        self.at, self.undo, self.redo = at, [], []


class Desk:
    """Holds the case's images and the guide of its brush, which are large. Its `history` outlasts it."""

    def __init__(self, entry: Entry, history: History, lock: threading.RLock) -> None:
        self._entry, self._history, self._lock = entry, history, lock
        self._result: Result | None = None
        self._scene: Scene | None = None

    def load(self) -> Result:
        """The case as its files have it now. Edits from elsewhere are taken into its record."""
        with self._lock:
            found, known = opened(self._entry), self._result
            record = self._entry.update(found) if found.segmentation else found.record
            if known and _revision(known.typed) == _revision(record):
                self._result = known.with_record(record)
            else:
                self._result = stored_result(self._entry, Current(record, found.segmentation))
                if known and _images_key(known.typed) == _images_key(record):
                    self._result = dataclasses.replace(self._result, evidence=known.evidence)
                else:
                    self._scene = None
            if self._history.at != record.label_map.voxels:
                self._history.start(record.label_map.voxels)
            return self._result

    @property
    def scene(self) -> Scene:
        with self._lock:
            result = self._result or self.load()
            self._scene = self._scene or scene_of(result.preparation, result.segmentation, result.typed)
            return self._scene

    def state(self) -> Json:
        """All that the page shows of the case, but the images."""
        with self._lock:
            return self._state(self.load())

    def edit(self, edit: Edit) -> Json:
        with self._lock:
            if edit.preview:
                segmentation = edit.applied(self._result or self.load(), self.scene.stage)
                return {"overlay": self.scene.overlay(segmentation), "volumes": _volumes(segmentation)}
            result, history = self._unchanged(edit.revision), self._history
            source, target = (history.undo, history.redo) if edit.tool == "undo" else (history.redo, history.undo)
            if (goes_back := edit.tool in ("undo", "redo")) and not source:
                raise GliomaskError(f"there is nothing to {edit.tool}")
            edited = result.with_map(source[-1] if goes_back else edit.applied(result, self.scene.stage))
            if edited is not result:
                self._save(edited)
                source[:], target[:] = source[:-1] * goes_back, [*target, result.segmentation][-MAX_UNDO:]
                history.at = edited.typed.label_map.voxels
            return self._state(self._result or result)

    def judge(self, judgement: Judgement) -> Json:
        with self._lock:
            result = self._unchanged(judgement.revision)
            return self._state(self._save(result.reviewed(judgement.verdict, judgement.reviewer, judgement.note)))

    @property
    def owes_outputs(self) -> bool:
        return bool(self._result and self._result.typed.pending)

    def complete(self) -> bool:
        """Write the report and the exports that edits have outdated. Returns whether there were any."""
        with self._lock:
            if not (result := self.load()).typed.pending:
                return False
            for error in self._entry.complete(result)[1]:
                log.error("case %s: %s", result.typed.case, error)
            return True

    def _unchanged(self, revision: str) -> Result:
        if _revision((result := self.load()).typed) != revision:
            raise ConflictError(
                "this case was changed in another tab or program, so your last step was not applied; "
                "it is now shown as it stands"
            )
        return result

    def _save(self, result: Result) -> Result:
        record = self._entry.save(result, result.typed.label_map.numbering)
        self._result = dataclasses.replace(result, typed=record, lineage=())
        return self._result

    def _state(self, result: Result) -> Json:
        record, scene, colours = result.typed, self.scene, tissue_colours(label_set := paintable(result.label_set))
        return {
            "case": record.case,
            "revision": _revision(record),
            "imagesKey": _images_key(record),
            "geometry": scene.geometry(result.segmentation.grid),
            "overlay": scene.overlay(result.segmentation, record),
            "focus": scene.focus(record),
            "volumes": _volumes(result.segmentation, record.volumes_are_lower_bounds),
            "lesions": [
                f"{each.volume_ml:.1f} ml, {each.side}"
                + f", enhancing {lengths_text(each.diameters_mm)} mm" * bool(each.diameters_mm)
                for each in record.lesions[:MAX_LESIONS]
            ],
            "candidates": [
                f"{each.volume_ml:.1f} ml, probability {each.probability:.2f}" for each in record.candidates
            ],
            "tissues": [
                {"name": name, "title": label_set.tissue_title(name), "colour": css(colours[name])}
                for name in label_set.tissues
            ],
            "warnings": [text for text in record.warnings if text != EDITED],
            "state": state_of(record.review.verdict, result.edited, record.review_score, bool(record.warnings)),
            "review": as_json(record.review),
            "can": {
                "undo": bool(self._history.undo),
                "redo": bool(self._history.redo),
                "restore": result.edited and result.original is not None,
            },
            "edited": result.edited,
        }


def _volumes(segmentation: Segmentation, are_lower_bounds: bool = False) -> list[tuple[str, str]]:
    volumes, label_set = volumes_of(segmentation.tissues, segmentation), segmentation.label_set
    texts = {
        name: "not assessed" if ml is None else f"{'≥ ' * are_lower_bounds}{ml:.1f} ml" for name, ml in volumes.items()
    }
    return [(label_set.title(name), texts[name]) for name in label_set.structures]


def _revision(record: Record) -> str:
    return hash_text(repr((_images_key(record), record.label_map.voxels, record.label_map.regions, record.review)))[:16]


def _images_key(record: Record) -> str:
    return hash_text(record.inputs.contents + record.settings_hash)[:16]
