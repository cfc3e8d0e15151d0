"""What has changed in one patient, from aligned visits to the rows of the tables."""

from gliomask.core.anatomy import Region
from gliomask.follow_up.course import Changes, LesionRow, VisitRow
from gliomask.follow_up.history import History, Measured
from gliomask.follow_up.matching import Entry
from gliomask.follow_up.visits import Examination

MIN_ENHANCING_ML = 1.0  # With less, and nothing measurable, a tumour does not enhance.


class Patient:
    """`visits` are in order and aligned to the one at `start`, the baseline."""

    def __init__(self, name: str, visits: list[Examination], start: int) -> None:
        self.name, self.visits, self.baseline, self._start = name, visits, visits[start], start
        outermost = next(iter(self.baseline.segmentation.label_set.regions))
        self.enhancing = History(Region.ENHANCING.value, visits, start)
        self.whole = self.enhancing if outermost == Region.ENHANCING else History(outermost, visits, start)
        self.measures = {visit: history for visit in visits if (history := self._measure(visit))}

    def row(self, visit: Examination) -> VisitRow:
        volumes, history = visit.record.volumes_ml, self.measures.get(visit)
        total = history.totals[visit] if history else None
        crossed, kinds = total.crossed() if total else ("none", [])
        return VisitRow(
            patient=self.name,
            case=visit.case,
            day=visit.day,
            baseline=visit is self.baseline,
            whole_ml=volumes[Region.WHOLE],
            core_ml=volumes[Region.CORE],
            enhancing_ml=volumes[Region.ENHANCING],
            measure=history.region if history else "",
            volume_ml=total.size.volume if total else None,
            product_mm2=total.size.product if total else None,
            changes=total.changes if total else Changes(),
            new_lesions=len(self._new_at(visit)),
            crossed=crossed,
            crossed_by="+".join(kinds),
            edited=visit.record.label_map.edited,
            note="; ".join(self._notes(visit, history)),
        )

    def lesion_rows(self) -> list[LesionRow]:
        """Those of the regions that are measured and, of the other, the new ones."""
        rows = []
        for history in dict.fromkeys((self.enhancing, self.whole)):
            new = {entry.lesion for visit in self.visits for own, entry in self._new_at(visit) if own is history}
            if new or history in self.measures.values():
                seen = [(visit, each) for visit, lesions in history.lesions.items() for each in lesions]
                shown = [pair for pair in seen if pair[1].entry.lesion in new or history in self.measures.values()]
                rows += [
                    self._lesion_row(history, *pair) for pair in sorted(shown, key=lambda pair: pair[1].entry.lesion)
                ]
        return rows

    def _measure(self, visit: Examination) -> History | None:
        """Enhancing tumour once there is some, as long as an earlier visit can show it too."""
        index = self.visits.index(visit)
        compared = self.visits[self._start : index] if index > self._start else [visit]
        shown = [history for history in (self.enhancing, self.whole) if visit in history.entries]
        shared = [history for history in shown if any(each in history.entries for each in compared)] or shown
        enhances = any(map(_enhances, (*compared, visit)))
        return (shared[0] if enhances else shared[-1]) if shared else None

    def _new_at(self, visit: Examination) -> list[tuple[History, Entry]]:
        """A new nodule and the new oedema around it are one lesion."""
        nodules = self.enhancing.new_at(visit)
        others = [
            each
            for each in self.whole.new_at(visit)
            if not any(each.sighting.meets(nodule.sighting) for nodule in nodules)
        ]
        return [(self.enhancing, each) for each in nodules] + [(self.whole, each) for each in others]

    def _notes(self, visit: Examination, history: History | None) -> list[str]:
        after = self.visits.index(visit) - self._start
        doubtful = sum(entry.sighting.doubtful for _, entry in self._new_at(visit))
        notes = {
            "it lies before the baseline": after < 0,
            "the baseline does not show this region": after > 0 and history and self.baseline not in history.entries,
            "its sequences differ from the baseline's": visit.record.sources.keys() ^ self.baseline.record.sources,
            f"its sizes allow for poorer scans than {visit.judged_by}, and so differ from its map's": visit.factors,
            "the scan ends at the tumour, so sizes are lower bounds": visit.record.volumes_are_lower_bounds,
            "a new lesion is not in the label map, and so not in the volumes": doubtful,
        }
        return [text for text, holds in notes.items() if holds]

    def _lesion_row(self, history: History, visit: Examination, measured: Measured) -> LesionRow:
        entry, comparison, letter = measured.entry, measured.comparison, history.region[0].upper()
        lengths = entry.sighting.targets[0].diameters_mm if entry.present and entry.sighting.targets else (None, None)
        x, y, z = entry.sighting.centre_mm.round(1).tolist()
        return LesionRow(
            patient=self.name,
            lesion=f"{letter}{entry.lesion}",
            region=history.region,
            case=visit.case,
            day=visit.day,
            event="" if entry.event == "new" and entry not in history.new_at(visit) else entry.event,
            related=f"{letter}{entry.related}" if entry.related else "",
            volume_ml=comparison.size.volume,
            longest_diameter_mm=lengths[0],
            perpendicular_diameter_mm=lengths[1],
            product_mm2=comparison.size.product,
            target=bool(measured.targets),
            changes=comparison.changes,
            crossed=comparison.crossed()[0],
            x_mm=x,
            y_mm=y,
            z_mm=z,
        )


def _enhances(visit: Examination) -> bool:
    record = visit.record
    return (record.volumes_ml[Region.ENHANCING] or 0) >= MIN_ENHANCING_ML or any(
        each.measurable for each in record.lesions
    )
