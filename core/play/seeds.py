"""The one source of true randomness. All else is rolled from a seed."""

import random


def fresh_seed() -> int:
    """A seed for a game that was given none."""
    return random.SystemRandom().getrandbits(48)
