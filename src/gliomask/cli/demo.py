"""`gliomask demo`."""

from pathlib import Path
from typing import Annotated

import typer

from gliomask.cli.options import Output
from gliomask.cli.terminal import format_rows, import_nibabel_alone, millilitres, say


def command(
    output: Output = Path("demo"),
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace even an edited label map.")] = False,
) -> None:
    """Segment a synthetic brain, and write its report."""
    import_nibabel_alone()
    from gliomask.pipeline.demo import demo

    result = demo(output, overwrite)
    typer.echo(format_rows([["region", "ml"], *([name, millilitres(ml)] for name, ml in result.volumes_ml.items())]))
    say(f"This case is synthetic; its scans are in {output / 'input'}. {result.record['notice']}")
    say(f"Open {output / (result.case.name + '.html')} to see the result.")
