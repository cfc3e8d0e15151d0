"""The colours in every output: Okabe and Ito's, which colour-blind readers can tell apart."""

from itertools import cycle

from gliomask.core.label_set import LabelSet

Colour = tuple[int, int, int]
_USUAL: dict[str, Colour] = {
    "whole": (86, 180, 233),
    "core": (213, 94, 0),
    "enhancing": (240, 228, 66),
    "cavity": (0, 158, 115),
}
_OTHERS: tuple[Colour, ...] = ((204, 121, 167), (230, 159, 0), (0, 114, 178), (200, 200, 200))


def structure_colours(names: list[str]) -> dict[str, Colour]:
    others = cycle([*_OTHERS, *(colour for name, colour in _USUAL.items() if name not in names)])
    return {name: _USUAL.get(name) or next(others) for name in names}


def tissue_colours(label_set: LabelSet) -> dict[str, Colour]:
    """A tissue has the colour of the smallest structure that holds it."""
    structures, colours = label_set.structures, structure_colours(list(label_set.structures))
    by_size = sorted(structures, key=lambda name: len(structures[name]))
    return {
        tissue: colours[next(name for name in by_size if tissue in structures[name])] for tissue in label_set.tissues
    }


def css(colour: Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)
