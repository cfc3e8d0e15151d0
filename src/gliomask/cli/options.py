"""Options that several commands take."""

from pathlib import Path
from typing import Annotated

from typer import Option

NUMBERINGS = "brats2023, brats2021, brats2024 or decathlon"
Output = Annotated[Path, Option("--output", "-o", metavar="OUT", help="The folder to write to.")]
ReadLabels = Annotated[
    str | None,
    Option("--labels", metavar="NAME", help=f"The numbering to read, where the files do not tell: {NUMBERINGS}."),
]
Channels = Annotated[str | None, Option(metavar="LIST", help="The order in a 4D file, such as flair,t1,t1c,t2.")]
