"""The JSON files that dcm2niix and BIDS put beside an image."""

import re
from dataclasses import dataclass, field, replace
from datetime import date
from pathlib import Path
from typing import Any

from gliomask.core.errors import GliomaskError
from gliomask.io.dates import written_date
from gliomask.io.files import read_json
from gliomask.io.images.scans import image_stem
from gliomask.io.roles.evidence import Evidence, Physics, names_agent, seconds_of_day
from gliomask.io.roles.words import roles_in_description

_TELLING = frozenset({"EchoTime", "RepetitionTime", "ImageType", "SeriesDescription", "Modality", "ContrastBolusAgent"})
_LONGEST_S = {"EchoTime": 1.0, "RepetitionTime": 30.0, "InversionTime": 10.0}  # Beyond that, someone wrote ms.


@dataclass(frozen=True)
class Sidecar:
    """Empty where an image has none."""

    fields: dict[str, Any] = field(default_factory=dict)

    @classmethod
    def of(cls, image: Path) -> "Sidecar":
        """dcm2niix gives its resliced and cropped copies no sidecar of their own."""
        path = image.with_name(re.sub(r"(_(Eq|Tilt|Crop)_1)+$", "", image_stem(image)) + ".json")
        try:
            return cls(read_json(path) if path.is_file() else {})
        except GliomaskError:
            return cls()  # It need not be a sidecar at all.

    @property
    def patient_id(self) -> str:
        return self._text("PatientID")

    @property
    def series_number(self) -> str:
        return self._text("SeriesNumber")

    @property
    def date(self) -> date | None:
        return written_date(self._text("AcquisitionDateTime", "AcquisitionDate", "StudyDate"))

    def added_to(self, named: Evidence, sure: bool) -> Evidence:
        """The evidence of a file's name with the header's. A name's last word outranks the description."""
        if self.fields.keys().isdisjoint(_TELLING | {"ContrastBolusIngredient"}):
            return named
        description = self._text("SeriesDescription", "ProtocolName")
        described = roles_in_description(description)
        return replace(
            named,
            named=named.named & described or (named.named if sure or described else described),
            words=f"{named.words} {description}",
            physics=self._physics(),
            image_type=tuple(self._text("ImageType").upper().split("\\")),
            has_agent=names_agent(self._text("ContrastBolusAgent", "ContrastBolusIngredient")),
            seconds=seconds_of_day(self._text("AcquisitionTime", "SeriesTime")),
            modality=self._text("Modality").upper().replace("MRI", "MR"),
            body_part=self._text("BodyPartExamined", "BodyPart").upper(),
        )

    def _physics(self) -> Physics:
        echo, repetition, inversion = (
            (value * 1000 if value <= longest else value) if (value := self._number(key)) else None
            for key, longest in _LONGEST_S.items()
        )
        technique = frozenset(re.findall(r"[A-Z]+", self._text("ScanningSequence")))
        return Physics(echo, repetition, inversion, self._number("FlipAngle"), None, technique)

    def _number(self, key: str) -> float | None:
        value = self.fields.get(key)
        return float(value) if isinstance(value, int | float) and 0 < value < 1e6 else None

    def _text(self, *keys: str) -> str:
        value = next(filter(None, map(self.fields.get, keys)), "")
        return "\\".join(map(str, value)) if isinstance(value, list) else str(value)
