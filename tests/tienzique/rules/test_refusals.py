import pytest

from core.rules.moves import eyes_of
from tests.playing import tienzique
from tienzique.rules.refusals import why_no_chow, why_not_verb


def after(discard, *variants):
    table = tienzique("r1 r2 r3 Q bE", "g4 b5 w9 Q Q", "rD gD", *variants)
    return table.do(f"1 draw; 1 discard {discard}")


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("2 discard w9", "A discard comes after you draw."),
        ("2 pung g4 b5 Q keep Q", "A pung comes after you draw."),
        (
            "2 chow g4 r3 b5 keep r3",
            "g4 was not discarded on the turn just played, and a chow names that first.",
        ),
        ("2 chow r3 r4 b5 keep r3", "r4 is not in your hand."),
        ("2 chow r3 g4 w9 keep r3", "r3 g4 w9 is neither three alike nor three numbers in a row."),
        ("2 chow r3 g4 b5 keep w9", "w9 is not in the set, so it can't be kept."),
    ],
)
def test_a_refusal_before_the_draw_gives_its_cause(line, reason):
    assert after("r3").refusal(line) == reason


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("2 draw", "You have already drawn, so discard or pung."),
        ("2 chow r3 g4 b5 keep r3", "You have already drawn, so discard or pung."),
        ("2 discard r1", "r1 is not in your hand."),
        ("2 pung r3 g4 b5 keep r3", "r3 is not in your hand."),
        ("2 pung Q Q Q keep Q", "That takes Q more often than you hold it."),
    ],
)
def test_a_refusal_after_the_draw_gives_its_cause(line, reason):
    assert after("r3").do("2 draw").refusal(line) == reason


def test_a_refusal_names_the_variant_that_forbids_the_set():
    table = after("r3", "one-sparrow", "one-colour-runs")
    assert table.refusal("2 chow r3 Q Q keep Q") == "In this game a set holds at most one sparrow."
    assert (
        table.refusal("2 chow r3 g4 Q keep Q") == "In this game a sequence must be of one colour."
    )


def test_a_chow_of_a_sparrow_is_refused_even_beside_a_discard_that_may_be_taken():
    table = tienzique("r1 r2 Q g7 bE").do("1 draw; 1 pung r1 r2 Q keep r1")
    assert table.refusal("2 chow Q g4 b5 keep Q") == "A discarded sparrow can't be taken."


def test_why_there_is_no_chow():
    def cause(table):
        return str(why_no_chow(table.view(eyes_of(table.to_move))))

    assert cause(tienzique()) == "Nothing has been discarded yet."
    assert cause(after("Q")) == "A discarded sparrow can't be taken."
    no_set = "No two of your cards make a set with what was just discarded."
    assert cause(tienzique().do("1 draw; 1 discard bE")) == no_set


def test_after_drawing_a_chow_of_a_sparrow_gets_both_reasons():
    table = tienzique(then="Q bN").put(pile=("w1", "w2")).do("1 draw; 1 discard Q; 2 draw")
    assert table.refusal("2 chow Q g4 b5 keep Q") == (
        "You have already drawn, and a discarded sparrow can't be taken."
    )
    assert table.refusal("2 draw") == "You have already drawn, so discard or pung."


def test_a_menu_can_ask_about_a_verb_alone():
    view = tienzique().view(eyes_of(1))
    assert [str(why_not_verb(view, verb)) for verb in ("pung", "chow")] == [
        "A pung comes after you draw.",
        "That can't be done now.",
    ]
