"""Find a glioma in brain MRI. For research, not a medical device.

Each name below is imported on first use, so that `import gliomask` costs nothing.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "0.3.0"

if TYPE_CHECKING:
    from gliomask.core.anatomy import Region, Sequence
    from gliomask.core.errors import GliomaskError
    from gliomask.core.label_set import LabelSet
    from gliomask.core.volume import Volume
    from gliomask.follow_up.tracking import track
    from gliomask.io.cases.table import read_volume
    from gliomask.models.ensembles import ensemble
    from gliomask.models.store import bundled_models
    from gliomask.pipeline.cohort import segment_cohort
    from gliomask.pipeline.demo import demo
    from gliomask.pipeline.dry_run import dry_run
    from gliomask.pipeline.evaluation import compare, evaluate
    from gliomask.pipeline.measuring import measure_labels
    from gliomask.pipeline.opening import open_result
    from gliomask.pipeline.result import Result
    from gliomask.pipeline.segmenter import Segmenter, segment
    from gliomask.reviewing.server import review
    from gliomask.training.recipes.files import built_in_recipes, load_recipe
    from gliomask.training.run import train

__all__ = [
    "GliomaskError",
    "LabelSet",
    "Region",
    "Result",
    "Segmenter",
    "Sequence",
    "Volume",
    "built_in_recipes",
    "bundled_models",
    "compare",
    "demo",
    "dry_run",
    "ensemble",
    "evaluate",
    "load_recipe",
    "measure_labels",
    "open_result",
    "read_volume",
    "review",
    "segment",
    "segment_cohort",
    "track",
    "train",
]
_HOMES = {
    "core.anatomy": ("Region", "Sequence"),
    "core.errors": ("GliomaskError",),
    "core.label_set": ("LabelSet",),
    "core.volume": ("Volume",),
    "follow_up.tracking": ("track",),
    "io.cases.table": ("read_volume",),
    "models.ensembles": ("ensemble",),
    "models.store": ("bundled_models",),
    "pipeline.cohort": ("segment_cohort",),
    "pipeline.demo": ("demo",),
    "pipeline.dry_run": ("dry_run",),
    "pipeline.evaluation": ("compare", "evaluate"),
    "pipeline.measuring": ("measure_labels",),
    "pipeline.opening": ("open_result",),
    "pipeline.result": ("Result",),
    "pipeline.segmenter": ("Segmenter", "segment"),
    "training.recipes.files": ("built_in_recipes", "load_recipe"),
    "reviewing.server": ("review",),
    "training.run": ("train",),
}


def __getattr__(name: str) -> object:
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"gliomask.{module}"), name)
    raise AttributeError(f"module 'gliomask' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
