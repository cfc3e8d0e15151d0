"""`gliomask measure`."""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

from gliomask.cli.options import ReadLabels
from gliomask.cli.terminal import complain, format_rows, import_nibabel_alone, millilitres
from gliomask.core.errors import GliomaskError


def command(
    paths: Annotated[list[Path], typer.Argument(metavar="LABELS...", help="Label maps, or folders of them.")],
    labels: ReadLabels = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON list with one object for each file.")] = False,
) -> None:
    """Measure the volumes and diameters in any label map."""
    import_nibabel_alone()
    from gliomask.core.threads import map_ahead, usable_cores
    from gliomask.io.pairing import label_files
    from gliomask.pipeline.measuring import measure_labels

    def attempt(path: Path) -> dict[str, Any]:
        try:
            return measure_labels(path, labels)
        except GliomaskError as error:
            complain(str(error))
            return {"file": str(path), "error": str(error)}

    results = list(map_ahead(attempt, [file for path in paths for file in label_files(path)], min(4, usable_cores())))
    measured = [result for result in results if "error" not in result]
    if measured:
        typer.echo(json.dumps(results, indent=2) if as_json else "\n\n".join(map(_describe, measured)))
    raise typer.Exit(int(len(measured) < len(results)))


def _describe(result: dict[str, Any]) -> str:
    def lengths(pair: list[float] | None) -> str:
        return "{:.0f} × {:.0f}".format(*pair) if pair else "-"

    rows = [["", "whole, ml", "core, ml", "enhancing, ml", "side", "enhancing, mm", "whole, mm"]]
    rows.append(["all", *map(millilitres, result["volumes_ml"].values()), "", "", ""])
    for number, lesion in enumerate(result["lesions"], 1):
        sizes = lengths(lesion["diameters_mm"]), lengths(lesion["whole_diameters_mm"])
        rows.append([f"lesion {number}", *map(millilitres, lesion["volumes_ml"].values()), lesion["side"], *sizes])
    return format_rows([[result["file"]]]) + "\n" + format_rows(rows)
