import pytest

from core.rules.moves import ROOM
from tests.playing import TIENZIQUE, Table, cards, tienzique
from tests.sitting import TIENZIQUE as PRESENTATION
from tests.sitting import played_out
from tienzique.card_data import STANDARD
from tienzique.rules.cards import PATTERN_IDS
from tienzique.rules.effects import RoundBegan
from tienzique.rules.open_patterns import open_patterns
from tienzique.rules.params import adjustable
from tienzique.rules.scoring import Pattern, score


def rules_with(rules):
    return Table(TIENZIQUE, rules=rules).setup.rules


@pytest.mark.parametrize("rounds", [1, 12])
def test_a_game_has_its_own_rounds_and_seat_1_starts_the_odd_ones(rounds):
    match = played_out(PRESENTATION, "Ann Bo", rules=f"rounds={rounds}")
    starters = [e.starter for e in match.seen(ROOM) if isinstance(e, RoundBegan)]
    assert starters == ([1, 2] * 6)[:rounds]


@pytest.mark.parametrize("rules", ["head_start=3 head_start.1=0", "head_start.2=3"])
def test_a_total_starts_at_its_head_start_and_that_counts_for_the_win(rules):
    table = tienzique("r1 r2 r3 g7 bE", rules=f"{rules} rounds=1")
    assert table.outcome().scores == (0, 3)
    table.put(score_cards={1: cards("g9 b5 w7 r8")}).do("1 draw; 1 pung r1 r2 r3 keep r1")
    assert table.outcome()[:2] == ((1, 3), (2,))


def test_a_pattern_has_its_own_price_in_this_game_alone():
    hand, ours = cards("r1 r2 r3 r4 r5"), rules_with("flush=50 winning-draw=0")
    assert score(hand, ours, True) == (("flush", 50), ("dare-dragon", 6), ("winning-draw", 0))
    assert score(hand, STANDARD)[0] == Pattern("flush", 3) == score(hand, rules_with(""))[0]


def test_the_open_patterns_go_by_the_games_own_prices():
    kept = cards("r1 r5 r9")
    offered = [
        {way.pattern: way.points for way in open_patterns(kept, rules_with(rules), ())}.get("flush")
        for rules in ("", "flush=40", "flush=0")
    ]
    assert offered == [3, 40, None]


def test_what_may_be_set():
    rounds, head_start, *patterns = adjustable(STANDARD)
    assert rounds == ("rounds", range(1, 13), 4, False, "")
    assert head_start == ("head_start", range(51), 0, True, "")
    assert [one.name for one in patterns] == [name for name in PATTERN_IDS if name != "words"]
    assert patterns[0] == ("flush", range(51), 3, False, "")
