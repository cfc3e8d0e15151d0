"""`gliomask evaluate`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from gliomask.cli.options import add_labels_to_read, add_output
from gliomask.cli.process import import_nibabel_alone
from gliomask.cli.terminal import format_rows, progress_bars, say, show

_SHOWN = ("dice", "lesion_dice", "hd95", "lesion_hd95")


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("predictions", type=Path, metavar="PREDICTIONS", help="a folder of label maps, from any tool")
    add("truth", type=Path, metavar="TRUTH", help="a folder of label maps or of cases")
    add_output(parser, "the folder for the scores and plots", required=False)
    add_labels_to_read(parser)
    add("--truth-labels", metavar="NAME", help="the same, for the truth")
    add("--rules", choices=["brats2023", "brats2022"], default="brats2023", help="brats2022 gives the pooled HD95")
    add("--tolerance", type=float, default=1.0, dest="tolerance_mm", metavar="MM", help="of the surface Dice (1)")
    add("--missing", choices=["error", "miss"], default="error", help="what a case without a prediction is")
    add("--corrected", action="store_true", help="score our edited maps as they are, not the model's originals")
    add("--groups", type=Path, metavar="CSV", help="summarise by cohort, from the columns case and group")


def run(args: Namespace) -> None:
    """Score label maps against the truth, by the rules of BraTS."""
    import_nibabel_alone()
    from gliomask.pipeline.evaluation import evaluate
    from gliomask.scoring.statistics import summary_tables

    options = {
        name: getattr(args, name)
        for name in ("labels", "truth_labels", "rules", "tolerance_mm", "missing", "groups", "corrected")
    }
    with progress_bars() as progress:
        result = evaluate(args.predictions, args.truth, args.output, progress=progress, **options)
    show(f"Rules: {args.rules}. Each cell is the mean (95% bootstrap interval) and the median.")
    for title, rows in summary_tables(result.summary, _SHOWN).items():
        show(f"\n{format_rows([[title]])}\n{format_rows(rows)}")
    show("\n" + format_rows([("worst cases", "mean dice"), *((case, f"{dice:.3f}") for case, dice in result.worst)]))
    if output := args.output:
        say(f"Every score is in {output / 'scores.csv'}; open {output / 'summary.html'} for the plots.")
