"""The demo: a synthetic case through the ordinary path."""

import os
from pathlib import Path

from gliomask.io.files import write_text
from gliomask.phantom import make_phantom
from gliomask.pipeline.result import Result
from gliomask.pipeline.segmenter import Segmenter

NAME = "synthetic-demo"
# A tumour that shrinks, then grows again and has a second lesion beside it.
_VISITS = {"2024-01-15": (1.0, False), "2024-04-15": (0.45, False), "2024-09-02": (0.8, True)}
_README = "These scans and their labels are synthetic. gliomask drew them, and no patient is behind them.\n"


def demo(output: str | os.PathLike[str], overwrite: bool = False, visits: bool = False) -> Result:
    """Draw a synthetic brain with a tumour, segment it, and save the result with its report.

    Args:
        output: The folder to write to. The scans go into its `input`.
        overwrite: Replace even an edited label map.
        visits: Also write the scans of three visits into its `visits`, for `track`.

    Returns:
        The `Result`.

    Raises:
        GliomaskError: The folder holds an edited map or someone else's files under the demo's names.
    """
    folder = make_phantom().save(Path(output) / "input" / NAME)
    write_text(folder / "README.txt", _README)
    if visits:
        for date, (size, second_lesion) in _VISITS.items():
            make_phantom(size=size, second_lesion=second_lesion).save(Path(output, "visits", f"synthetic_{date}"))
        write_text(Path(output, "visits", "README.txt"), _README)
    result = Segmenter().segment(folder).with_warning("This case is synthetic: no patient is behind it.")
    result.save(output, report=True, overwrite=overwrite)
    return result
