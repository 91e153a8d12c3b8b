import dataclasses

import pytest

from core.rules.moves import ROOM, everything, eyes_of
from tests.playing import (
    FIXTURES,
    TIENZIQUE,
    Table,
    cards,
    fixture_positions,
    players_moves,
    read,
    shows_something_new,
    tienzique,
)
from tienzique.card_data import STANDARD
from tienzique.rules import effects as fx
from tienzique.rules.phase import Phase
from tienzique.rules.view import View


def test_the_room_sees_score_cards_the_pile_and_sizes():
    table = tienzique("r1 r2 r3 g7 bE", "g4 b5 w9 rS gN", "", "one-sparrow")
    table.do("1 draw; 1 discard bE; 2 draw; 2 discard gN; 1 draw; 1 pung r1 r2 r3 keep r2")
    assert table.view(ROOM) == View(
        phase=Phase.TURN, active=2, rules=STANDARD.under(["one-sparrow"]), round=1, results=(),
        totals={1: 0, 2: 0}, hands={}, hand_sizes={1: 5, 2: 5}, score_cards={1: ("r2",), 2: ()},
        pile=cards("bE gN r1 r3"), fresh=("r1", "r3"), deck_size=39, deck=(),
    )  # fmt: skip


def test_a_seat_sees_its_hand_and_only_a_replay_sees_the_deck():
    table = tienzique()
    assert table.view(eyes_of(2)).hands == {2: cards("g4 b5 w9 rS gN")}
    assert (table.view(eyes_of(1, 2)).deck, table.view(everything(2)).deck) == (
        (),
        table.state.deck,
    )


def test_before_the_first_deal_the_table_is_bare():
    view = Table(TIENZIQUE).view(ROOM)
    assert (view.round, view.hand_sizes, view.score_cards) == (1, {1: 0, 2: 0}, {1: (), 2: ()})


def test_a_finished_round_stays_on_the_table_until_the_next_deal():
    begun = 0
    for match in fixture_positions("tienzique.log"):
        begun += bool(match.steps) and isinstance(match.steps[-1].effects[0], fx.RoundBegan)
        assert match.view(ROOM).round == max(begun, 1)
    view = match.view(ROOM)
    assert [result.round for result in view.results] == [1, 2, 3, 4]
    assert tuple(view.totals.values()) == match.outcome().scores


@pytest.mark.parametrize(
    ("viewpoint", "seen"), [(eyes_of(1), ("rD",)), (eyes_of(2), ()), (ROOM, ())]
)
def test_a_drawn_card_is_seen_by_its_drawer(viewpoint, seen):
    effects = tienzique(then="rD").do("1 draw").seen(viewpoint, 1)
    assert effects == [fx.CardsDrawn(1, 1, seen)]


def test_a_reshuffle_does_not_tell_the_new_order():
    one, other = (tienzique().put(deck=(), pile=cards("w1 w2 Q")).do("1 draw") for _ in range(2))
    assert one.do("* deck Q w1").seen(eyes_of(1)) == other.do("* deck Q w2").seen(eyes_of(1))


def test_no_view_or_list_of_moves_depends_on_a_secret_in_any_phase():
    phases = set()
    for name in ("tienzique-one-colour-runs.log", "tienzique-both-variants.log"):
        for match in fixture_positions(name):
            state = match.state
            if (state.phase, state.active) in phases:
                continue
            phases.add((state.phase, state.active))
            for viewpoint in (ROOM, eyes_of(1), eyes_of(2)):
                hands = {
                    s: h if s in viewpoint else ("Q",) * len(h) for s, h in state.hands.items()
                }
                other = dataclasses.replace(state, hands=hands, deck=("Q",) * len(state.deck))
                assert TIENZIQUE.view(other, viewpoint) == match.view(viewpoint)
                assert match.to_move not in viewpoint or TIENZIQUE.legal(other) == match.legal()
    assert {phase for phase, _ in phases} == set(Phase)


def test_undo_is_stopped_by_just_those_moves_that_show_a_new_card_or_end_a_round():
    match = read((FIXTURES / "tienzique.log").read_bytes(), TIENZIQUE).match
    met = set()
    for state, move, effects in players_moves(match):
        others = [
            dataclasses.replace(state, deck=(card,) * len(state.deck)) for card in ("r1", "Q")
        ]
        shows = shows_something_new(TIENZIQUE, state, move, others)
        ends_round = len(TIENZIQUE.apply(state, move)[0].results) > len(state.results)
        assert any(map(TIENZIQUE.reveals, effects)) == (shows or ends_round), move
        met.add((shows, ends_round))
    assert met == {(False, False), (True, False), (False, True)}


def test_the_unseen_cards_are_those_that_the_viewpoint_has_no_sight_of():
    table = tienzique(then="bN").do("1 draw; 1 pung r1 r2 r3 keep r1")
    state = table.state
    for viewpoint, hidden in (
        (ROOM, state.hands[1] + state.hands[2]),
        (eyes_of(1), state.hands[2]),
    ):
        assert table.view(viewpoint).unseen() == state.rules.in_order(state.deck + hidden)
