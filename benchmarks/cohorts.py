"""The real cases that the accuracy benchmarks share, and their command line."""

import argparse
from pathlib import Path

import gliomask
from gliomask.io.cases.discovery import find_cases
from gliomask.io.labels.maps import read_label_map
from gliomask.io.tables import read_table
from gliomask.models.model import Model, StoredModel

HELD_OUT_HEADS = 20


def labelled_cases(folder):
    return [(case, read_label_map(case.label_map)) for case in find_cases([folder])]


def validation_cases(data):
    return labelled_cases(data / "glioma" / "val")


def images_of(case):
    return {role: each.scan.read() for each in case.candidates for role in each.roles}


def held_out_heads(data):
    cases = find_cases([data / "heads"])[-HELD_OUT_HEADS:]
    return [(case.scans[0].read(), gliomask.read_volume(case.label_map)) for case in cases]


def out_of_fold(args):
    """Each case of `glioma/train` with the default run's networks that have not seen it, under its calibration."""
    run = args.runs / "default-folds"
    card, folds = StoredModel(run).card, (run / "folds").iterdir()
    models = {folder.name: Model(card, StoredModel(folder).load().runtimes) for folder in folds}
    fold = {row["case"]: row["fold"] for row in read_table(run / "split.csv", ("case",))}
    return [(models[fold[case.name]], case) for case in find_cases([args.data / "glioma" / "train"])]


def out_of_fold_scores(args):
    return read_table(args.runs / "default-folds" / "scores.csv", ("case",)) if args.runs else []


def run_parts(description, *parts):
    names = {part.__name__: part for part in parts}
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("parts", nargs="*", default=list(names), help=", ".join(names))
    parser.add_argument("--runs", type=Path, help="holds the training run `default-folds`, for its folds")
    arguments = parser.parse_args()
    for name in arguments.parts:
        print(f"\n{names[name].__doc__}", flush=True)
        names[name](arguments)
