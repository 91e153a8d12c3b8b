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
                "Race to make five sets: three alike, or three numbers in a row, in any colours. You have none yet, so discard the green North."
            ),
            Message("Press its key, 6."),
        ),
        *_opponent_discards("g3"),
        Beat(
            "chow g3 r1 g2 keep r1",
            Message(
                "That 3 makes 1-2-3 with your cards, and taking it is a chow. Of each set you keep one card to score. Keep the red 1."
            ),
            Message("Press {chow}, and then 1.", chow=KEYMAP.key(Offer("chow"))),
        ),
        *_opponent_discards("rS"),
        Beat("draw"),
        Beat(
            "pung b7 w8 r9 keep r9",
            Message(
                "The red South was no use, so you drew. 7-8-9 from your own hand is a pung. Five red score cards make a Flush, so keep the red 9."
            ),
            Message("Press {pung}, and then 3.", pung=KEYMAP.key(Offer("pung"))),
        ),
        *_opponent_discards("bW"),
        Beat("draw"),
        Beat(
            "pung b3 w4 r5 keep r5",
            Message("You hold two sets this time. Make 3-4-5, and keep the red 5 for your Flush."),
            Message("Pick the three cards with keys 1, 2 and 3, and then press 3 again."),
        ),
        *_opponent_discards("r6"),
        Beat(
            "chow r6 g6 b6 keep r6",
            Message("Three alike are a set too. Chow the red 6, and keep it."),
            Message("Press {chow}, and then 1.", chow=KEYMAP.key(Offer("chow"))),
        ),
        *_opponent_discards("bN"),
        Beat("draw"),
        Beat(
            "pung rE gE Q keep rE",
            Message(
                "A sparrow is wild, so it makes a set with your two Easts. Keep the red East to finish your Flush."
            ),
            Message("Press {pung}, and then 1.", pung=KEYMAP.key(Offer("pung"))),
            after=Message(
                "Only the round's winner scores: here for five reds, for keeping one word (East), and for ending with a pung."
            ),
        ),
    ),
    closing=Beat(
        "",
        Message("That was one round of four, and you may play on."),
        Message(
            "Or press {quit} for the start screen. The {sheet} key shows the scoring table, and {help} every rule.",
            quit=KEYMAP.key(Command.QUIT),
            sheet=KEYMAP.key(Command.SHEET),
            help=KEYMAP.key(Command.HELP),
        ),
    ),
)
