from dataclasses import replace

import msgspec
import numpy as np
from scipy.special import expit

import gliomask
from gliomask import Region, Sequence
from gliomask.core.box import Box
from gliomask.core.case import PreparedCase
from gliomask.models.card import Sharpening
from gliomask.models.probabilities import Prediction
from gliomask.models.sharpening import sharpen
from gliomask.training.assessing.sharpening import Draws, fit_sharpening

RULES = {Region.ENHANCING: Sharpening(Sequence.T1C, 0.5, 2.0, -1.0)}


def sharpened(probability, sequence=Sequence.T1C, gain=1.0):
    """Every voxel has this probability, and z-scores of −1 and 1 alternate."""
    image = np.indices((8, 8, 8))[0] // 2 % 2 * 50 + 100
    case = PreparedCase({sequence: image * gain}, np.ones(image.shape, bool), np.eye(4))
    probabilities = np.full((3, 4, 4, 4), probability, np.float32)
    card = msgspec.structs.replace(gliomask.bundled_models()["aresunet"], sharpening=RULES)
    sharpen(Prediction(Box((2, 2, 2), (6, 6, 6)), probabilities, False, card.label_set), case, card)
    return probabilities[:, :, 0, 0]


def test_brightness_decides_where_the_network_is_unsure():
    whole, _, enhancing = sharpened(0.5)
    assert np.allclose(enhancing, expit(2 * np.arcsinh([1, 1, -1, -1]) - 1))
    assert (whole == 0.5).all()
    assert np.allclose(sharpened(0.5, gain=37.0), sharpened(0.5))


def test_brightness_alone_neither_makes_nor_unmakes_tumour():
    assert (sharpened(0.01) == np.float32(0.01)).all()
    assert (sharpened(1.0) > 0.5).all()


def test_a_rule_waits_for_its_sequence():
    assert (sharpened(0.5, Sequence.FLAIR) == 0.5).all()


def drawn(cases, intensity):
    random, made = np.random.default_rng(0), []
    for _ in range(cases):
        features = np.stack([random.normal(0, 4, 500), random.normal(0, 1, 500), np.ones(500)], 1)
        inside = random.random(500) < expit(features @ [1, intensity, 0])
        made.append({Region.WHOLE: Draws(features, inside, np.full(500, 100.0), 100 * inside.sum())})
    return made


def test_the_fit_finds_the_say_that_brightness_has():
    rule = fit_sharpening(drawn(25, 2.0))[Region.WHOLE]
    assert rule.sequence is Sequence.FLAIR
    assert abs(rule.intensity / rule.logit - 2) < 0.3


def test_no_rule_comes_from_few_cases():
    assert fit_sharpening(drawn(19, 2.0)) == {}


def test_no_rule_is_kept_where_the_network_is_right_already():
    cases = [case[Region.WHOLE] for case in drawn(25, 0.0)]
    right = [(each, each.features[:, 0] > 0) for each in cases]
    cases = [{Region.WHOLE: replace(each, inside=inside, true_voxels=100 * inside.sum())} for each, inside in right]
    assert fit_sharpening(cases) == {}
