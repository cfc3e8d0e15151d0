"""Making a tumour enhance less than it did."""

from torch import Tensor

from gliomask.core.anatomy import Region, Sequence
from gliomask.training.samples.chance import Chance
from gliomask.training.samples.patch import Patch

_UNENHANCED_Z = 0.3  # How far T1c − T1 rises over the oedema's in core that does not enhance. Faint rims reach 0.7.


def can_fade(patch: Patch, channels: tuple[str, ...]) -> bool:
    """Whether the case has a T1 and a T1c, and all three of BraTS's regions drawn."""
    scanned = {channel for channel, there in zip(channels, patch.case.present, strict=True) if there}
    drawn = set(patch.case.coding.structures) - set(patch.case.unlabelled)
    return {Sequence.T1, Sequence.T1C} <= scanned and set(Region) <= drawn


def fade_enhancement(patch: Patch, channels: tuple[str, ...], chance: Chance) -> None:
    """Bring the tumour's T1c towards its T1; one time in six until nothing enhances."""
    t1, t1c = _pair(patch, channels)
    fading = 1.0 if chance.happens(1 / 6) else chance.host.uniform(0.2, 0.7)
    t1c -= fading * patch.mask(Region.WHOLE) * (t1c - t1).clamp_(min=0)
    if fading == 1:
        patch.mask(Region.ENHANCING).zero_()


def remove_enhancement(patch: Patch, channels: tuple[str, ...], chance: Chance) -> None:
    """Make random parts of the tumour non-enhancing, or all of it, as in a low-grade glioma.

    The other sequences still show the rim, so the network learns that only T1c says what enhances.
    """
    (t1, t1c), whole = _pair(patch, channels), patch.mask(Region.WHOLE)
    gone = (4 * (chance.smooth_field((), 6, patch.shape) + chance.host.uniform(0, 2))).clamp_(0, 1)
    rise, oedema = t1c - t1, whole - patch.mask(Region.CORE)
    usual = (rise * oedema).sum() / (oedema.sum() + 100) + chance.host.uniform(-0.1, _UNENHANCED_Z)
    excess = (rise - usual).clamp_(min=0)
    t1c -= gone * whole * (excess - _UNENHANCED_Z * (excess / 2).tanh())
    patch.mask(Region.ENHANCING).mul_((2 - 2 * gone).clamp_(max=1))


def _pair(patch: Patch, channels: tuple[str, ...]) -> tuple[Tensor, Tensor]:
    return patch.images[channels.index(Sequence.T1)], patch.images[channels.index(Sequence.T1C)]
