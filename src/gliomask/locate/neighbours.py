"""How a tumour lies to the structures of an atlas."""

import numpy as np
from scipy import ndimage, spatial

from gliomask.core.location import Neighbour
from gliomask.locate.atlas import GRID, Atlas
from gliomask.locate.brain_map import BrainMap
from gliomask.locate.placing import PlacedTumour
from gliomask.locate.warping import in_mni

_COARSE = 3  # Voxels. A coarse map of distances says which few voxels of a structure can be the nearest.
_SLACK = 2


def neighbours(tumour: PlacedTumour | None, brain_map: BrainMap, atlas: Atlas) -> dict[str, Neighbour]:
    """Overlaps are in the patient's millilitres, and distances in the patient's millimetres."""
    if tumour is None:
        return dict.fromkeys(atlas.structures, Neighbour(0.0, 0.0, None))
    indices = np.clip(np.rint(GRID.to_indices(tumour.mni.T)).astype(int), 0, np.array(GRID.shape) - 1)
    reached, first, counts = np.unique(np.ravel_multi_index(tuple(indices.T), GRID.shape), True, return_counts=True)
    held = np.zeros(GRID.shape, np.int32)
    held.put(reached, counts)
    warped = in_mni(tumour.segmentation, brain_map).volume().standardised().voxels
    covered = np.ascontiguousarray(tumour.segmentation.label_set.tumour(warped))
    coarse = np.ones(GRID.thinned(_COARSE).shape, bool)
    coarse[*(indices[first] // _COARSE).T] = False
    roughly, tree = ndimage.distance_transform_edt(coarse), spatial.cKDTree(tumour.mni.T[first], balanced_tree=False)

    def neighbour(voxels: np.ndarray) -> Neighbour:
        overlap_ml = float(held.take(voxels).sum() * tumour.voxel_ml)
        if overlap_ml or not voxels.size:
            share = float(covered.take(voxels).mean()) if overlap_ml else 0.0
            return Neighbour(round(overlap_ml, 4), round(100 * share, 1), 0.0 if overlap_ml else None)
        own = np.array(np.unravel_index(voxels, GRID.shape))
        far = roughly[*own // _COARSE]
        points = GRID.to_world(own.T[far <= far.min() + _SLACK])
        distances, partners = tree.query(points)
        ends = brain_map.from_mni(np.array([points[distances.argmin()], tree.data[partners[distances.argmin()]]]))
        return Neighbour(0.0, 0.0, round(float(np.linalg.norm(ends[0] - ends[1])), 1))

    return {name: neighbour(voxels) for name, voxels in atlas.structures.items()}
