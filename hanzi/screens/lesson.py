"""How to play: a few turns on a fixed deal."""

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
            Message("Press Enter. The arrows move the cursor, and you can type a cell's name too."),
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
            PRESS(key=2),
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
