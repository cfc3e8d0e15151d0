"""`gliomask measure`."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from gliomask.cli.options import add_labels_to_read
from gliomask.cli.process import import_nibabel_alone
from gliomask.cli.terminal import complain, format_rows, millilitres, show
from gliomask.core.errors import GliomaskError


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", type=Path, metavar="LABELS", help="label maps, or folders of them")
    add_labels_to_read(parser)
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print a JSON list with one object for each file")
    form.add_argument("--csv", action="store_true", help="print a CSV table with one row for each file")
    parser.add_argument("--lesions", action="store_true", help="with --csv, one row for each lesion instead")


def run(args: Namespace) -> int:
    """Measure the volumes and diameters in any label map."""
    if args.lesions and not args.csv:
        raise GliomaskError("--lesions chooses the rows of --csv; give both")
    import_nibabel_alone()
    from gliomask.core.threads import map_ahead, usable_cores
    from gliomask.io.cases.pairing import label_files
    from gliomask.pipeline.measuring import measure_labels, measurements_as_csv

    def attempt(path: Path) -> dict[str, Any]:
        try:
            return measure_labels(path, args.labels)
        except GliomaskError as error:
            complain(str(error))
            return {"file": str(path), "error": str(error)}

    results = list(
        map_ahead(attempt, [file for path in args.paths for file in label_files(path)], min(4, usable_cores()))
    )
    measured = [result for result in results if "error" not in result]
    if args.csv:
        show(measurements_as_csv(results, args.lesions))
    elif measured or args.json:
        show(json.dumps(results, indent=2) if args.json else "\n\n".join(map(_describe, measured)))
    return int(len(measured) < len(results))


def _describe(result: dict[str, Any]) -> str:
    def lengths(pair: list[float] | None) -> str:
        return "{:.0f} × {:.0f}".format(*pair) if pair else "-"

    rows = [["", *(f"{name}, ml" for name in result["volumes_ml"]), "side", "enhancing, mm", "whole, mm"]]
    rows.append(["all", *map(millilitres, result["volumes_ml"].values()), "", "", ""])
    for number, lesion in enumerate(result["lesions"], 1):
        sizes = lengths(lesion["diameters_mm"]), lengths(lesion["whole_diameters_mm"])
        rows.append(
            [f"lesion {number}", *map(millilitres, lesion["volumes_ml"].values()), lesion["side"] or "-", *sizes]
        )
    return format_rows([[result["file"]]]) + "\n" + format_rows(rows)
