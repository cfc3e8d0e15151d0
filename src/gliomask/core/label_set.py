"""What the values of a label map mean: named tissues, and regions as unions of them."""

import re
from collections.abc import Iterable, Mapping
from functools import cache

import numpy as np

from gliomask.core.errors import GliomaskError
from gliomask.core.parsing import Settings

MAX_TISSUES = 12
HEALTHY = "healthy"  # The name of the value 0, in every set.
_NAME = re.compile(r"[a-z][a-z0-9_]{0,39}")  # Names become columns and file names.
_REGION_TITLES = {"whole": "Whole tumour", "core": "Tumour core", "enhancing": "Enhancing tumour"}
_TISSUE_TITLES = {
    "necrosis": "Necrotic or non-enhancing core",
    "non_enhancing": "Non-enhancing core",
    "enhancing": "Enhancing tumour",
    "cavity": "Resection cavity",
}


class LabelSet(Settings, frozen=True, eq=False):
    """What the values of a label map mean. Sets are equal whatever their names.

    A *structure* is what gets predicted, measured and scored: each region, then each tissue that the regions cannot
    tell from healthy brain or from an earlier tissue, such as a cavity.

    Attributes:
        tissues: Each tissue's value, from 1 to 255.
        regions: Each region's tissues. Regions need not nest.
        name: What headers and messages call it.

    Raises:
        GliomaskError: A name cannot be a column's, two tissues share a value, or a region has an unknown tissue.
    """

    tissues: dict[str, int]
    regions: dict[str, tuple[str, ...]]
    name: str = "custom"

    def __post_init__(self) -> None:
        values = list(self.tissues.values())
        if bad := [name for name in (*self.tissues, *self.regions) if name == HEALTHY or not _NAME.fullmatch(name)]:
            raise GliomaskError(f"{bad[0]!r} cannot name a tissue or region; use small letters, digits and _")
        if not re.fullmatch(r"[\w-]{1,24}", self.name, re.ASCII):
            raise GliomaskError(f"a label set's name is up to 24 letters, digits, - and _, not {self.name!r}")
        if not (0 < len(self.tissues) <= MAX_TISSUES and 0 < len(self.regions) <= MAX_TISSUES):
            raise GliomaskError(f"a label set needs 1 to {MAX_TISSUES} tissues, and 1 to {MAX_TISSUES} regions")
        if len(set(values)) < len(values) or not 0 < min(values) <= max(values) < 256:
            raise GliomaskError(f"each tissue needs a value of its own from 1 to 255, not {values}")
        for region, members in self.regions.items():
            if not members or not set(members) <= self.tissues.keys():
                raise GliomaskError(f"the region {region} is {list(members)}; choose from {', '.join(self.tissues)}")
        if doubled := [name for name in self._lone_tissues() if name in self.regions]:
            raise GliomaskError(f"{doubled[0]} names both a region and another tissue; rename one")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, LabelSet) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def _key(self) -> tuple[object, ...]:
        return frozenset(self.tissues.items()), *((name, frozenset(each)) for name, each in self.regions.items())

    @property
    def structures(self) -> dict[str, tuple[str, ...]]:
        """Each structure's tissues, in the order of a network's sigmoid outputs."""
        return self.regions | {name: (name,) for name in self._lone_tissues()}

    @property
    def values(self) -> tuple[int, ...]:
        """0 and the tissues' values, rising: the order of a network's softmax outputs."""
        return 0, *sorted(self.tissues.values())

    def regions_of(self, tissue: str) -> frozenset[str]:
        return frozenset(region for region, members in self.regions.items() if tissue in members)

    def _lone_tissues(self) -> list[str]:
        seen, lone = {frozenset[str]()}, []
        for tissue in sorted(self.tissues, key=self.tissues.__getitem__):
            if (regions := self.regions_of(tissue)) in seen:
                lone.append(tissue)
            seen.add(regions)
        return lone

    def values_in(self, structure: str) -> list[int]:
        return sorted(self.tissues[tissue] for tissue in self.structures[structure])

    def contains(self, outer: str, inner: str) -> bool:
        """Whether all of the structure `inner` lies in the structure `outer`."""
        return set(self.structures[inner]) <= set(self.structures[outer])

    def mask(self, structure: str, tissues: np.ndarray) -> np.ndarray:
        """Find a structure in a label map.

        Args:
            structure: One of `structures`.
            tissues: An array of this set's values.

        Returns:
            A boolean array of the same shape.

        Raises:
            KeyError: The set has no such structure.
        """
        return self._mask(self.values_in(structure), tissues)

    def tumour(self, tissues: np.ndarray) -> np.ndarray:
        """Where an array of this set's values lies in any region."""
        return self._mask([value for name, value in self.tissues.items() if self.regions_of(name)], tissues)

    def _mask(self, values: list[int], tissues: np.ndarray) -> np.ndarray:
        if len(values) == len(self.tissues):
            return np.not_equal(tissues, 0)
        mask = np.equal(tissues, values[0])
        for value in values[1:]:
            mask |= tissues == value
        return mask

    def tissue_in(self, structures: Iterable[str]) -> str:
        """The tissue of a voxel that lies in these structures: the one in most of them, and in fewest others.

        So a voxel of enhancing tumour alone is enhancing, and one of whole tumour alone is oedema.
        """
        if not (wanted := set(structures)):
            return HEALTHY
        order = list(self.structures)

        def fit(tissue: str) -> tuple[int, int, int]:
            own = {name for name, members in self.structures.items() if tissue in members}
            return len(own & wanted), -len(own - wanted), max(map(order.index, own & wanted), default=0)

        return max(self.tissues, key=fit)

    def paint(self, masks: Mapping[str, np.ndarray], shape: tuple[int, ...]) -> np.ndarray:
        """Turn the masks of some structures into an array of this set's values."""
        codes = np.zeros(shape, np.min_scalar_type(2 ** len(masks) - 1))
        for bit, mask in enumerate(masks.values()):
            codes += mask * codes.dtype.type(1 << bit)
        if len(masks) <= 8:
            return _values_by_code(self, tuple(masks), range(2 ** len(masks)))[codes]
        present, places = np.unique(codes, return_inverse=True)
        return _values_by_code(self, tuple(masks), tuple(present.tolist()))[places].reshape(shape)

    def counterpart(self, tissue: str, other: "LabelSet") -> str | None:
        """What another set calls a tissue: the same, or that which lies in the same of the regions they share.

        A tissue in no region that the other set lacks is healthy there. None if it has no place for the tissue.
        """
        if tissue in other.tissues:
            return tissue
        if not self.regions_of(tissue):
            return HEALTHY
        shared = self.regions_of(tissue) & other.regions.keys()
        return other.tissue_in(shared) if shared or self.regions.keys() & other.regions.keys() else None

    def translate(self, tissues: np.ndarray, other: "LabelSet") -> np.ndarray:
        """Turn an array of this set's values into another's."""
        if self == other:
            return tissues
        table = np.zeros(256, np.uint8)
        for tissue, value in self.tissues.items():
            if (name := self.counterpart(tissue, other)) is None:
                raise GliomaskError(
                    f"its tissue {tissue} has no place among {', '.join(other.tissues)} (the label set {other.name})"
                )
            table[value] = other.tissues.get(name, 0)
        return table[tissues]

    def title(self, structure: str) -> str:
        """A structure's name as the clinic writes it."""
        if structure not in self.regions:
            return self.tissue_title(structure)
        return _REGION_TITLES.get(structure) or structure.replace("_", " ").capitalize()

    def tissue_title(self, tissue: str) -> str:
        if tissue == "necrosis" and "non_enhancing" in self.tissues:
            return "Necrosis"
        return _TISSUE_TITLES.get(tissue) or tissue.replace("_", " ").capitalize()


@cache
def _values_by_code(label_set: LabelSet, structures: tuple[str, ...], codes: range | tuple[int, ...]) -> np.ndarray:
    """Each bit of a code says whether a voxel lies in one of the structures."""
    names = (label_set.tissue_in(name for bit, name in enumerate(structures) if code >> bit & 1) for code in codes)
    return np.array([label_set.tissues.get(name, 0) for name in names], np.uint8)


def with_usual_regions(name: str, tissues: dict[str, int]) -> LabelSet:
    """A set whose regions follow from its tissues' names, as in BraTS."""
    whole = tuple(tissue for tissue in tissues if tissue != "cavity")
    core = tuple(tissue for tissue in whole if tissue in ("necrosis", "non_enhancing", "cyst", "enhancing"))
    enhancing = ("enhancing",) * ("enhancing" in tissues)
    regions = {"whole": whole * (whole != core), "core": core * (core != enhancing), "enhancing": enhancing}
    return LabelSet(
        tissues, {region: each for region, each in regions.items() if each} or {"cavity": (*tissues,)}, name
    )


BRATS = with_usual_regions("brats2023", {"necrosis": 1, "oedema": 2, "enhancing": 3})
WITH_CAVITY = with_usual_regions("brats2024", BRATS.tissues | {"cavity": 4})
BUILT_IN = {
    each.name: each
    for each in (
        BRATS,
        WITH_CAVITY,
        with_usual_regions("brats2021", {"necrosis": 1, "oedema": 2, "enhancing": 4}),
        with_usual_regions("decathlon", {"oedema": 1, "necrosis": 2, "enhancing": 3}),
        with_usual_regions("brats2015", {"necrosis": 1, "oedema": 2, "non_enhancing": 3, "enhancing": 4}),
        with_usual_regions("brats-ped", {"enhancing": 1, "non_enhancing": 2, "cyst": 3, "oedema": 4}),
        with_usual_regions("hd-glio", {"flair_abnormality": 1, "enhancing": 2}),
        with_usual_regions("binary", {"tumour": 1}),
    )
}


def named_label_set(name: str) -> LabelSet:
    """A built-in set. Letter case and punctuation do not matter."""
    spellings = {re.sub(r"[\W_]", "", key): each for key, each in BUILT_IN.items()}
    if not (found := spellings.get(re.sub(r"[\W_]", "", name.lower()))):
        raise GliomaskError(f"unknown label numbering {name!r}; choose from {', '.join(BUILT_IN)}")
    return found


def canonical(label_set: LabelSet) -> LabelSet:
    """The first built-in set with these tissues and regions, whatever their values; else the set itself."""

    def meaning(each: LabelSet) -> dict[str, frozenset[str]]:
        return {tissue: each.regions_of(tissue) for tissue in each.tissues}

    return next((each for each in BUILT_IN.values() if meaning(each) == meaning(label_set)), label_set)
