"""The two lessons: the basics, and the last three turns of a Showdown for one."""

from core.rules.messages import Message
from hanzi.rules import lesson_deals
from hanzi.screens.keymap import KEYMAP
from tui.presentation.keymap import Command, Offer
from tui.presentation.offers import PRESS, Beat, Lesson
from tui.presentation.voice import PUPIL

_WATCH = Message("Watch your opponent's flips. They tell you as much as your own.")
_AGAIN = Message("Your opponent tries again.")
_CANCELLED = Message("The theft is cancelled, but your opponent still gets to create.")


LESSON = Lesson(
    players=(str(PUPIL), "bot:easy"),
    beats=(
        Beat(f"* {lesson_deals.BASICS}"),
        Beat("* tablets"),
        Beat("* missions1 鬼 果 母 白 手 舌 眉 女 骨 古 甘"),
        Beat("* missions2"),
        Beat(
            "create 鬼",
            Message(
                "Find both face-down tablets of a character, and you create it. You may look only for one of your missions. Choose 鬼."
            ),
            PRESS(key=1),
        ),
        Beat(
            "flip c1",
            Message("Now flip two tablets, starting with c1."),
            Message(
                "Press Enter, or type a cell's name. Until you flip, Esc takes the mission back."
            ),
        ),
        Beat(
            "flip a1",
            Message("Lucky: that is one 鬼. Try a1 for the other."),
            after=Message(
                "Not this time, but a miss earns a marker. And remember a1: 果 is your mission too."
            ),
        ),
        Beat("create 手", _WATCH),
        Beat("flip d2", _WATCH),
        Beat(
            "flip e2",
            _WATCH,
            after=Message("There is the other 果, at e2. You now know where both are."),
        ),
        Beat(
            "create 果",
            Message("You have seen both tablets of 果, so choose that mission."),
            Message("Press 2. Next time, your first key can go on without Space."),
        ),
        Beat("flip a1", Message("The first was at a1.")),
        Beat(
            "flip e2",
            Message("And the second was at e2."),
            after=Message(
                "One tablet scores, and the other goes into your hand as a card. Green Age 2 tablets will fill the gaps."
            ),
        ),
        Beat(
            "take 眉",
            Message("A finished mission is replaced from the supply. Take 眉."),
            PRESS(key=1),
        ),
        Beat("create 手", _AGAIN),
        Beat("flip b1", _AGAIN),
        Beat(
            "flip d2",
            _AGAIN,
            after=Message("Your opponent has created 手, and now holds a card that steals a card."),
        ),
        Beat("take 骨", Message("Your opponent takes a new mission too.")),
        Beat(
            "boost",
            Message("You know only one 鬼, so spend your marker on a third flip."),
            PRESS(key=KEYMAP.key(Offer("boost"))),
        ),
        Beat("create 鬼", Message("Now choose 鬼 again."), PRESS(key=1)),
        Beat("flip c1", Message("You saw it at c1.")),
        Beat("flip b2", Message("Try b2 for the other.")),
        Beat(
            "flip d3",
            Message("That is 母, but you have a flip left. Try d3."),
            after=Message("You have 4 points now, and the first to 10 wins. 鬼 is a cancel card."),
        ),
        Beat("take 女", Message("Take 女 from the supply."), PRESS(key=1)),
        Beat("play 手 1", Message("Before creating, a player may play one card.")),
        Beat(
            "cancel 鬼",
            Message(
                "Your opponent plays 手 to steal one of your cards. Cancel it with your 鬼, and both cards leave the game."
            ),
            Message("Press 1, and then {confirm}.", confirm=KEYMAP.key(Command.GO_ON)),
            after=_CANCELLED,
        ),
        Beat("create 白", _CANCELLED),
        Beat("flip a4", _CANCELLED),
        Beat(
            "flip f3",
            _CANCELLED,
            after=Message(
                "Your 果 is safe. And there is 母, at f3. Do you remember the other one?"
            ),
        ),
        Beat(
            "play 果",
            Message(
                "Before you create, you too may play one card. Play 果, which lets you create twice."
            ),
            Message("Press {hand} for your hand, and then 1.", hand=KEYMAP.key(Command.HAND)),
            after=Message("The top row will say which of your two creations it is."),
        ),
    ),
    closing=Beat(
        "",
        Message(
            "Those are the basics, and the Second lesson teaches the Showdown. Choose a mission to play on."
        ),
        Message(
            "Or press {quit} for the start screen, which has that lesson. The {help} key has the rest of the rules.",
            help=KEYMAP.key(Command.HELP),
            quit=KEYMAP.key(Command.QUIT),
        ),
    ),
)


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
            PRESS(key="↓"),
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
            PRESS(key="←"),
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
