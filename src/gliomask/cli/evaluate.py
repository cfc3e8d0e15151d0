"""`gliomask evaluate`."""

from pathlib import Path
from typing import Annotated, Literal

import typer
from typer import Argument, Option

from gliomask.cli.options import ReadLabels
from gliomask.cli.terminal import format_rows, import_nibabel_alone, progress_bars, say

_SHOWN = ("dice", "lesion_dice", "hd95", "lesion_hd95")


def command(
    predictions: Annotated[Path, Argument(help="A folder of label maps, from any tool.")],
    truth: Annotated[Path, Argument(help="A folder of label maps or of cases.")],
    output: Annotated[
        Path | None, Option("--output", "-o", metavar="OUT", help="The folder for scores and plots.")
    ] = None,
    labels: ReadLabels = None,
    truth_labels: Annotated[str | None, Option(metavar="NAME", help="The same, for the truth.")] = None,
    rules: Annotated[
        Literal["brats2023", "brats2022"], Option(help="brats2022 gives the older, pooled HD95.")
    ] = "brats2023",
    tolerance: Annotated[float, Option(metavar="MM", help="Of the surface Dice.")] = 1.0,
    missing: Annotated[Literal["error", "miss"], Option(help="What a case without a prediction is.")] = "error",
    groups: Annotated[
        Path | None, Option(metavar="CSV", help="Summarise by cohort: the columns case and group.")
    ] = None,
) -> None:
    """Score label maps against the truth, by the rules of BraTS."""
    import_nibabel_alone()
    from gliomask.pipeline.evaluation import evaluate
    from gliomask.scoring.statistics import summary_tables

    with progress_bars() as progress:
        result = evaluate(
            predictions,
            truth,
            output,
            labels=labels,
            truth_labels=truth_labels,
            rules=rules,
            tolerance_mm=tolerance,
            missing=missing,
            groups=groups,
            progress=progress,
        )
    typer.echo(f"Rules: {rules}. Each cell is the mean (95% bootstrap interval) and the median.")
    for title, rows in summary_tables(result.summary, _SHOWN).items():
        typer.echo(f"\n{format_rows([[title]])}\n{format_rows(rows)}")
    typer.echo(
        "\n" + format_rows([("worst cases", "mean dice"), *((case, f"{dice:.3f}") for case, dice in result.worst)])
    )
    if output:
        say(f"Every score is in {output / 'scores.csv'}; open {output / 'summary.html'} for the plots.")
