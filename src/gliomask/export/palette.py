"""The regions' colours in every output: from Okabe and Ito's set, which colour-blind readers can tell apart."""

from gliomask.core.anatomy import Region

COLOURS = {Region.WHOLE: (86, 180, 233), Region.CORE: (213, 94, 0), Region.ENHANCING: (240, 228, 66)}


def css(region: Region) -> str:
    return "#{:02x}{:02x}{:02x}".format(*COLOURS[region])
