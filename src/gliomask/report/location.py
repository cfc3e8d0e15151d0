"""A tumour's place in words, for a case's report."""

from msgspec.structs import asdict

from gliomask.core.location import Location, Vasari
from gliomask.core.mni import LOBES

NOTABLE_SHARE = 0.1
_CLASSES = ((5, "under 5%"), (33.5, "5–33%"), (67.5, "34–67%"), (95.5, "68–95%"), (100, "over 95%"))
_TITLES = {
    "f1_location": "Tumour location",
    "f2_side": "Side of the epicentre",
    "f5_proportion_enhancing": "Proportion enhancing",
    "f6_proportion_ncet": "Proportion non-enhancing (nCET)",
    "f7_proportion_necrosis": "Proportion necrosis",
    "f9_multifocal": "Multifocal or multicentric",
    "f11_thickness_of_enhancing_margin": "Thickness of the enhancing margin",
    "f14_proportion_oedema": "Proportion oedema",
    "f15_oedema_crosses_midline": "Oedema crosses the midline",
    "f19_ependymal_invasion": "Ependymal invasion (ventricle contact)",
    "f20_cortical_involvement": "Cortical involvement",
    "f21_deep_white_matter_invasion": "Deep white matter invasion",
    "f22_ncet_crosses_midline": "nCET crosses the midline",
    "f23_enhancing_crosses_midline": "Enhancing tumour crosses the midline",
    "f24_satellites": "Satellites",
}


def sentence(location: Location | None, vasari: Vasari) -> str:
    said = []
    if location:
        total = sum(location.regions_ml.values())
        main, *others = (
            f"the {_spelled_out(name)} ({ml / total:.0%})"
            for name, ml in location.regions_ml.items()
            if name == location.main_region or ml >= NOTABLE_SHARE * total
        )
        said.append(f"The tumour lies mainly in {main}" + f", and extends into {_joined(others)}" * bool(others) + ".")
        traits = {
            f"is {vasari.f9_multifocal}": vasari.f9_multifocal != "focal",
            "reaches the ventricles": vasari.whole_touches_ventricles,
            "crosses the midline": vasari.whole_crosses_midline,
        }
        if true := [text for text, holds in traits.items() if holds]:
            said.append(f"With any oedema, it {_joined(true)}.")
    if vasari.midline_shift_to:
        said.append(
            f"The midline is shifted by about {vasari.midline_shift_mm:.0f} mm to the {vasari.midline_shift_to}."
        )
    return " ".join(said)


def feature_rows(vasari: Vasari) -> list[tuple[str, str, str]]:
    """Each feature's number, name and value."""
    values = asdict(vasari)
    texts = {key: _text(values[key]) for key in _TITLES}
    if vasari.enhancing_margin_mm:
        texts["f11_thickness_of_enhancing_margin"] += f" ({vasari.enhancing_margin_mm:.1f} mm)"
    shift = f"{vasari.midline_shift_mm:.0f} mm to the {vasari.midline_shift_to}" if vasari.midline_shift_to else "none"
    rows = [(key.partition("_")[0].upper(), title, texts[key]) for key, title in _TITLES.items()]
    return [*rows, ("", "Midline shift", shift)]


def _text(value: str | float | bool | None) -> str:
    if value is None:
        return "not assessed"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        graded = next((name for limit, name in _CLASSES if 0 < value < limit), "all" if value else "none")
        return f"{graded} ({value:g}%)"
    return value


def _spelled_out(region: str) -> str:
    side, _, part = region.partition(" ")
    return f"{side} ventricle" if part == "ventricles" else region + " lobe" * (part in LOBES and part != "insula")


def _joined(items: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))
