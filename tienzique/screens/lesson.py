"""How to play: one round on a fixed deal."""

from core.rules.messages import Message, Template
from tienzique.rules import lesson_deals
from tienzique.screens.keymap import KEYMAP
from tui.presentation.keymap import Command, Offer
from tui.presentation.offers import Beat, Lesson
from tui.presentation.voice import PUPIL

_CHOW, _PUNG = KEYMAP.key(Offer("chow")), KEYMAP.key(Offer("pung"))
_THEN_KEEP = Template("Press {verb}, and then the number of the card to keep, {card}.")


def _opponent_discards(card: str) -> tuple[Beat, Beat]:
    watch = Message("Watch what your opponent discards: you may be able to take it.")
    return Beat("draw", watch), Beat(f"discard {card}", watch)


LESSON = Lesson(
    players=(str(PUPIL), "bot:easy"),
    beats=(
        Beat(f"* {lesson_deals.BASICS}"),
        Beat("draw"),
        Beat(
            "discard g5",
            Message(
                "Race to make five sets: three alike, or three numbers in a row, in any colours. You have none yet, so discard the lonely green 5."
            ),
            Message("Press its number, 5, and then Enter."),
        ),
        Beat(
            "chow g5 g3 b4 keep g5",
            Message("Your opponent has a use for that 5."),
            after=Message("Each set leaves one score card, and five win the round."),
        ),
        Beat(
            "chow g3 r1 g2 keep r1",
            Message(
                "Your 5 fed your opponent a set! Taking a discard is a chow. One card of a set is kept to score and two are discarded, so now you can chow the 3 for 1-2-3. Keep the red 1, to collect reds."
            ),
            _THEN_KEEP(verb=_CHOW, card=1),
        ),
        *_opponent_discards("rS"),
        Beat("draw"),
        Beat(
            "pung r7 b8 w9 keep r7",
            Message(
                "The red South was no use, so you drew. 7-8-9 from your own hand is a pung. Five red score cards make a Flush, so keep the red 7."
            ),
            _THEN_KEEP(verb=_PUNG, card=7),
        ),
        *_opponent_discards("bS"),
        Beat("draw"),
        Beat(
            "discard gS",
            Message(
                "No set, so discard, but don't feed your opponent again. A number fits many sets. The green South is safest: both other Souths are in the pile, so it would take two wild cards to chow it."
            ),
            Message("Press its letter, s, and then Enter."),
        ),
        *_opponent_discards("bN"),
        Beat("draw"),
        Beat(
            "pung b3 w4 r5 keep r5",
            Message(
                "Your South was safe. Now you hold two sets. Make 3-4-5, and keep the red 5 for your Flush."
            ),
            Message("Press {pung}, then {set} for that set, and then 5.", pung=_PUNG, set="z"),
        ),
        *_opponent_discards("r6"),
        Beat(
            "chow r6 g6 b6 keep r6",
            Message("Three alike are a set too. Chow the red 6, and keep it."),
            Message("Press {chow}, and then r for red, since all three are 6s.", chow=_CHOW),
        ),
        *_opponent_discards("g4"),
        Beat(
            "draw",
            Message(
                "You could chow that 4 and win the round, but with no red card to keep you would score nothing. You lead by four sets to one, so decline it and draw."
            ),
            Message("Press {draw}.", draw=KEYMAP.key(Offer("draw"))),
        ),
        Beat(
            "pung rE gE Q keep rE",
            Message(
                "Waiting paid off. A sparrow is wild, so it makes a set with your two Easts. Keep the red East to finish your Flush."
            ),
            Message(
                "Press {pung}, then {set} for that set, and then r for red.", pung=_PUNG, set="x"
            ),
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
