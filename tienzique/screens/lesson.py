"""How to play: one round on a fixed deal."""

from core.rules.messages import Message
from tienzique.screens.keymap import KEYMAP
from tui.presentation.commands import Command, Offer
from tui.presentation.lesson import Beat, Lesson


def _opponent_discards(card: str) -> tuple[Beat, Beat]:
    watch = Message("Watch what your opponent discards: you may be able to take it.")
    return Beat("draw", watch), Beat(f"discard {card}", watch)


LESSON = Lesson(
    players=(Message("Pupil"), "bot:easy"),
    beats=(
        Beat(
            "* deck r1 g2 b7 w8 gN  rS bW g9 w1 bD  rE g3 b3 w4 gW r9 g6 gD b1 r5 b6 gE r6 w2 b8 bN Q"
        ),
        Beat("draw"),
        Beat(
            "discard gN",
            Message(
                "Race to make five sets: three alike, or three numbers in a row, in any colours. You have none yet, so discard the green North: press 6."
            ),
        ),
        *_opponent_discards("g3"),
        Beat(
            "chow g3 r1 g2 keep r1",
            Message(
                "That 3 makes 1-2-3 with your cards. Press {chow} to take it: a chow. Of each set you keep one card to score. Keep the red 1: press 2.",
                chow=KEYMAP.key(Offer("chow")),
            ),
        ),
        *_opponent_discards("rS"),
        Beat("draw"),
        Beat(
            "pung b7 w8 r9 keep r9",
            Message(
                "The red South was no use, so you drew. 7-8-9 from your own hand is a pung: press {pung}. Five red score cards make a Flush, so keep the red 9: press 3.",
                pung=KEYMAP.key(Offer("pung")),
            ),
        ),
        *_opponent_discards("bW"),
        Beat("draw"),
        Beat(
            "pung b3 w4 r5 keep r5",
            Message(
                "Two sets this time. Press {pung}, then 1 for b3 w4 r5, then 3 to keep the red 5. The patterns still open are on the right, and {sheet} explains each.",
                pung=KEYMAP.key(Offer("pung")),
                sheet=KEYMAP.key(Command.SHEET),
            ),
        ),
        *_opponent_discards("r6"),
        Beat(
            "chow r6 g6 b6 keep r6",
            Message(
                "Three alike are a set too. Press {chow} to chow the red 6, and 1 to keep it.",
                chow=KEYMAP.key(Offer("chow")),
            ),
        ),
        *_opponent_discards("bN"),
        Beat("draw"),
        Beat(
            "pung rE gE Q keep rE",
            Message(
                "A sparrow (Q) is wild, so it makes a set with your two Easts. Press {pung}, then 1 to keep the red East and finish your Flush.",
                pung=KEYMAP.key(Offer("pung")),
            ),
            Message(
                "Only the round's winner scores: here for five reds, for keeping one word (East), and for ending with a pung."
            ),
        ),
    ),
    closing=Message(
        "That was one round of four. Play on, or press {quit} now for the start screen. The {sheet} key shows the scoring table, and {help} every rule.",
        quit=KEYMAP.key(Command.QUIT),
        sheet=KEYMAP.key(Command.SHEET),
        help=KEYMAP.key(Command.HELP),
    ),
)
