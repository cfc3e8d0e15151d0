"""How the data releases number the tissues in a label file."""

from enum import StrEnum

import numpy as np

from gliomask.core.anatomy import Tissue
from gliomask.core.errors import GliomaskError


class Numbering(StrEnum):
    """A label convention. The values in a file do not tell which one it follows."""

    BRATS2023 = "brats2023"
    BRATS2021 = "brats2021"
    BRATS2024 = "brats2024"
    DECATHLON = "decathlon"

    @classmethod
    def named(cls, name: str) -> "Numbering":
        """The numbering of this name, in any letter case."""
        try:
            return cls(name.lower())
        except ValueError:
            raise GliomaskError(f"unknown label numbering {name!r}; choose from {', '.join(cls)}") from None

    @property
    def tissues(self) -> dict[int, Tissue]:
        """What each value in a file stands for."""
        return _TISSUES[self]

    def value_of(self, tissue: Tissue) -> int:
        """The value that a file holds for this tissue."""
        return next(value for value, meaning in self.tissues.items() if meaning is tissue)

    def to_values(self, tissues: np.ndarray) -> np.ndarray:
        """Turn `Tissue` values into this numbering's."""
        return np.array([self.value_of(tissue) for tissue in Tissue], np.uint8)[tissues]

    def to_tissues(self, values: np.ndarray) -> np.ndarray:
        """Turn a file's whole-numbered values into `Tissue` values."""
        known = np.isin(values, list(self.tissues), kind="table")
        if not known.all():
            unknown = ", ".join(map(str, np.unique(values[~known])[:5]))
            allowed = ", ".join(map(str, self.tissues))
            raise GliomaskError(f"holds the value {unknown}, but the numbering {self} has only {allowed}")
        return np.array([self.tissues.get(value, 0) for value in range(5)], np.uint8)[values]


_TISSUES = {
    Numbering.BRATS2023: {tissue.value: tissue for tissue in Tissue},
    Numbering.BRATS2021: {0: Tissue.HEALTHY, 1: Tissue.NECROSIS, 2: Tissue.OEDEMA, 4: Tissue.ENHANCING},
    # 4 is the resection cavity, which belongs to no region.
    Numbering.BRATS2024: {tissue.value: tissue for tissue in Tissue} | {4: Tissue.HEALTHY},
    Numbering.DECATHLON: {0: Tissue.HEALTHY, 1: Tissue.OEDEMA, 2: Tissue.NECROSIS, 3: Tissue.ENHANCING},
}
