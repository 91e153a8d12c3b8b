"""Hànzì's review in words: the race, what went well, and why the winner won."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from core.rules.messages import Plural, all_of
from core.rules.moves import Seat
from core.rules.remarks import MATCHES, Grade, Remark
from hanzi.rules import effects as fx
from hanzi.rules.cards import MASTER, Ability, Mission, character_of, point_tablet
from hanzi.rules.moves import Play, read
from hanzi.rules.view import View
from hanzi.screens.names import Names
from tui.language import gettext, ngettext, one_after_another, worded
from tui.presentation.board import Scene
from tui.presentation.critic import Account, Critic, Lane, Stop
from tui.presentation.pages import Page, page, point
from tui.presentation.voice import Voice, points_in_words


def on_the_grid(scene: Scene[View], remark: Remark) -> Scene[View]:
    """The pair lit, the other flips face up, and what else had been seen showing through."""
    seen = {e.cell: e.tablet for e in remark.evidence if isinstance(e, fx.TabletFlipped)}
    pair = {cell: tablet for cell, tablet in seen.items() if character_of(tablet) == remark.prize}
    face_up = {**scene.view.face_up, **dict(_flips(remark)), **pair}
    view = scene.view._replace(face_down=seen, face_up=face_up, goal=remark.prize)
    return replace(scene, view=view, recent=())


def _flips(remark: Remark) -> fx.Flips:
    return next((e.flips for e in remark.evidence if isinstance(e, fx.CreationEnded)), ())


class HanziCritic(Critic[View]):
    """It speaks of memory."""

    def prize(self, remark: Remark, view: View, voice: Voice) -> str:
        return Names(view.rules, voice.look).of(remark.prize)

    def in_evidence(self, remark: Remark, view: View, voice: Voice) -> str:
        match remark.grade:
            case Grade.SLIP:
                cells = all_of(cell for cell, _ in _flips(remark))
                return gettext("You flipped {cells}.", cells=cells)
            case Grade.HELD_BACK if view.next_mission:
                return gettext(
                    "The hard computer would have waited too. Winning it would have brought "
                    "{mission}, a known pair, into the supply for your rival.",
                    mission=Names(view.rules, voice.look).of(view.next_mission),
                )
            case Grade.GIFT if holder := view.holder(remark.prize):
                return gettext("That mission was {name}'s.", name=voice.name(holder))
            case Grade.MISSED:
                return _how_to_have_won(remark, view)
        return ""

    def race(self, account: Account, view: View) -> Sequence[Lane]:
        rules, names = view.rules, Names(view.rules, account.voice.look)

        def stops(won: Iterable[tuple[int, Mission, Remark | None]]) -> Iterator[Stop]:
            score = 0
            for number, mission, remark in won:
                score += rules.points_of(point_tablet(mission))
                yield Stop(number, score, [names.of(mission), names.sign(mission)], remark)

        def lane(seat: Seat) -> Lane:
            won = ((r.number, r.prize, r) for r in _graded(account.remarks[seat], *MATCHES))
            score, goal = view.scores[seat], rules.winning_score_of(seat)
            finish = gettext("{score} of {goal}", score=score, goal=goal)
            name = account.voice.name(seat)
            return Lane(seat, name, [*stops(won)], str(score) if rules.showdown else finish)

        lanes = [*map(lane, account.remarks)]
        if rules.showdown:
            taken = (
                (number, character_of(effect.tablet), None)
                for number, effect in account.events
                if isinstance(effect, fx.MasterTook) and rules.points_of(effect.tablet)
            )
            lanes.append(Lane(None, worded(MASTER), [*stops(taken)], str(view.master_score)))
        return lanes

    def praise(self, account: Account, seat: Seat) -> str:
        given = Counter(remark.grade for remark in account.remarks[seat])
        if (recalled := given[Grade.RECALLED]) and not given[Grade.SLIP]:
            return ngettext(
                "You remembered {count} pair, and never slipped.",
                "You remembered {count} pairs, and never slipped.",
                recalled,
            )
        if recalled:
            return ngettext(
                "You remembered {count} pair.", "You remembered {count} pairs.", recalled
            )
        if half := given[Grade.HALF_RECALLED]:
            return ngettext(
                "You remembered one tablet of {count} pair, and found the other.",
                "You remembered one tablet of {count} pairs, and found the other.",
                half,
            )
        if found := given[Grade.READ] + given[Grade.LUCKY]:
            return ngettext(
                "You found {count} pair that nobody had seen.",
                "You found {count} pairs that nobody had seen.",
                found,
            )
        flips = [effect for _, effect in account.events if isinstance(effect, fx.TabletFlipped)]
        finders = {flip.tablet: flip.seat for flip in reversed(flips)}
        if new := [*finders.values()].count(seat):
            return ngettext(
                "You were the first to turn up {count} tablet.",
                "You were the first to turn up {count} tablets.",
                new,
            )
        return gettext("You gave no tablet away.")

    def verdict(self, account: Account, view: View) -> str:
        winners, voice = account.outcome.winners, account.voice
        if not winners:
            is_a_tie = view.master_score in view.scores.values()
            tie = super().verdict(account, view) if is_a_tie else None
            return one_after_another(_why_the_master_won(account, view), tie, _let_go(account))
        matches = [r for seat in winners for r in _graded(account.remarks[seat], *MATCHES)]
        if not matches:
            return super().verdict(account, view)
        on_markers = view.rules.showdown and any(
            score == view.scores[winners[0]] and seat not in winners
            for seat, score in view.scores.items()
        )
        return one_after_another(
            _won_by(voice.all_of(winners), matches),
            _gifts(account, {remark.prize for remark in matches}),
            _let_go(account),
            gettext("The tie went to whoever had more markers.") if on_markers else None,
            *self.narrator.handicaps(view.rules, winners[:1], voice),
        )

    def summary(self, remarks: Sequence[Remark]) -> str:
        matches, slips = _graded(remarks, *MATCHES), len(_graded(remarks, Grade.SLIP))
        made = _counted(matches) if matches else gettext("No pair won")
        if not slips:
            return gettext("{matches}; no slip.", matches=made)
        return ngettext(
            "{matches}; {count} slip.", "{matches}; {count} slips.", slips, matches=made
        )

    def about(self) -> Page:
        meanings = (
            gettext("Remembered: you made a known pair."),
            gettext("Half remembered: one of its tablets had been seen."),
            gettext("Lucky: neither had been seen. With ancient fronts, it is called read."),
            gettext("Slip: you held a known pair's mission, and your creation failed."),
            gettext("Held back: the same, where the hard computer would have waited too."),
            gettext("Missed: an exchange or a card in your hand would have won a known pair."),
            gettext("Gift: your flip made a rival's pair known."),
        )
        return page(
            gettext("Review"),
            gettext(
                "This is a review of memory. A pair is known when both its tablets have been "
                "flipped before, by anybody, and still lie there."
            ),
            "",
            *map(point, meanings),
            "",
            gettext("In the race, a lane is heavy while its player leads."),
            "",
            gettext(
                "On the grid, the pair is lit and your other flips are face up. Every other "
                "tablet that had been seen shows through its back."
            ),
        )


def _graded(remarks: Iterable[Remark], *grades: Grade) -> list[Remark]:
    return [remark for remark in remarks if remark.grade in grades]


def _how_to_have_won(remark: Remark, view: View) -> str:
    if not isinstance(best := read(remark.best), Play):
        return gettext("An exchange would have brought you that mission.")
    if view.rules.ability_of(best.card) is Ability.CREATE_TWICE:
        return gettext("Unless it was cancelled, your card would have won that pair too.")
    return gettext("Unless it was cancelled, your card would have brought you that mission.")


def _counted(matches: Sequence[Remark]) -> str:
    """Such as "3 pairs remembered and 1 lucky pair"."""
    given = Counter(remark.grade for remark in matches)
    counts = (
        Plural("{count} pair remembered", "{count} pairs remembered", given[Grade.RECALLED]),
        Plural(
            "{count} pair half remembered",
            "{count} pairs half remembered",
            given[Grade.HALF_RECALLED],
        ),
        Plural("{count} lucky pair", "{count} lucky pairs", given[Grade.LUCKY]),
        Plural("{count} pair read", "{count} pairs read", given[Grade.READ]),
    )
    return worded(all_of(n for grade, n in zip(MATCHES, counts, strict=True) if given[grade]))


def _won_by(name: str, matches: Sequence[Remark]) -> str:
    given, pairs = Counter(remark.grade for remark in matches), _counted(matches)
    if given[Grade.RECALLED] > given[Grade.LUCKY] + given[Grade.READ]:
        return gettext("{name} won by memory: {pairs}.", name=name, pairs=pairs)
    if given[Grade.READ] > given[Grade.RECALLED]:
        return gettext("{name} won by reading the ancient fronts: {pairs}.", name=name, pairs=pairs)
    if given[Grade.LUCKY] > given[Grade.RECALLED]:
        return gettext("{name} won by luck: {pairs}.", name=name, pairs=pairs)
    return gettext("{name} won by memory and by new finds alike: {pairs}.", name=name, pairs=pairs)


def _of_the_losers(account: Account, *grades: Grade) -> set[Mission]:
    """The pairs of their remarks of these grades, less those that they won after all."""
    pairs = set[Mission]()
    for seat, remarks in account.remarks.items():
        if seat not in account.outcome.winners:
            won = {remark.prize for remark in _graded(remarks, *MATCHES)}
            pairs |= {remark.prize for remark in _graded(remarks, *grades)} - won
    return pairs


def _gifts(account: Account, won: set[Mission]) -> str:
    gifts = len(_of_the_losers(account, Grade.GIFT) & won)
    told = ngettext(
        "A rival's flip gave away {count} of them.",
        "Rivals' flips gave away {count} of them.",
        gifts,
    )
    return told if gifts else ""


def _let_go(account: Account) -> str:
    pairs = len(_of_the_losers(account, Grade.SLIP, Grade.MISSED))
    told = ngettext(
        "The losing side could have won {count} known pair, and never did.",
        "The losing side could have won {count} known pairs, and never did.",
        pairs,
    )
    return told if pairs else ""


def _why_the_master_won(account: Account, view: View) -> str:
    shown, taken = set[str](), list[bool]()
    for _, effect in account.events:
        if isinstance(effect, fx.TabletFlipped):
            shown.add(effect.tablet)
        elif isinstance(effect, fx.MasterTook) and view.rules.points_of(effect.tablet):
            taken.append(effect.tablet in shown)
    return gettext(
        "The Master won with {points}, and no player had more than {best}. "
        "Of the point tablets that he took, {seen} had been seen and {unseen} had not.",
        points=points_in_words(view.master_score),
        best=max(view.scores.values()),
        seen=sum(taken),
        unseen=taken.count(False),
    )
