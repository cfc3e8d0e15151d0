"""Label sets from other people's words: the `labels` of a dataset.json, or the names of segments."""

import re
import unicodedata
from collections.abc import Mapping

from gliomask.core.errors import GliomaskError
from gliomask.core.label_set import BUILT_IN, LabelSet, with_usual_regions

# The first match counts.
_KNOWN = {
    "background": r"^(background|bg|healthy|normal|unlabell?ed)$",
    "ignore": r"^ignored?$",
    "flair_abnormality": r"non ?enhancing tumou?r and o?edema|non ?enhancing flair abnormality|^flair abnormality$",
    "whole": r"whole|^wt$",
    "necrosis": r"necro|^ncr\b|^netc$",
    "oedema": r"edema|odem|^ed$|snfh|flair hyperintens",
    "non_enhancing": r"\bnon? ?(contrast )?enhanc|unenhanc|^net$",
    "core": r"\bcore\b|^tc$",
    "enhancing": r"enhanc|^et$|^ce$",
    "cavity": r"cavity|^rc$",
    "cyst": r"\bcyst|^cc$",
    "tumour": r"^(brain )?tumou?r$",
}


def usual_name(words: str) -> str:
    """Our name for a tissue or region, such as `oedema` for "Peritumoral edema"; unknown words as an identifier."""
    plain = "".join(each for each in unicodedata.normalize("NFKD", words.lower()) if not unicodedata.combining(each))
    plain = re.sub(r"[^a-z0-9]+", " ", plain).strip()
    known = next((name for name, pattern in _KNOWN.items() if re.search(pattern, plain)), None)
    return known or (plain if plain[:1].isalpha() else f"label {plain}").strip().replace(" ", "_")[:40]


def is_known(name: str) -> bool:
    """Whether `usual_name` understood the words that it made this name from."""
    return name in _KNOWN


def described_label_set(labels: Mapping[str, object]) -> LabelSet:
    """From the `labels` of a dataset.json: values with names, names with values, or regions with lists of values."""
    named: dict[str, list[int]] = {}
    for key, entry in labels.items():
        words, numbers = (str(entry), key) if key.strip().isdigit() else (key, str(entry))
        values = sorted({int(number) for number in re.findall(r"(?<![.\d])\d+", numbers)} - {0})
        if values and (name := usual_name(words)) not in ("background", "ignore"):
            named[f"{name[:36]}_{values[0]}" if name in named else name] = values
    return label_set_of(named)


def label_set_of(named: dict[str, list[int]]) -> LabelSet:
    """From the values under each of our names. Where one has several values, the names are regions'."""
    if not named:
        raise GliomaskError("its labels name no tissue")
    if "non_enhancing" in named and not {"necrosis", "cyst"} & named.keys():
        named = {"necrosis" if name == "non_enhancing" else name: values for name, values in named.items()}
    if all(len(values) == 1 for values in named.values()):
        # A label called "core" beside "enhancing" is what the enhancing tumour leaves of the core, and so on.
        inner = {"core": "necrosis", "whole": "oedema" if len(named) > 1 else "tumour"}
        tissues = {
            inner[name] if name in inner and inner[name] not in named else name: named[name][0] for name in named
        }
        found = with_usual_regions("custom", tissues)
    else:
        found = _from_regions(named)
    return next((each for each in BUILT_IN.values() if each == found), found)


def _from_regions(named: dict[str, list[int]]) -> LabelSet:
    tissues: dict[int, str] = {}
    for value in sorted({value for values in named.values() for value in values}):
        regions = {name for name, values in named.items() if value in values}
        alone = [name for name, values in named.items() if values == [value] and name not in ("whole", "core")]
        outer = "necrosis" if "core" in regions else "oedema" if regions == {"whole"} and "core" in named else ""
        name = alone[0] if alone else outer
        tissues[value] = name if name and name not in tissues.values() else f"label_{value}"
    order = sorted(named, key=lambda name: -len(named[name]))
    return LabelSet(
        {name: value for value, name in tissues.items()},
        {name: tuple(tissues[value] for value in named[name]) for name in order if name != "cavity"},
    )
