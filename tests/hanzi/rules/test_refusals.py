import pytest

from core.rules.moves import eyes_of
from hanzi.rules.refusals import why_not_verb
from tests.playing import hanzi, holding, only_cells

WIN = "1 create 母; 1 flip a1; 1 flip b1"
MISS = "1 create 母; 1 flip a1; 1 flip c1"


def start():
    return hanzi(3)


def rich():
    return holding(hanzi(3, "showdown"), "母手鼻白果相女").put(markers={1: 5, 2: 0, 3: 0})


def bare():
    table = only_cells(rich(), "f5")
    return table.put(mission_deck=(), boxed_missions=("男",))


def flipping():
    return only_cells(hanzi(), "a1 b1").do("1 create 母; 1 flip a1")


def taking():
    return hanzi().do(WIN)


def claiming():
    return hanzi(3).put(spare_markers=0, markers={2: 6, 3: 4}).do(MISS)


def stepping():
    return hanzi(2, "showdown").do(MISS)


def answering():
    return holding(hanzi(), "女白", "果古").do("1 play 女")


def keeping():
    return holding(hanzi(), "相").do("1 play 相")


def spent():
    return rich().do("1 boost; 1 play 果")


def one_marker():
    return hanzi().put(markers={1: 1})


def two_tablets():
    return only_cells(one_marker(), "a1 b1")


def owning_the_man():
    return rich().put(missions={1: ("男",)})


@pytest.mark.parametrize(
    ("position", "line", "reason"),
    [
        (start, "1 flip a1", "First choose a mission to create."),
        (flipping, "1 boost", "The creation has begun, so flip a tablet."),
        (taking, "1 create 告", "First take a mission from the supply."),
        (claiming, "1 pass", "First claim a marker."),
        (stepping, "1 send a1", "First step the Master to a tablet beside him."),
        (answering, "2 play 果", "First allow or cancel the card that was played."),
        (keeping, "1 take 鬼", "First keep one of the missions drawn."),
        (start, "1 create 有", "有 is not one of your missions."),
        (bare, "1 create 母", "Too few tablets are left to create."),
        (start, "1 pass", "You can create, so you must."),
        (flipping, "1 flip a1", "a1 is already face up."),
        (flipping, "1 flip c1", "c1 is empty."),
        (taking, "1 take 鬼", "鬼 is not in the supply."),
        (claiming, "1 claim 3", "A marker is claimed from another player who has the most."),
        (stepping, "1 step f5", "f5 is empty."),
        (stepping, "1 step e4", "The Master steps to a tablet beside him, not diagonally."),
        (
            keeping,
            "1 keep 鬼 果",
            "Name each mission drawn once: yours first, then the deck's from the top.",
        ),
        (answering, "2 cancel 白", "白 is not in your hand."),
        (answering, "2 cancel 果", "果 is not a cancel card."),
        (one_marker, "1 send a1", "There is no Master to send outside the Showdown."),
        (spent, "1 send a1", "You have already spent markers on this creation."),
        (start, "1 boost", "That costs 1 marker and you have none."),
        (one_marker, "1 exchange 母 骨", "That costs 2 markers and you have 1."),
        (two_tablets, "1 boost", "A boost needs a mission and 3 tablets on the grid."),
        (bare, "1 send a1", "a1 is empty."),
        (rich, "1 send f5", "The Master is already on f5."),
        (rich, "1 exchange 鬼 母", "鬼 is not one of your missions."),
        (rich, "1 exchange 母 有", "有 is not in the supply."),
        (start, "1 play 果", "果 is not in your hand."),
        (rich, "1 play 白", "A cancel card only answers a card that someone else plays."),
        (spent, "1 play 相", "You have already played a card this turn."),
        (rich, "1 play 母 有 母", "母 needs a mission of yours and then one of another player's."),
        (rich, "1 play 手 1", "Nobody else holds a card."),
        (rich, "1 play 鼻 5", "Nobody else has a marker."),
        (
            lambda: holding(rich(), "手", "白"),
            "1 play 手 1",
            "手 needs the seat of another player who holds a card.",
        ),
        (
            lambda: rich().put(markers={2: 1}),
            "1 play 鼻 5",
            "鼻 needs the seat of another player who has a marker.",
        ),
        (rich, "1 play 相 2", "相 is played without a target."),
        (bare, "1 play 果", "果 needs a mission and 2 tablets on the grid."),
        (bare, "1 play 相", "The mission deck is empty."),
        (bare, "1 play 女", "The mission 男 is out of the game."),
        (owning_the_man, "1 play 女", "The mission 男 is already yours."),
    ],
)
def test_a_refusal_gives_its_cause_in_the_terms_of_the_game(position, line, reason):
    assert position().refusal(line) == reason


def test_an_exchange_that_a_menu_asks_about_with_nothing_to_exchange():
    table = hanzi().put(markers={1: 2}, supply=())
    reason = "An exchange needs a mission of yours and one in the supply."
    assert str(why_not_verb(table.view(eyes_of(1)), "exchange")) == reason
