"""What the images themselves say about which sequence is which."""

from itertools import permutations

import numpy as np

from gliomask.core.anatomy import Sequence
from gliomask.core.box import Box
from gliomask.core.case import PreparedCase
from gliomask.core.components import dilate
from gliomask.models.model import Model
from gliomask.models.normalise import network_input, zscores

Looks = dict[Sequence, float]  # The probability that one image is each sequence. What is left is for none of them.

# How many times likelier another reading must be before the names are contradicted. Two swaps are common.
SWAP_ODDS, ALARM_ODDS = 10.0, 100.0
SURE_ODDS = 10.0  # How many times likelier than the next a reading must be to be taken without a name.
MAX_OTHER = 0.8  # The probability of being none of the four, above which a named scan is refused.
PLAIN_ODDS = 4.0  # How many times likelier a T1 than a T1c must be, before a "T1c" is taken to lack contrast.
MIN_ENHANCEMENT_Z = 1.1
_DOUBTED_ODDS = 0.3
_TWINS = ({Sequence.T1, Sequence.T1C}, {Sequence.T2, Sequence.FLAIR})
_FLOOR = 1e-3


def classify(model: Model, case: PreparedCase) -> dict[Sequence, Looks]:
    """What each of a case's images looks like, whatever it is filed as."""
    case = case.thinned(model.card.spacing_mm)
    answers = []
    for member in model.card.members:
        centre = np.array(case.brain.shape) // 2
        window = Box.between(centre, centre).padded(member.tiling.window, member.tiling.multiple)
        answers.append(model.runtimes[member.name](network_input(case, member, window, tuple(case.images))[:, None]))
    rows = np.maximum(np.mean(answers, 0)[:, : len(Sequence)], _FLOOR).tolist()
    return {filed: dict(zip(Sequence, row, strict=True)) for filed, row in zip(case.images, rows, strict=True)}


def impostors(looks: dict[Sequence, Looks]) -> list[Sequence]:
    """The images that are clearly none of the four sequences."""
    return [filed for filed, each in looks.items() if 1 - sum(each.values()) > MAX_OTHER]


def lacks_contrast(looks: dict[Sequence, Looks], case: PreparedCase) -> bool:
    """Whether the image filed as T1c is a T1, and has not just changed places with the one filed as T1.

    Beside a T1 it takes less of a doubt, if nothing stands out in either image over the other.
    """
    given, plain = looks.get(Sequence.T1C), looks.get(Sequence.T1)
    if not given or given[Sequence.T1] < _DOUBTED_ODDS * given[Sequence.T1C]:
        return False
    if plain and enhancement_z(case) < MIN_ENHANCEMENT_Z:
        return True
    swapped = plain is not None and plain[Sequence.T1C] > plain[Sequence.T1]
    odds = PLAIN_ODDS**2 if plain else PLAIN_ODDS  # Beside a T1, something has stood out.
    return not swapped and given[Sequence.T1] > max(0.5, odds * given[Sequence.T1C])


def enhancement_z(case: PreparedCase) -> float:
    """How far the brightest half percent of the T1c or the T1 rises over what the other predicts."""
    sample = case.thinned(2.0)
    whole, inner = Box.whole(sample.brain.shape), ~dilate(~sample.brain, 2)
    pair = [zscores(sample, each, whole, "unshaded")[inner] for each in (Sequence.T1, Sequence.T1C)]
    rests = (second - np.polyval(np.polyfit(first, second, 1), first) for first, second in (pair, pair[::-1]))
    return max(float(np.ptp(np.percentile(rest, [50, 99.5]))) for rest in rests)


def contradictions(looks: dict[Sequence, Looks]) -> dict[Sequence, Sequence]:
    """For each image that is clearly not what it is filed as, what it is instead. Empty if the classifier abstains.

    The images are judged together, each as a different sequence. A T1c with little enhancement then still passes
    beside a T1 that has less.
    """

    def likelihood(reading: tuple[Sequence, ...]) -> float:
        return float(np.prod([looks[filed][role] for filed, role in zip(looks, reading, strict=True)]))

    def needed(reading: tuple[Sequence, ...]) -> float:
        changes = [{filed, role} for filed, role in zip(looks, reading, strict=True) if filed is not role]
        swap = set(reading) == looks.keys() and all(change in _TWINS for change in changes)
        return 1.0 if not changes else SWAP_ODDS if swap else ALARM_ODDS

    best = max(permutations(Sequence, len(looks)), key=lambda reading: likelihood(reading) / needed(reading))
    return {filed: role for filed, role in zip(looks, best, strict=True) if filed is not role}
