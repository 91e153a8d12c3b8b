import pytest

from core.rules.game import Outcome
from core.rules.moves import CHANCE
from tests.playing import TIENZIQUE, Table, cards, tienzique
from tienzique.rules import effects as fx
from tienzique.rules.scoring import Pattern

NUMBERS = [colour + number for number in "123456789" for colour in "rgbw"]
WORDS = [colour + word for word in "ESWND" for colour in "rgb"]


def keeping(made):
    return {f"{made} keep {card}" for card in made.split()[1:]}


def to_shuffle(table):
    assert (table.to_move, table.moves()) == (CHANCE, set())
    due = TIENZIQUE.chance(table.state)
    assert due.verb == "deck"
    return due.cards


def test_two_play_under_any_variant():
    assert list(TIENZIQUE.counts_under([])) == list(TIENZIQUE.counts_under(["one-sparrow"])) == [2]


def test_a_round_begins_with_a_shuffle_of_all_54_cards():
    assert to_shuffle(Table(TIENZIQUE)) == (*NUMBERS, *WORDS, "Q", "Q", "Q")


def test_the_starter_takes_the_top_five_and_the_other_player_the_next_five():
    table = Table(TIENZIQUE).do("* deck Q w9")
    assert table.state.hands == {1: cards("r1 g1 b1 w9 Q"), 2: cards("w1 r2 g2 b2 w2")}
    assert (len(table.state.deck), table.state.deck[0]) == (44, "r3")
    assert table.effects == (
        [
            fx.RoundBegan(1, 1),
            fx.CardsDrawn(1, 5, cards("Q w9 r1 g1 b1")),
            fx.CardsDrawn(2, 5, cards("w1 r2 g2 b2 w2")),
            fx.TurnBegan(1),
        ]
    )
    assert (table.to_move, table.moves()) == (1, {"draw"})


def test_after_a_draw_any_card_may_be_discarded_even_with_a_set_in_hand():
    table = tienzique(then="rD").do("1 draw")
    assert table.effects == [fx.CardsDrawn(1, 1, ("rD",))]
    discards = {f"discard {card}" for card in cards("r1 r2 r3 g7 bE rD")}
    assert table.moves() == discards | keeping("pung r1 r2 r3")
    table.do("1 discard r2")
    assert (table.state.hands[1], table.state.pile) == (cards("r1 r3 g7 bE rD"), ("r2",))
    assert table.effects == [fx.Discarded(1, "r2"), fx.TurnBegan(2)]


def test_sparrows_are_alike_so_each_move_with_one_is_listed_once():
    table = tienzique("r1 rE Q Q Q", then="rD").do("1 draw")
    assert table.moves("discard") == {"discard r1", "discard rE", "discard rD", "discard Q"}
    pungs = [keeping(f"pung {card} Q Q") for card in ("r1", "rE", "rD", "Q")]
    assert table.moves("pung") == set().union(*pungs)


def test_a_pung_keeps_one_card_discards_two_and_draws_back_up_to_five():
    table = tienzique(then="rD gD bD").do("1 draw").do("1 pung r3 r1 r2 keep r2")
    state = table.state
    assert (state.score_cards, state.pile) == ({1: ("r2",), 2: ()}, ("r1", "r3"))
    assert state.hands[1] == cards("g7 bE rD gD bD")
    assert table.effects == (
        [
            fx.SetMade(1, cards("r1 r2 r3"), "r2", None),
            fx.CardsDrawn(1, 2, ("gD", "bD")),
            fx.TurnBegan(2),
        ]
    )


@pytest.mark.parametrize(("kept", "pile"), [("r3", "g4 b5"), ("b5", "r3 g4")])
def test_a_chow_makes_a_set_of_the_last_discard_and_two_cards_from_hand(kept, pile):
    table = tienzique(then="rD gD bD").do("1 draw; 1 discard r3")
    assert table.moves() == {"draw"} | keeping("chow r3 g4 b5")
    table.do(f"2 chow r3 b5 g4 keep {kept}")
    assert (table.state.score_cards[2], table.state.pile) == ((kept,), cards(pile))
    assert table.state.hands[2] == cards("w9 rS gN gD bD")
    assert table.effects == (
        [
            fx.SetMade(2, cards("r3 g4 b5"), kept, "r3"),
            fx.CardsDrawn(2, 2, ("gD", "bD")),
            fx.TurnBegan(1),
        ]
    )


def test_a_chow_names_the_taken_card_first_wherever_it_falls_in_the_set():
    table = tienzique(then="w6").do("1 draw; 1 discard w6")
    assert table.moves("chow") == keeping("chow w6 g4 b5")


def test_either_discard_of_a_set_may_be_taken():
    table = tienzique(second="g1 b1 g4 b5 gN", then="rD gD bD")
    table.do("1 draw; 1 pung r1 r2 r3 keep r2")
    assert table.moves("chow") == keeping("chow r1 g1 b1") | keeping("chow r3 g4 b5")
    assert table.do("2 chow r1 g1 b1 keep r1").state.pile == cards("r3 g1 b1")


def test_a_discarded_sparrow_is_never_taken_but_one_from_hand_may_join_a_chow():
    table = tienzique("r1 r2 Q g7 bE", "g4 b5 rS Q Q", "rD gD bD")
    table.do("1 draw; 1 pung r1 r2 Q keep r2")
    assert table.moves("chow") == keeping("chow r1 Q Q")


def test_a_discard_cannot_be_taken_after_drawing_or_on_a_later_turn():
    table = tienzique(then="rD gD bD").do("1 draw; 1 discard r3; 2 draw")
    assert table.moves("chow") == set()
    assert table.do("2 discard gD; 1 draw; 1 discard bD").moves() == {"draw"}


def test_drawing_the_last_card_needs_no_shuffle():
    table = tienzique().put(deck=("rD",)).do("1 draw; 1 discard rD")
    assert (table.to_move, table.state.deck) == (2, ())
    table = tienzique().put(deck=cards("rD gD bD")).do("1 draw; 1 pung r1 r2 r3 keep r1")
    assert (table.to_move, table.state.deck) == (2, ())


def test_a_draw_from_an_empty_deck_shuffles_the_whole_pile_with_the_latest_discard():
    table = (
        tienzique().put(deck=("rD",), pile=cards("Q w1")).do("1 draw; 1 discard r3").do("2 draw")
    )
    assert (table.effects, to_shuffle(table)) == ([], cards("w1 r3 Q"))
    table.do("* deck Q")
    assert table.effects == ([fx.Reshuffled(cards("w1 r3 Q")), fx.CardsDrawn(2, 1, ("Q",))])
    assert (table.state.deck, table.state.pile) == (("w1", "r3"), ())
    assert table.moves("discard") == {f"discard {card}" for card in cards("g4 b5 w9 rS gN Q")}


@pytest.mark.parametrize(
    ("deck", "drawn_before", "hand", "left"),
    [("rD", [], "w1 g7 bE rD Q", "w2"), ("rD gD", [("gD",)], "g7 bE rD gD Q", "w1 w2")],
)
def test_a_refill_from_an_empty_deck_leaves_out_this_turns_discards(deck, drawn_before, hand, left):
    table = tienzique().put(deck=cards(deck), pile=cards("Q w2 w1"))
    table.do("1 draw").do("1 pung r1 r2 r3 keep r1")
    assert table.effects[1:] == [fx.CardsDrawn(1, 1, c) for c in drawn_before]
    assert to_shuffle(table) == cards("w1 w2 Q")
    state = table.do("* deck Q").state
    assert (state.hands[1], state.deck, state.pile) == (cards(hand), cards(left), ("r2", "r3"))
    assert (table.to_move, table.moves("chow")) == (2, keeping("chow r3 g4 b5"))


def test_the_discard_that_a_chow_left_is_shuffled_but_the_one_it_took_is_not():
    table = tienzique().put(deck=cards("rD gD bD"), pile=("w1",))
    table.do("1 draw; 1 pung r1 r2 r3 keep r1; 2 chow r3 g4 b5 keep b5")
    assert to_shuffle(table) == ("w1", "r2")


def test_the_fifth_score_card_ends_the_round_without_drawing_and_only_its_winner_scores():
    table = tienzique().put(score_cards={1: cards("r4 r5 r6 r7"), 2: cards("rE gE bE rD")})
    table.put(deck=("gD",)).do("1 draw").do("1 pung r1 r2 r3 keep r3")
    patterns = (Pattern("flush", 3), Pattern("dare-dragon", 6), Pattern("winning-draw", 1))
    hands = {1: cards("g7 bE gD"), 2: cards("g4 b5 w9 rS gN")}
    waits = cards("r3 g3 b3 w3 r6 g6 b6 w6 Q")
    won = fx.RoundWon(1, 1, cards("r4 r5 r6 r7 r3"), patterns, hands, waits)
    assert table.effects[1:] == [won]
    assert (table.outcome(), len(table.state.hands[1])) == (Outcome((10, 0)), 3)
    assert len(to_shuffle(table)) == 54
    hands = map(TIENZIQUE.hand_in, table.effects)
    assert [[name for name, _ in hand.patterns] if hand else [] for hand in hands] == [
        [], ["flush", "dare-dragon", "winning-draw"],
    ]  # fmt: skip
    assert TIENZIQUE.hand_in(won) == (1, won.cards, patterns)


def test_a_round_won_by_a_chow_has_no_winning_draw_and_may_be_worth_nothing():
    table = tienzique().put(score_cards={2: cards("r5 r6 r7 Q")})
    table.do("1 draw; 1 discard r3; 2 chow r3 g4 b5 keep r3")
    won = table.effects[-1]
    assert (won.round, won.seat, won.cards, won.patterns) == (1, 2, cards("r5 r6 r7 Q r3"), ())


def win_round(table, seat, held):
    """Deal, and have the seat add r1 to these score cards with a pung."""
    table.do("* deck r1 r2 r3 g7 bE g1 g2 g3 b7 gE rD gD")
    starter = table.to_move
    assert table.state.hands[starter] == cards("r1 r2 r3 g7 bE")
    assert (table.state.pile, table.state.score_cards) == ((), {1: (), 2: ()})
    assert (table.moves(), table.outcome().winners) == ({"draw"}, ())
    if seat != starter:
        table.do(f"{starter} draw; {starter} discard rD")
    table.put(score_cards={seat: cards(held)}, hands={seat: cards("r1 r2 r3 g7 bE")})
    table.do(f"{seat} draw; {seat} pung r1 r2 r3 keep r1")
    return starter


FLUSH, NOTHING = "r4 r5 r6 r8", "g4 r5 r6 r8"


@pytest.mark.parametrize(
    ("rounds", "outcome"),
    [
        ([(1, FLUSH), (1, FLUSH), (1, NOTHING), (2, FLUSH)], Outcome((9, 4), (1,))),
        ([(2, FLUSH), (1, NOTHING), (1, NOTHING), (1, NOTHING)], Outcome((3, 4), (2,))),
        ([(2, FLUSH), (2, NOTHING), (1, NOTHING), (1, FLUSH)], Outcome((5, 5), (1, 2))),
    ],
)
def test_seats_start_in_turn_and_after_four_rounds_the_higher_total_wins(rounds, outcome):
    table = Table(TIENZIQUE)
    assert [win_round(table, seat, held) for seat, held in rounds] == [1, 2, 1, 2]
    assert (table.to_move, table.moves(), table.outcome()) == (None, set(), outcome)


def test_one_seed_deals_the_same_rounds_however_they_are_played():
    one, other = Table(TIENZIQUE), Table(TIENZIQUE)
    win_round(one, 1, FLUSH)
    win_round(other, 2, FLUSH)
    for table in (one, other):
        table.roll(7)
    assert len(one.steps) != len(other.steps)
    assert one.steps[-1].move == other.steps[-1].move
    assert one.steps[-1].move.args[:5] == cards("g7 g4 r4 Q bW")


def test_each_shuffle_of_a_game_has_a_label_of_its_own():
    table, labels = Table(TIENZIQUE), []
    for seat in (1, 2):
        labels.append(TIENZIQUE.chance(table.state).label)
        table.do("* deck r1 r2 r3 g7 bE")
        for _ in range(3):
            mover = table.to_move
            table.put(deck=(), pile=("Q",)).do(f"{mover} draw")
            labels.append(TIENZIQUE.chance(table.state).label)
            table.do(f"* deck; {mover} discard Q")
        table.put(score_cards={seat: cards(FLUSH)}, deck=("rD", "gD"))
        table.do(f"{3 - seat} draw; {3 - seat} discard rD; {seat} draw")
        table.do(f"{seat} pung r1 r2 r3 keep r1")
    assert labels == [
        "deal 1", "deal 1 again 0", "deal 1 again 1", "deal 1 again 2",
        "deal 2", "deal 2 again 0", "deal 2 again 1", "deal 2 again 2",
    ]  # fmt: skip
