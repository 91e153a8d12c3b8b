"""The second lesson: the last three turns of a Showdown for one."""

from core.rules.messages import Message
from hanzi.rules import lesson_deals
from hanzi.screens.keymap import KEYMAP
from tui.presentation.keymap import Offer
from tui.presentation.offers import PRESS, Beat, Lesson
from tui.presentation.voice import PUPIL

# The Master can't be trapped while the deck refills his trail, so these turns use most of it up.
_EARLIER_TURNS = (
    f"* {lesson_deals.SHOWDOWN}; * tablets; * missions1 果 母 手 有 告; * missions2; * master f5",
    "create 手; flip e1; flip d2; take 有; step f4",
    "create 有; flip b2; flip d1; step e4",
    "boost; create 有; flip f4; flip b4; flip e5; step f4",
    "boost; create 有; flip d3; flip b2; flip d5; step f3",
    "boost; create 母; flip c2; flip e3; flip d3; step f4",
    "boost; create 母; flip b4; flip f4; flip b3; step e4",
    "boost; create 母; flip e4; flip d3; flip a5; step f4",
    "create 母; flip c1; flip b2; take 舌; step f3",
    "create 有; flip f1; flip e2; take 鼻; step f2",
    "create 鼻; flip f2; flip a3; take 告; step e2",
    "create 告; flip d1; flip c2; take 骨; step f2",
    "boost; create 骨; flip d4; flip e5; flip c5; step e2",
)


SHOWDOWN_LESSON = Lesson(
    players=(str(PUPIL),),
    variants=("showdown",),
    prelude=[move for turn in _EARLIER_TURNS for move in turn.split("; ")],
    beats=(
        Beat(
            "create 舌",
            Message(
                "In the Showdown you must outscore Master Cang Jie, and 10 points don't end it. You join this one near its end, 10 to 8 ahead. Choose 舌."
            ),
            PRESS(key=2),
        ),
        Beat("flip b3", Message("You create as usual. Flip b3.")),
        Beat(
            "flip b1",
            Message("That is one 舌. Try b1."),
            after=Message(
                "A miss, but remember 果 at b1. After every creation the Master takes the tablet under him, and a point tablet gives him 2."
            ),
        ),
        Beat(
            "step e3",
            Message(
                "He has drawn level, and a tie goes to him. Whoever just played steps him to a tablet beside him, never diagonally. Step him to e3."
            ),
        ),
        Beat(
            "create 舌",
            Message("The deck refilled the cell that he left. Choose 舌 again."),
            PRESS(key=2),
        ),
        Beat("flip a1", Message("Try the corner, a1.")),
        Beat(
            "flip a2",
            Message("That is an ability tablet, which would give him no points. Now try a2."),
            after=Message(
                "There is the other 果. The Master takes 骨 for no points, but that ruins your mission for it."
            ),
        ),
        Beat(
            "take 古",
            Message("A mission that he ruins is replaced from the supply. Take 古."),
            PRESS(key=2),
        ),
        Beat(
            "step d3",
            Message(
                "Step him on to d3. The last tablet of the deck will fill the cell that he leaves."
            ),
        ),
        Beat(
            "send a1",
            Message(
                "The game ends when he has no tablet to step to, and gaps now stay empty. The 果 tablets are the only ways out of a1, so spend a marker to send him there."
            ),
            Message("Press {send}, and then type a1.", send=KEYMAP.key(Offer("send"))),
        ),
        Beat("create 果", Message("Now take away his ways out. Choose 果."), PRESS(key=1)),
        Beat("flip b1", Message("The first was at b1.")),
        Beat(
            "flip a2",
            Message("And the second was at a2."),
            after=Message("You lead by 12 to 10, and both cells stay empty."),
        ),
        Beat(
            "take 鬼",
            Message("Take 鬼 from the supply, and then it is his move."),
            PRESS(key=2),
            after=Message(
                "He gets no points for that tablet, and has nowhere to step. The game is over."
            ),
        ),
    ),
    closing=Beat(
        "",
        Message(
            "You beat the Master! With several players, the best of those who beat him wins. If nobody does, he wins. Rematch starts a whole Showdown."
        ),
    ),
)
