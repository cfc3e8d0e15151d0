"""Giving lesions identities that last from visit to visit."""

from dataclasses import dataclass, replace

import numpy as np

from gliomask.core.components import dilate
from gliomask.follow_up.appearance import is_absent_from
from gliomask.follow_up.course import Event
from gliomask.follow_up.sightings import Sighting, Space
from gliomask.follow_up.visits import Examination

_REACH = 2  # Cells by which a lesion may have shifted between two visits.


@dataclass(frozen=True)
class Entry:
    """One lesion at one visit. If it is not `present`, the sighting is its last one."""

    lesion: int
    sighting: Sighting
    present: bool = True
    event: Event = ""
    related: int | None = None  # The lesion that it split from, or merged into.


class Matcher:
    """Follows the lesions of one region. It remembers whose each cell last was, so a visit costs the same each time."""

    def __init__(self, region: str, space: Space) -> None:
        self._region, self._owners = region, np.zeros(space.cells.shape, np.int32)
        self._count, self._visits = 0, list[Examination]()
        self._present: dict[int, Sighting] = {}

    def add(self, visit: Examination, sightings: list[Sighting]) -> list[Entry]:
        """The lesions of the next visit, and those that it no longer shows."""
        claims = [self._claims(each) for each in sightings]
        marked = [index for index, each in enumerate(sightings) if not each.doubtful]
        heirs = {
            lesion: max(marked, key=lambda index: claims[index].get(lesion, 0))
            for lesion in {lesion for index in marked for lesion in claims[index]}
        }
        entries: list[Entry] = []
        for index, sighting in enumerate(sightings):
            won = sorted((each for each in claims[index] if heirs.get(each) == index), key=self._seniority)
            if sighting.doubtful and any(each.event == "new" and each.sighting.meets(sighting) for each in entries):
                continue
            entries += self._continued(sighting, won) if won else self._started(sighting, claims[index])
        lost = self._present.keys() - {entry.lesion for entry in entries}
        entries += [self._ended(lesion, visit) for lesion in lost]
        self._remember(visit, entries)
        return sorted(entries, key=lambda entry: entry.lesion)

    def _claims(self, sighting: Sighting) -> dict[int, float]:
        """How much of each earlier lesion it covers. To lie near one counts a little."""
        owners = self._owners[sighting.box.slices]
        near, inside = (
            np.bincount(owners[cells], minlength=self._count + 1)
            for cells in (dilate(sighting.cells, _REACH), sighting.cells)
        )
        return {int(lesion): inside[lesion] + near[lesion] / 100 for lesion in np.flatnonzero(near) if lesion}

    def _seniority(self, lesion: int) -> tuple[float, int]:
        """A merged lesion goes on as the largest of its parts."""
        return -(self._present[lesion].volume_ml if lesion in self._present else 0), lesion

    def _continued(self, sighting: Sighting, won: list[int]) -> list[Entry]:
        lesion, *others = won
        event: Event = "" if lesion in self._present else self._arrival(sighting, self._visits[-1:])
        merged = [Entry(each, self._present[each], False, "merged", lesion) for each in others if each in self._present]
        return [Entry(lesion, sighting, event=event), *merged]

    def _started(self, sighting: Sighting, claims: dict[int, float]) -> list[Entry]:
        parent = max((each for each in claims if each in self._present), key=claims.__getitem__, default=None)
        # A lesion may have crept in unmarked, so the first visit is asked as well as the last.
        event: Event = "split" if parent else self._arrival(sighting, [*self._visits[-1:], *self._visits[:-1][:1]])
        if sighting.doubtful and (claims or event != "new"):
            return []
        self._count += 1
        return [Entry(self._count, sighting, event=event, related=parent)]

    def _arrival(self, sighting: Sighting, earlier: list[Examination]) -> Event:
        if not earlier:
            return ""
        return "new" if any(is_absent_from(each, sighting, self._region) for each in earlier) else "unmarked before"

    def _ended(self, lesion: int, visit: Examination) -> Entry:
        last = Entry(lesion, self._present[lesion], present=False)
        return replace(last, event="gone" if is_absent_from(visit, last.sighting, self._region) else "unmarked")

    def _remember(self, visit: Examination, entries: list[Entry]) -> None:
        """A lesion that is missing keeps its cells, and so its identity if it comes back."""
        for entry in entries:
            if entry.present or entry.event == "merged":
                owner = entry.lesion if entry.present else entry.related or 0
                self._owners[entry.sighting.box.slices][entry.sighting.cells] = owner
        self._present = {entry.lesion: entry.sighting for entry in entries if entry.present}
        self._visits.append(visit)
