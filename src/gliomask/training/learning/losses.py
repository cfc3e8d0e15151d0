"""The losses. Each takes logits in float32 and the target; `DiceBce` alone also supervises coarser outputs."""

from collections.abc import Callable, Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from gliomask.locate import canvas

UNKNOWN = -1.0  # In a target of regions: nobody has labelled this region here.
_BLOCK = 8
_AROUND_BRAIN = 0.02  # The weight that keeps the coordinates smooth beyond the edge.
_SMALL_VOXELS = (100, 3000)  # Smaller specks count for less, and larger lesions for nothing.
_FALSE_WEIGHT = 1 / 5000  # A false lesion of 1 ml costs about a third of a missed one.


class DiceBce(nn.Module):
    """Binary cross-entropy plus soft Dice, half over the batch and half by sample. Coarser outputs weigh ½, ¼.

    Where the target is `UNKNOWN`, any answer is as good as another. Beside a large tumour, neither term cares about a
    small one, so `small_lesions` weighs a third: the first region's cross-entropy, by lesion instead of by voxel.
    """

    def __init__(self, small_lesions: float = 0.0) -> None:
        super().__init__()
        self.small_lesions = small_lesions

    def forward(self, outputs: Tensor | list[Tensor], target: Tensor) -> Tensor:
        pool = functional.avg_pool3d if target.dim() == 5 else functional.avg_pool2d
        target, known, losses = target.clamp(min=0), 1 + target.clamp(max=0), []
        levels = [outputs] if isinstance(outputs, Tensor) else outputs
        if self.small_lesions and target.dim() == 5:
            losses.append(self.small_lesions * _by_lesion(levels[0][:, :1].float(), target[:, :1], known[:, :1]))
        for level, logits in enumerate(levels):
            if (factor := target.shape[-1] // logits.shape[-1]) > 1:
                target, known = pool(target, factor), pool(known, factor)
            losses.append(_dice_bce(logits.float(), target, known) / 2**level)
        return torch.stack(losses).sum()


def _by_lesion(logits: Tensor, target: Tensor, known: Tensor) -> Tensor:
    """The errors in and around a small lesion, divided by its size, and lightly those that are far from any lesion.

    Both sides of an outline weigh alike, so it is not pushed outwards. A lesion's size is taken to be the most target
    that lies within a few blocks, which leaves the fringes of a large one alone.
    """
    errors = functional.binary_cross_entropy_with_logits(logits, target, known, reduction="none")
    errors, blocks = (functional.avg_pool3d(x, _BLOCK, ceil_mode=True, divisor_override=1) for x in (errors, target))
    nearby = functional.avg_pool3d(functional.pad(blocks, [1] * 6), 3, 1, divisor_override=1)
    sizes, (least, most) = functional.max_pool3d(nearby, 3, 1, 1), _SMALL_VOXELS
    weights = torch.where(sizes > 1, (1 / sizes.clamp(min=least) - 1 / most).clamp(min=0), _FALSE_WEIGHT)
    return (weights * errors).sum() / len(target)


def _dice_bce(logits: Tensor, target: Tensor, known: Tensor) -> Tensor:
    probabilities, space = logits.sigmoid() * known, tuple(range(2, target.dim()))
    overlap, total = (probabilities * target).sum(space), probabilities.sum(space) + target.sum(space)
    by_sample = (2 * overlap + 1) / (total + 1)
    by_batch = (2 * overlap.sum(0) + 1) / (total.sum(0) + 1)
    entropy = functional.binary_cross_entropy_with_logits(logits, target, known)
    return entropy + 1 - (by_sample.mean() + by_batch.mean()) / 2


def _one_hot(target: Tensor, classes: int) -> Tensor:
    return torch.stack([target == index for index in range(classes)], 1).float()


def generalised_dice(logits: Tensor, target: Tensor) -> Tensor:
    """Over all pixels of the batch. A class that is absent weighs as much as the rarest one that is present."""
    truth, probabilities = _one_hot(target, logits.shape[1]), logits.softmax(1)
    pixels = (0, *range(2, logits.dim()))
    counts = truth.sum(pixels)
    rarest = torch.where(counts > 0, counts, counts.max()).min()
    weights = torch.maximum(counts, rarest) ** -2
    overlap, total = (truth * probabilities).sum(pixels), counts + probabilities.sum(pixels)
    return 1 - 2 * (weights * overlap).sum() / (weights * total).sum()


def _tissue_dice(logits: Tensor, target: Tensor) -> Tensor:
    truth, probabilities = (
        torch.cat([1 - each[:, :1], each[:, 1:]], 1) for each in (_one_hot(target, logits.shape[1]), logits.softmax(1))
    )
    pixels = (0, *range(2, logits.dim()))
    return 1 - ((2 * (truth * probabilities).sum(pixels) + 1) / ((truth + probabilities).sum(pixels) + 1)).mean()


def weighted_cross_entropy(logits: Tensor, target: Tensor, weights: Tensor) -> Tensor:
    """Divided by the number of pixels, where PyTorch's own divides by the sum of their weights."""
    by_class = (_one_hot(target, logits.shape[1]) * logits.log_softmax(1)).sum((0, *range(2, logits.dim())))
    return -(weights * by_class).sum() / target.numel()


class GdlWce(nn.Module):
    """AResU-Net's loss. The weights are for healthy, necrotic, oedematous and enhancing tissue."""

    weights: Tensor

    def __init__(self, weights: Sequence[float] = (1, 5, 2, 4)) -> None:
        super().__init__()
        self.register_buffer("weights", torch.tensor(weights, dtype=torch.float32))

    def forward(self, logits: Tensor, target: Tensor) -> Tensor:
        return generalised_dice(logits, target) + weighted_cross_entropy(logits, target, self.weights)


class CrossEntropy(nn.Module):
    """MU-Net's loss, and the classifier's. `dice` weighs the batch's soft Dice: of each tissue, and of them all."""

    def __init__(self, smoothing: float = 0.0, dice: float = 0.0) -> None:
        super().__init__()
        self.smoothing, self.dice = smoothing, dice

    def forward(self, logits: Tensor, target: Tensor) -> Tensor:
        entropy = functional.cross_entropy(logits, target, reduction="none", label_smoothing=self.smoothing).mean()
        return entropy + self.dice * _tissue_dice(logits, target) if self.dice else entropy


class AnatomyLoss(nn.Module):
    """Within the brain: the distance from the true coordinates, and the cross-entropy of everything else.

    The distance from the midline matters most where it is short. The ventricles are few voxels, so Dice joins in.
    """

    def forward(self, answer: Tensor, target: Tensor) -> Tensor:
        offsets, part, cortex, brain, ventricles = target.split([4, 1, 1, 1, 8], 1)
        error = (answer[:, canvas.OFFSETS] - offsets) * canvas.OFFSET_UNIT_MM
        central = 0.05 + 0.4 * torch.exp(-(torch.linspace(-5, 5, target.shape[-1], device=target.device) ** 2))
        each = (
            0.5 * (error[:, :3].square().sum(1) + 0.1).sqrt()
            + central * error[:, 3].abs()
            + functional.cross_entropy(answer[:, canvas.PART_LOGITS], part[:, 0].long(), reduction="none")
            + 0.3
            * functional.binary_cross_entropy_with_logits(answer[:, canvas.CORTEX], cortex[:, 0], reduction="none")
        )
        fluid = answer[:, canvas.VENTRICLES].flatten(1)[:, None]
        return (each * (brain[:, 0] + _AROUND_BRAIN)).sum() / brain.sum() + _dice_bce(
            fluid, ventricles.flatten(1)[:, None], torch.ones_like(fluid)
        )


LOSSES: dict[str, Callable[..., nn.Module]] = {
    "dice-bce": DiceBce,
    "gdl-wce": GdlWce,
    "cross-entropy": CrossEntropy,
    "anatomy": AnatomyLoss,
}
