"""What a tumour model says about a part of a brain."""

from dataclasses import dataclass, replace

import numpy as np

from gliomask.core.box import Box
from gliomask.core.label_set import LabelSet

TRACE = 0.02  # Below this a probability is as good as none.


@dataclass(frozen=True, eq=False)
class Prediction:
    """Probabilities inside a box of a grid; everything outside it is healthy.

    The channels are the label set's structures or, if `exclusive`, a softmax over its values, healthy first.
    """

    box: Box
    probabilities: np.ndarray
    exclusive: bool
    label_set: LabelSet

    @property
    def background(self) -> list[float]:
        """Each channel's value outside the box."""
        return [float(self.exclusive and not index) for index in range(len(self.probabilities))]

    def structures(self) -> np.ndarray:
        """The probability of each structure of the label set."""
        if not self.exclusive:
            return self.probabilities
        classes = (np.isin(self.label_set.values, self.label_set.values_in(name)) for name in self.label_set.structures)
        return np.stack([self.probabilities[chosen].sum(0) for chosen in classes])

    def anything(self) -> np.ndarray:
        """The probability that a voxel is not healthy."""
        return np.asarray(1 - self.probabilities[0] if self.exclusive else self.probabilities.max(0))

    def masks(self) -> dict[str, np.ndarray]:
        """The mask of each structure: by the likeliest class, or by a threshold of one half with inner ones winning."""
        label_set = self.label_set
        if self.exclusive:
            tissues = np.array(label_set.values, np.uint8)[self.probabilities.argmax(0)]
        else:
            tissues = label_set.paint(
                dict(zip(label_set.structures, self.probabilities > 0.5, strict=True)), self.box.shape
            )
        return {name: label_set.mask(name, tissues) for name in label_set.structures}

    def moved_to(self, box: Box) -> "Prediction":
        """The same prediction held in another box."""
        return replace(self, box=box, probabilities=box.within(self.box).cut(self.probabilities, self.background))

    def cropped(self, box: Box) -> "Prediction":
        """A view of a box inside its own."""
        return replace(self, box=box, probabilities=self.probabilities[:, *box.within(self.box).slices])

    def extent(self, level: float, mask: np.ndarray | bool = True) -> Box:
        """The box around the voxels, of a mask if there is one, that are likelier than this not to be healthy."""
        return shifted(Box.around((self.anything() > level) & mask), self.box.start)

    def within(self, brain: np.ndarray, box: Box | None = None) -> "Prediction":
        """Without what lies outside the brain. Without a `box`, in the smallest that holds any trace of tumour."""
        if box is None:
            box = self.extent(TRACE, self.box.cut(brain)).grown(2).clipped(self.box)
        moved = self.moved_to(box)
        moved.keep(box.cut(brain))
        return moved

    def keep(self, mask: np.ndarray) -> None:
        """Make all else in the box healthy, in place."""
        np.multiply(self.probabilities, mask, out=self.probabilities)
        if self.exclusive:
            self.probabilities[0] += ~mask


def shifted(box: Box, offset: tuple[int, ...]) -> Box:
    return Box.between(np.add(box.start, offset), np.add(box.stop, offset))


def mean(predictions: list[Prediction]) -> Prediction:
    """The mean probabilities. Softmax members keep their classes unless they are mixed with others."""
    if len(predictions) == 1:
        return predictions[0]
    box = Box.union(prediction.box for prediction in predictions)
    exclusive = all(prediction.exclusive for prediction in predictions)
    moved = (prediction.moved_to(box) for prediction in predictions)
    total = sum(each.probabilities if exclusive else each.structures() for each in moved)
    return Prediction(box, np.divide(total, len(predictions)), exclusive, predictions[0].label_set)
