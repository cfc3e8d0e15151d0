"""Which sequences an acquisition's timing can give."""

from gliomask.io.roles.evidence import Physics
from gliomask.io.roles.words import ANY, FLAIR, T1_KINDS, T2, Roles


def other_contrast(physics: Physics) -> str:
    """The name of the contrast, where it is none of our four."""
    echo, repetition, flip = physics.echo, physics.repetition, physics.flip_degrees
    if physics.b_value:
        return "diffusion"
    if "EP" in physics.technique and not physics.inversion:
        return "echo-planar imaging"
    if echo is None:
        return ""
    gradient = "SE" not in physics.technique and (flip <= 40 if flip else "GR" in physics.technique)
    if gradient and 13 <= echo < 70:
        return "a T2*-weighted gradient echo"
    if repetition and repetition < 15 and flip and 45 <= flip < 90:
        return "a balanced gradient echo"
    if 8 <= echo <= 40 and (repetition or 0) >= 1800 and not physics.inversion and "IR" not in physics.technique:
        return "proton density"
    return ""


def roles_by_timing(physics: Physics) -> Roles:
    echo, repetition, inversion = physics.echo, physics.repetition, physics.inversion or 0
    if echo is None or repetition is None:
        return ANY
    if echo >= 70 and inversion >= 1400:
        return FLAIR
    if echo >= 70 and repetition >= 1000:
        # Anonymisers drop the inversion time, and a FLAIR repeats slowly.
        return T2 if inversion or (repetition < 4500 and "IR" not in physics.technique) else T2 | FLAIR
    if echo <= 30 and (repetition < 1000 or 400 <= inversion <= 1300 or echo < 8):
        return T1_KINDS
    return ANY
