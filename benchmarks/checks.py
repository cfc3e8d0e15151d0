"""How far real cases lie from the limit of each check on the images.

python benchmarks/checks.py DATA [PART...]
"""

from collections import defaultdict
from itertools import combinations

from cohorts import run_parts

import gliomask
from gliomask import GliomaskError, Sequence
from gliomask.core.anatomy import subsets
from gliomask.io.cases.discovery import find_cases
from gliomask.pipeline.segmenter import one_case
from gliomask.prepare.belonging import check_belonging
from gliomask.prepare.brain import roundness
from gliomask.prepare.classifier import classify, contradictions, enhancement_z, impostors, lacks_contrast
from gliomask.prepare.helpers import Helpers
from gliomask.prepare.likeness import Likeness, agreement
from gliomask.prepare.preparation import Preparer

T1, T1C, T2, FLAIR = Sequence
TRAINED_ON = ("glioma/train", "low-grade/train")
UNSEEN = ("glioma/val", "low-grade/val", "follow-up/dicom", "follow-up/t1c", "no-tumour", "raw")


def measures(case, looks):
    """What each check compares with its limit, signed so that larger is worse."""
    found = {"probability of none of the four": max(1 - sum(each.values()) for each in looks.values())}
    found["roundness"] = roundness(case)
    if T1C in looks:
        found["odds of T1 for a T1c"] = looks[T1C][T1] / looks[T1C][T1C]
    if {T1, T1C} <= looks.keys():
        found["minus the enhancement in z"] = -enhancement_z(case)
    if len(looks) > 1:
        likeness = Likeness(case)
        structures = {each: likeness.of(each) for each in case.images}
        pairs = {pair: agreement(*map(structures.get, pair)) for pair in combinations(structures, 2)}
        best = min(max(score for pair, score in pairs.items() if each in pair) for each in structures)
        found |= {"minus the agreement with the best partner": -best, "minus that of any pair": -min(pairs.values())}
    return found


def margins(args):
    """The worst real cases for each check, every refusal, and the swaps that are caught."""
    helpers = Helpers()
    prepare, classifier = Preparer(1.0, helpers, 2, trust_names=True), helpers.model("sequence")
    for title, folders in {"unseen": UNSEEN, "trained on": TRAINED_ON}.items():
        worst, swaps, alarms = defaultdict(list), defaultdict(list), []
        for case in (case for folder in folders for case in find_cases([args.data / folder])):
            try:
                ready = prepare(case)
                check_belonging(ready.case, {each: each.label for each in ready.sources}, bool(ready.assembly.moves))
            except GliomaskError as error:
                print(f"  {case.name}: {error}")
                continue
            looks = classify(classifier, ready.case)
            if impostors(looks) or contradictions(looks) or lacks_contrast(looks, ready.case):
                print(f"  {case.name}: the classifier objects: {looks}")
            alarms += [bool(contradictions({each: looks[each] for each in some})) for some in subsets(tuple(looks))]
            for name, value in measures(ready.case, looks).items():
                worst[name].append((round(value, 3), case.name))
            for first, second in ((T1, T1C), (T2, FLAIR)):
                if {first, second} <= looks.keys():
                    swaps[first, second].append(
                        bool(contradictions(looks | {first: looks[second], second: looks[first]}))
                    )
            if T1 in looks:
                swaps["a T1 given as the only T1c"].append(lacks_contrast({T1C: looks[T1]}, ready.case))
        print(f"{title}: {sum(alarms)} false alarms in {len(alarms)} subsets")
        for name, values in worst.items():
            print(f"  {name}, of {len(values)}: {sorted(values)[-3:]}")
        for name, caught in swaps.items():
            print(f"  {name}: {sum(caught)} of {len(caught)} caught")


def maps(args):
    """The real maps of `follow-up/dicom`, each given alone under the name of the sequence that it looks most like."""
    helpers = Helpers()
    prepare, classifier = Preparer(1.0, helpers, 2, trust_names=True), helpers.model("sequence")
    for case in find_cases([args.data / "follow-up" / "dicom"]):
        named = [each for each in case.candidates if each.roles]
        ready = prepare(case).case
        mask = gliomask.Volume(ready.brain.astype("u1"), ready.affine)
        for other in (each for each in case.candidates if each not in named):
            try:
                alone = prepare(one_case({"t2": other.scan.read(), "brain_mask": mask})).case
                looks = classify(classifier, alone)[T2]
                verdict = f"none of the four with probability {1 - sum(looks.values()):.2f}"
            except GliomaskError as error:
                verdict = f"refused: {error}"
            print(f"{case.name}, {other.description}: {verdict}")


if __name__ == "__main__":
    run_parts(__doc__, margins, maps)
