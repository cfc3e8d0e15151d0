"""Options that several commands take."""

from argparse import ArgumentParser
from pathlib import Path


def add_output(parser: ArgumentParser, text: str = "the folder to write to", required: bool = True) -> None:
    parser.add_argument("-o", "--output", type=Path, metavar="OUT", required=required, help=text)


def add_labels_to_read(parser: ArgumentParser) -> None:
    text = "the numbering to read, where the files do not tell: "
    text += "brats2023, brats2021, brats2024, brats2015, brats-ped, decathlon, hd-glio, binary, or a dataset.json"
    parser.add_argument("--labels", metavar="NAME", help=text)


def add_channels(parser: ArgumentParser) -> None:
    parser.add_argument("--channels", metavar="LIST", help="the order in a 4D file, such as flair,t1,t1c,t2")
