"""Every reason is true, and tells two moves apart."""

import re
from collections import Counter
from itertools import product

import pytest

from core.play.computer import Computer
from core.play.match import Match
from core.play.review import Review
from core.rules.moves import eyes_of
from tests.playing import position
from tests.tienzique.bots import enumeration
from tienzique.bots.comparison import Comparison
from tienzique.bots.opponent import Opponent
from tienzique.bots.planner import Planner
from tienzique.bots.reasons import plain_difference
from tienzique.bots.upshot import kind_of, upshots_of
from tienzique.game import GAME

PAIRINGS = [*product(("easy", "normal", "hard", "random"), repeat=2)]


def game(seed):
    """Each pairing in turn. Now and then it has a variant, or fewer rounds."""
    variants = {7: ["one-sparrow"], 19: ["one-colour-runs"]}.get(seed % 20, [])
    rounds = 1 if seed % 20 in (3, 13, 19) else 4
    match = Match(GAME, GAME.new_setup(["Ann", "Bo"], variants, [f"rounds={rounds}"]))
    levels = PAIRINGS[seed % len(PAIRINGS)]
    computers = {seat: Computer(match, seat, seed, level) for seat, level in enumerate(levels, 1)}
    while (seat := match.to_move) is not None:
        match.play(seat, computers[seat].advise().move) if seat else match.roll(seed)
    return match


def checked(match):
    """The kind of each reason in a game, once that and the figures have been found true."""
    remarks = {r.number: r for own in Review(match, (1, 2)).remarks.values() for r in own}
    table = enumeration.Table(match.setup.variants, match.setup.rules.rounds)
    for number, step in enumerate(match.steps, 1):
        if remark := remarks.get(number):
            chances = {str(move): chance for move, chance in remark.chances.items()}
            told = remark.seat, chances, str(remark.played), str(remark.reason)
            kind, is_true = enumeration.check(table, *told)
            assert is_true, (number, kind, str(remark.reason))
            for move, (live, risk, points) in remark.figures.items():
                plain = enumeration.Move(table, remark.seat, str(move))
                if plain.goes_out:
                    assert (live, risk, points) == (None, None, plain.points)
                else:
                    assert (live, risk is None) == (len(plain.live()), not plain.discards)
            yield kind
        table.follow(step.line())


@pytest.mark.parametrize("seed", [1, 3, 7, 13])
def test_a_plain_enumeration_bears_out_each_reason(seed):
    assert len(set(checked(game(seed)))) > 5


@pytest.mark.slow
def test_and_every_kind_of_reason_over_200_games():
    seeds = [*range(200), 511]  # only in the last is it best to go out for no points
    kinds = Counter(kind for seed in seeds for kind in checked(game(seed)))
    print(kinds.total(), kinds)
    assert set(kinds) == {check.__name__ for check in enumeration.CHECKS.values()}


def compared(table, best, other):
    view = table.view(eyes_of(1))
    upshots = upshots_of(table.legal(), view, Planner(view, Opponent(2, 5)))
    best, other = (upshots[GAME.notation.parse(move)] for move in (best, other))
    return Comparison(best, other, upshots.values())


@pytest.mark.parametrize(
    ("table", "best", "other", "kind", "reason"),
    [
        (
            position("r3 g4 r9 bE rS gW", pile="r2"),
            "discard r9",
            "discard r3",
            "discarding",
            "Discarding red 9 leaves 10 cards live, including the 2s, the 5s and the sparrows; "
            "discarding red 3 leaves 0.",
        ),
        (
            position("r3 g4 b5 w8 Q rS"),
            "pung r3 g4 b5 keep r3",
            "pung r3 g4 Q keep r3",
            "keeping",
            "Punging 3-4-5 to keep red 3 leaves a wild sparrow in your hand; "
            "after punging 3-4-sparrow to keep red 3, it is gone.",
        ),
        (
            position("rE gE bE w8 r1 rS", "rN gN", "r5"),
            "pung rE gE bE keep rE",
            "discard r1",
            "taking",
            "Punging East-East-East to keep red East makes set 3 of 5 and adds 2 points, "
            "for Words; discarding red 1 passes it up.",
        ),
        (
            position("r3 g4 b5 w8 r1 rS", "g9", "r5 r7 rN"),
            "pung r3 g4 b5 keep r3",
            "discard r1",
            "taking",
            "Punging 3-4-5 to keep red 3 makes set 2 of 5, when they have 3; "
            "discarding red 1 passes it up.",
        ),
        (
            position("r3 g4 b5 w8 r1 rS", "g5 w5 b1 b9"),
            "pung r3 g4 b5 keep b5",
            "pung r3 g4 b5 keep r3",
            "keeping",
            "Keeping blue 5 takes the round for 6 points, thanks to Three of a Kind; "
            "keeping red 3 takes it for 3.",
        ),
        (
            position("r4 g5 rE gS bW bN", "rS bS"),
            "discard rE",
            "discard gS",
            "discarding",
            "Discarding red East holds on to green South, which would add 3 points for "
            "Three of a Kind; discarding green South lets it go.",
        ),
        (
            position("r1 g2 b3 r6 g8 rS", "r7 g7 b7 w9", last_round_lead=-6),
            "pung r1 g2 b3 keep r1",
            "discard rS",
            "going-out",
            "Punging 1-2-3 to keep red 1 ends the game at 30 to 30; discarding red South plays on.",
        ),
        (  # with two sparrows, no draw can fail to make a pung
            position("r4 w8 rW Q Q", "b7 r3 w3 rE", "b5 g2", offered="gD"),
            "draw",
            "chow gD Q Q keep gD",
            "going-out",
            "Drawing pays more on every draw, up to 7 points with Three of a Kind; "
            "chowing Dragon-sparrow-sparrow to keep green Dragon pays 5.",
        ),
        (  # both make set 3, so that is no reason
            position("b2 b3 w3 r5 g8", "w5 Q", "b4 g4", offered="r2 r3"),
            "chow r3 b3 w3 keep b3",
            "chow r3 b3 w3 keep r3",
            "keeping",
            "None",
        ),
    ],
)
def test_a_reason_names_both_moves_and_what_parts_them(table, best, other, kind, reason):
    pair = compared(table, best, other)
    assert (kind_of(pair.theirs, pair.ours), str(plain_difference(pair))) == (kind, reason)


def test_two_sets_of_the_same_ranks_are_told_apart_by_their_cards():
    pair = compared(position("r3 g4 b5 w5 r9 rS"), "pung r3 g4 b5 keep r3", "pung r3 g4 w5 keep r3")
    assert (str(pair.best), str(pair.other)) == (
        "Punging 3-4-5 with blue 5 to keep red 3",
        "punging 3-4-5 with white 5 to keep red 3",
    )


def test_the_enumeration_refuses_a_reason_that_is_a_little_wrong():
    match, table, refused = game(3), enumeration.Table(rounds=1), set()
    remarks = {r.number: r for own in Review(match, (1, 2)).remarks.values() for r in own}
    for number, step in enumerate(match.steps, 1):
        if (remark := remarks.get(number)) and re.search(r"\d%?\.$", reason := str(remark.reason)):
            chances = {str(move): chance for move, chance in remark.chances.items()}
            wrong = re.sub(r"\d+(?=%?\.$)", lambda last: str(int(last[0]) + 10), reason)
            kind, is_true = enumeration.check(table, step.seat, chances, str(step.move), wrong)
            assert not is_true
            refused.add(kind)
        table.follow(step.line())
    assert len(refused) > 1
