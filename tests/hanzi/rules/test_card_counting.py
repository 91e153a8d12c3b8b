import pytest

from core.rules.moves import ROOM, eyes_of
from hanzi.rules import effects as fx
from hanzi.rules.card_counting import may_hold_a_cancel
from tests.playing import hanzi, holding
from tests.sitting import HANZI, played_out


def won(seat, characters):
    return [fx.CreationEnded(seat, character, (), True) for character in characters]


def suspects(seen, *hands, viewpoint=ROOM):
    return may_hold_a_cancel(holding(hanzi(3), *hands).view(viewpoint), seen)


DEALT = [*won(1, "手"), *won(2, "白果"), *won(3, "骨")]
STOLEN = [*DEALT, fx.CardPlayed(1, "手", ("2",)), fx.CardStolen(1, 2, None)]


def test_a_card_won_in_the_open_is_known():
    assert suspects(DEALT, "手", "白果", "骨") == {2}
    assert suspects([*DEALT, fx.CancelPlayed(2, "白")], "手", "果", "骨") == set()


@pytest.mark.parametrize("hands", [("白", "果"), ("果", "白")])
def test_after_a_blind_steal_either_may_have_it(hands):
    assert suspects(STOLEN, *hands, "骨") == {1, 2}


def test_a_card_played_later_tells_what_was_stolen():
    assert suspects([*STOLEN, fx.CardPlayed(1, "果", ()), *won(1, "鼻")], "鼻", "白", "骨") == {2}


def test_a_hand_that_is_in_view_needs_no_guessing():
    assert suspects(STOLEN, "白", "果", "骨", viewpoint=eyes_of(1, 2)) == {1}


def test_a_card_that_was_never_seen_could_be_anything():
    assert suspects(STOLEN[-2:], "果", "", "骨") == {1, 3}


def test_nobody_who_holds_a_cancel_is_ever_ruled_out():
    ruled_out = 0
    for seed in range(12):
        match = played_out(HANZI, "Ann Bo Cy Di", seed=seed)
        for made, step in enumerate(match.steps):
            if step.move.verb in ("allow", "cancel"):
                then = match.first(made)
                if step.seat not in may_hold_a_cancel(then.view(ROOM), then.seen(ROOM)):
                    assert [str(move) for move in then.legal()] == ["allow"]
                    ruled_out += 1
    assert ruled_out > 20
