"""The race to the last set of a round. A pace is the chance that a turn brings a set."""

USUAL_PACE = 0.38
"""Of a player who is choosy about sets."""
USUAL_FEED = 0.3
"""How often a turn's discards offer a chow."""
PUNG_RATE = 0.3
"""How often a draw offers a pung."""


class Race:
    """Our chances of going out first, if both players keep a steady pace."""

    def __init__(self, we_need: int, they_need: int) -> None:
        self._they_need = they_need
        self._their_keenness = USUAL_PACE / _set_on_offer(USUAL_FEED)
        self._on_our_turn = _odds_by_sets_needed(we_need, they_need)

    def odds(self, we_need: int, feed: float = USUAL_FEED) -> float:
        """Our chance of the round as our turn ends. `feed` is the chance of offering a chow."""
        they_gain = _set_on_offer(feed) * self._their_keenness
        return (
            they_gain * self._on_our_turn[we_need, self._they_need - 1]
            + (1 - they_gain) * self._on_our_turn[we_need, self._they_need]
        )

    def safety(self, we_need: int, feed: float) -> float:
        """What multiplies our chances when we make these discards in place of the usual ones."""
        return self.odds(we_need, feed) / self.odds(we_need)

    def delay(self, we_need: int) -> float:
        """The share of our chances that outlasts a turn without a set."""
        return self.odds(we_need) / self._on_our_turn[we_need, self._they_need]

    def head_start(self, we_need: int, pace: float) -> float:
        """What multiplies our chances when our next set comes at this pace, not the usual one."""
        delay = self.delay(we_need)

        def outlasts_the_wait(pace: float) -> float:
            return pace / (1 - (1 - pace) * delay)

        return outlasts_the_wait(pace) / outlasts_the_wait(USUAL_PACE)


def _set_on_offer(feed: float) -> float:
    return feed + (1 - feed) * PUNG_RATE


def _odds_by_sets_needed(we_need: int, they_need: int) -> dict[tuple[int, int], float]:
    we = they = USUAL_PACE
    odds = {(0, theirs): 1.0 for theirs in range(they_need + 1)}
    for ours in range(1, we_need + 1):
        odds[ours, 0] = 0.0
        for theirs in range(1, they_need + 1):
            # A turn each in which neither makes a set changes nothing, so it is divided out.
            odds[ours, theirs] = (
                we * they * odds[ours - 1, theirs - 1]
                + we * (1 - they) * odds[ours - 1, theirs]
                + (1 - we) * they * odds[ours, theirs - 1]
            ) / (1 - (1 - we) * (1 - they))
    return odds
