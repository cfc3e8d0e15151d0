"""Every straight line from edge to edge inside some outlines, in many directions."""

from dataclasses import dataclass

import numpy as np

from gliomask.measure.outlines import Outlines

_STEPS = 1 << 20  # Places along a ray are sorted as integers.


@dataclass(frozen=True, eq=False)
class Chords:
    """One entry a chord, in mm, in the frame of its direction: `offset` is to the left, `start` and `stop` ahead.

    A `fan` is one direction on one slice, numbered slice × `directions` + direction. The directions make half a turn.
    """

    fan: np.ndarray
    offset: np.ndarray
    start: np.ndarray
    stop: np.ndarray
    directions: int

    def ends(self, index: int) -> np.ndarray:
        """Of one chord, in the outlines' plane."""
        angle = self.fan[index] % self.directions * np.pi / self.directions
        ahead, left = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
        return np.asarray(np.outer([self.start[index], self.stop[index]], ahead) + self.offset[index] * left)


def chords_of(outlines: Outlines, directions: int, gap_mm: float) -> Chords:
    """Parallel rays, `gap_mm` apart, are crossed with the outlines. Along a ray, the hits enter and leave in turn."""
    reach = float(np.abs(outlines.ends).max()) * 1.5 + gap_mm  # Added to each coordinate, it makes them positive.
    rays, steps_per_mm = int(2 * reach / gap_mm) + 2, (_STEPS - 1) / (2 * reach)
    ahead, left = _turned(outlines, directions)
    fans = (outlines.slices * directions + np.arange(directions)[:, None]).ravel()
    hits = _hits(fans * rays, (ahead + reach) * steps_per_mm, (left + reach) / gap_mm)
    entering, leaving = hits.reshape(-1, 2).T
    ray, start = np.divmod(entering, _STEPS)
    fan, place = np.divmod(ray, rays)
    start_mm = start / steps_per_mm - reach
    return Chords(fan, place * gap_mm - reach, start_mm, start_mm + (leaving - entering) / steps_per_mm, directions)


def _turned(outlines: Outlines, directions: int) -> tuple[np.ndarray, np.ndarray]:
    """How far ahead and to the left each segment's ends lie: 2 ends × (directions · segments)."""
    angles = np.arange(directions)[:, None] * np.pi / directions
    cos, sin = np.cos(angles, dtype=np.float32), np.sin(angles, dtype=np.float32)
    x, y = (np.ascontiguousarray(outlines.ends[:, axis])[:, None] for axis in (0, 1))
    return (x * cos + y * sin).reshape(2, -1), (y * cos - x * sin).reshape(2, -1)


def _hits(first_ray: np.ndarray, ahead: np.ndarray, left: np.ndarray) -> np.ndarray:
    """Ray × `_STEPS` + place, in order, wherever a segment meets a ray. Here the rays lie at whole values of `left`."""
    lowest, beyond = (np.ceil(extreme(*left)).astype(np.int32) for extreme in (np.minimum, np.maximum))
    hits, segments, step = [np.empty(0, np.int64)], np.flatnonzero(beyond > lowest), 0
    while len(segments):  # A segment is about one pixel long, and meets few rays.
        ray, side, front = lowest[segments] + step, left[0, segments], ahead[0, segments]
        place = front + (ray - side) / (left[1, segments] - side) * (ahead[1, segments] - front)
        hits.append((first_ray[segments] + ray) * _STEPS + place.astype(np.int64))
        segments, step = segments[ray + 1 < beyond[segments]], step + 1
    return np.sort(np.concatenate(hits))
