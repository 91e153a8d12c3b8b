import pytest

from core.rules.errors import SetupError
from core.rules.house_rules import HouseRule, HouseRuleReader
from tests.playing import HANZI, TIENZIQUE, Table


def rules_of(game, *texts, variants=()):
    return game.new_setup(["Ann", "Bo"], variants, texts).house_rules


@pytest.mark.parametrize(
    "text", ["flips.2=3", " Flips . 2 = 3 ", "ＦＬＩＰＳ．２＝３", "flips.2=03"]
)
def test_a_rule_is_read_as_people_type_it_and_written_one_way(text):
    (rule,) = rules_of(HANZI, text)
    assert (rule, str(rule)) == (HouseRule("flips", 3, 2), "flips.2=3")


RANGES = {
    HANZI: {"winning_score": (2, 30), "flips": (2, 4)},
    TIENZIQUE: {"rounds": (1, 12), "head_start": (0, 50), "flush": (0, 50), "honors": (0, 50)},
}


@pytest.mark.parametrize(("game", "name"), [(g, name) for g in RANGES for name in RANGES[g]])
def test_each_range_has_just_its_values(game, name):
    least, most = RANGES[game][name]
    for value in (least, most):
        assert rules_of(game, f"{name}={value}") == (HouseRule(name, value),)
    for value in (least - 1, most + 1, "", "3.0", "²"):
        with pytest.raises(SetupError) as refused:
            rules_of(game, f"{name}={value}")
        assert str(refused.value) == f"{name} takes {least} to {most}, not '{value}'."


NOT_ONE = "is not a house rule of this game."
NO_RULE = "is no house rule; write a name, = and a value, such as"


@pytest.mark.parametrize(
    ("texts", "message"),
    [
        (["flip=3"], f"'flip' {NOT_ONE} Did you mean flips?"),
        (["winning-score=6"], f"'winning-score' {NOT_ONE} Did you mean winning_score?"),
        (["rounds=2"], f"'rounds' {NOT_ONE} Use winning_score, flips or abilities."),
        (["flips"], f"'flips' {NO_RULE} flips=3."),
        ([" flips 3 "], f"'flips 3' {NO_RULE} winning_score=16."),
        (["=3"], f"'=3' {NO_RULE} winning_score=16."),
        (["abilities=no"], "abilities takes on or off, not 'no'."),
        (["abilities=0off"], "abilities takes on or off, not '0off'."),
        (["flips=3,x=1"], "flips takes 2 to 4, not '3,x=1'. Give each house rule by itself."),
        (["flips=\x1b[2J"], "flips takes 2 to 4, not '<U+001B>[2j'."),
        (["flips.3=3"], "There is no seat '3'; write flips.1 or flips.2."),
        (["flips.0=3"], "There is no seat '0'; write flips.1 or flips.2."),
        (["flips.Bo=3"], "There is no seat 'bo'; write flips.1 or flips.2."),
        (["flips.=3"], "There is no seat ''; write flips.1 or flips.2."),
        (["abilities.1=off"], "abilities is the same for everybody; write it without a seat."),
        (["flips=3", "FLIPS=3"], "flips is given twice; keep only one."),
        (["flips.1=3", "flips=4", "flips.1=2"], "flips.1 is given twice; keep only one."),
    ],
)
def test_a_bad_rule_is_refused_with_what_would_be_right(texts, message):
    with pytest.raises(SetupError) as refused:
        rules_of(HANZI, *texts)
    assert str(refused.value) == message


@pytest.mark.parametrize("text", ["winning_score=6", "winning_score.1=6"])
def test_the_showdown_takes_no_winning_score(text):
    with pytest.raises(SetupError) as refused:
        rules_of(HANZI, text, variants=["showdown"])
    cause = "winning_score can't apply in the variant showdown; leave out one or the other."
    assert str(refused.value) == cause


@pytest.mark.parametrize(
    ("name", "why"),
    [("words", "Words has .* set. "), ("one-sparrow", "It is a variant. "), ("flips", "")],
)
def test_tien_zi_que_lists_its_own_rules_in_place_of_a_poor_guess(name, why):
    with pytest.raises(
        SetupError, match=f"{NOT_ONE} {why}Use rounds, head_start, flush, white-flush"
    ):
        rules_of(TIENZIQUE, f"{name}=3")


@pytest.mark.parametrize("text", ["flips", "flips=3"])
def test_a_game_without_house_rules_says_so(text):
    with pytest.raises(SetupError) as refused:
        HouseRuleReader((), {}, (), 2).add(text)
    assert str(refused.value) == f"'flips' {NOT_ONE} This game has none."


def test_a_handicap_follows_its_player_through_every_rematch():
    match = Table(HANZI, 3, rules="flips.1=3 winning_score=8 winning_score.3=4")
    for first in ("Bo", "Cy", "Ann"):
        match = match.rematch()
        rules, names = match.setup.rules, [player.name for player in match.setup.players]
        own = {n: (rules.flips_of(s), rules.winning_score_of(s)) for s, n in enumerate(names, 1)}
        assert (names[0], own) == (first, {"Ann": (3, 8), "Bo": (2, 8), "Cy": (2, 4)})


def test_games_with_other_house_rules_are_other_games():
    one, same = (Table(HANZI, rules=r) for r in ("flips=3 flips.1=4", "flips.1=4 flips=3"))
    assert one.leads_to(same) and not one.leads_to(Table(HANZI, rules="flips=3 flips.2=4"))
