"""One region of one patient through all the visits that show it."""

from dataclasses import dataclass, replace
from functools import cached_property

from gliomask.core.anatomy import Region
from gliomask.core.measurements import Target
from gliomask.follow_up.change import THICK_MM, Comparison, Size
from gliomask.follow_up.matching import Entry, Matcher
from gliomask.follow_up.sightings import Space, doubts_in, sightings_in
from gliomask.follow_up.visits import Examination
from gliomask.measure.targets import MAX_TARGETS


@dataclass(frozen=True)
class Measured:
    """A lesion at one visit. `targets` are its foci that count towards the visit's product."""

    entry: Entry
    targets: list[Target]
    comparison: Comparison


class History:
    """`visits` are in order, and `start` is the baseline's place among them. Diameters are found only on demand."""

    def __init__(self, region: str, visits: list[Examination], start: int) -> None:
        self.region, self._baseline, self._since = region, visits[start], set(visits[start:])
        space = Space.of(visits[start])
        matcher, self.entries = Matcher(region, space), dict[Examination, list[Entry]]()
        for visit in visits:
            if region in visit.segmentation.regions:
                outermost = region != Region.ENHANCING or Region.WHOLE not in visit.segmentation.regions
                doubts = doubts_in(visit, [*self.entries][-1], space) if outermost and self.entries else []
                self.entries[visit] = matcher.add(visit, sightings_in(visit, region, space) + doubts)

    def new_at(self, visit: Examination) -> list[Entry]:
        after = visit in self._since and visit is not self._baseline
        return [entry for entry in self.entries.get(visit, ()) if entry.event == "new" and after]

    def volume_at(self, visit: Examination) -> float:
        return visit.record.volumes_ml[self.region] or 0.0

    @cached_property
    def lesions(self) -> dict[Examination, list[Measured]]:
        found: dict[Examination, list[Measured]] = {}
        sizes: dict[int, dict[Examination, Size]] = {}
        chosen: set[int] = set()
        for visit, entries in self.entries.items():
            targets = _targets(entries, set() if visit is self._baseline else chosen)
            chosen = {lesion for lesion, own in targets.items() if own}
            for entry in entries:
                if entry.event == "merged" and entry.related:
                    sizes[entry.related] = _together(sizes[entry.related], sizes[entry.lesion])
            found[visit] = []
            for entry in entries:
                earlier, size = sizes.setdefault(entry.lesion, {}), self._size(visit, entry, targets[entry.lesion])
                # To have merged, or to have been missed, is not to have shrunk.
                comparable = entry.event not in ("merged", "unmarked") and not entry.sighting.doubtful
                comparison = self._compared(visit, size, earlier if comparable else {})
                found[visit].append(Measured(entry, targets[entry.lesion], comparison))
                earlier |= {visit: size} if comparable else {}
        return found

    @cached_property
    def totals(self) -> dict[Examination, Comparison]:
        found: dict[Examination, Comparison] = {}
        sizes: dict[Examination, Size] = {}
        for visit, lesions in self.lesions.items():
            product = sum((target.product_mm2 for each in lesions for target in each.targets), 0.0)
            size = self._as_scanned(visit, self.volume_at(visit), product)
            found[visit], sizes[visit] = self._compared(visit, size, sizes), size
        return found

    def _size(self, visit: Examination, entry: Entry, counted: list[Target]) -> Size:
        if not entry.present:
            return self._as_scanned(visit, 0.0, 0.0)
        product = sum((target.product_mm2 for target in counted or entry.sighting.targets[:1]), 0.0)
        return self._as_scanned(visit, entry.sighting.volume_ml, product)

    def _as_scanned(self, visit: Examination, volume: float, product: float) -> Size:
        return Size(
            visit.comparable(self.region, volume),
            visit.comparable(self.region, product, "product"),
            visit.slice_mm > THICK_MM,
            visit.record.volumes_are_lower_bounds,
            frozenset(visit.record.sources),
        )

    def _compared(self, visit: Examination, size: Size, earlier: dict[Examination, Size]) -> Comparison:
        if visit is self._baseline:
            return Comparison(size, size, (size,))
        since = tuple(each for seen, each in earlier.items() if seen in self._since)
        return Comparison(size, earlier.get(self._baseline), since)


def _targets(entries: list[Entry], chosen: set[int]) -> dict[int, list[Target]]:
    """The five largest measurable foci. A lesion that was a target stays one when it shrinks below that size."""
    foci = []
    for entry in entries:
        own = entry.sighting.targets if entry.present else []
        counted = [target for target in own if target.measurable] or own[: entry.lesion in chosen]
        foci += [(entry.lesion, target) for target in counted]
    largest = sorted(foci, key=lambda focus: -focus[1].product_mm2)[:MAX_TARGETS]
    return {entry.lesion: [target for lesion, target in largest if lesion == entry.lesion] for entry in entries}


def _together(first: dict[Examination, Size], second: dict[Examination, Size]) -> dict[Examination, Size]:
    """The past of two lesions that have become one."""
    summed = {
        visit: replace(size, volume=size.volume + second[visit].volume, product=size.product + second[visit].product)
        for visit, size in first.items()
        if visit in second
    }
    return second | first | summed
