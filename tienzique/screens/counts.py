"""What a good player would count: the unseen cards, and the patterns that are still open."""

from collections import Counter
from collections.abc import Sequence
from itertools import count

from tienzique.rules.cards import COLOUR_NAMES, SPARROW, Cards
from tienzique.rules.params import Rules
from tienzique.rules.phase import opponent
from tienzique.rules.view import View
from tienzique.screens.faces import paint
from tienzique.screens.names import helps, sign_of
from tienzique.screens.outlook import Prospect, left_in_words, prospects
from tienzique.screens.round_end import round_on_show
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.parts import Strip, heading_strip, height_of, line_strip, spans_width, stack
from tui.drawing.style import BOLD, GOLD, MUTED, Span
from tui.drawing.text import width, wrap
from tui.language import gettext, labelled, ngettext, once_a_language, worded
from tui.presentation.board import Scene
from tui.presentation.voice import short_points

_LABEL_COLUMNS = 8


def unseen_grid(view: View, columns: int, *, tall: bool = False) -> Strip:
    """Every card by colour and rank: painted if it is unseen, and a dot if it has been seen."""
    rules, rows = view.rules, 3 if tall else 1

    def draw(canvas: Canvas, area: Rect) -> None:
        blank = (min(columns, area.width), area.height, canvas.charset, canvas.has_colour)
        canvas.paste(area.x, area.y, _sketch(tuple(view.unseen()), rules, rows, blank))

    return Strip(rows * len({face.colour for face in rules.faces.values()}), draw)


@once_a_language
def _sketch(cards: Cards, rules: Rules, rows: int, blank: tuple[int, int, str, bool]) -> Canvas:
    """Most frames have the last one's grid, and it is the slowest thing to draw."""
    canvas, tall = Canvas(*blank), rows > 1
    columns = canvas.area.width
    ranks = list(dict.fromkeys(face.rank for face in rules.faces.values() if face.rank))
    colours = list(dict.fromkeys(rules.faces[card].colour for card in rules.deck))
    colours.sort(key=[*COLOUR_NAMES].index)
    signs = {face.rank: sign_of(card, rules) for card, face in rules.faces.items()}
    places = [signs[rank] for rank in ranks] + ["★"] * (rules.deck.count(SPARROW) - len(ranks))
    ways = [[4] * len(places), [width(sign) + 1 for sign in places], [2] * len(places)]
    pitches = next((way for way in ways if _LABEL_COLUMNS + sum(way) - 1 <= columns), ways[-1])
    unseen, sparrows = Counter(cards), count()
    for row, colour in enumerate(colours):
        name = gettext("wild") if colour == "black" else worded(COLOUR_NAMES[colour])
        canvas.write(0, row * rows + rows // 2, name, MUTED)
    for card in rules.deck:
        face = rules.faces[card]
        place = ranks.index(face.rank) if face.rank else next(sparrows)
        x = _LABEL_COLUMNS + sum(pitches[:place])
        rect = Rect(x, rows * colours.index(face.colour), pitches[place] - 1, rows)
        style, is_unseen = paint(face.colour), unseen[card] > 0
        unseen[card] -= 1
        if is_unseen and tall:
            canvas.tile(rect, style)
        elif is_unseen:
            canvas.fill(rect, " ", style)
        sign = (sign_of(card, rules, rect.width), style) if is_unseen else ("·", MUTED)
        canvas.centre(rect, rect.middle_row, *sign)
    return canvas


def prospect_strips(ahead: Sequence[Prospect], columns: int, rows: int) -> list[Strip]:
    """Open patterns with what each needs, as many as fit."""
    strips = [_prospect(way, columns) for way in ahead]
    while strips and height_of(strips) > rows:
        strips.pop()
    if (more := len(ahead) - len(strips)) and height_of(strips) < rows:
        strips.append(line_strip((gettext("and {number} more", number=more), MUTED)))
    return strips


@once_a_language
def _prospect(way: Prospect, columns: int) -> Strip:
    """On one line if it can be, with the count at the right if there is room for that too."""
    left, title = left_in_words(way.left), _title(way, columns)
    one_line = width(way.needs) <= columns - spans_width(title)
    room = columns - (spans_width(title) if one_line else 2)
    needs = gettext("needs {cards}", cards=way.needs)
    if width(needs) + 2 + width(left) > room >= width(way.needs):
        needs = way.needs
    lines = wrap(needs, room)

    def draw(canvas: Canvas, rect: Rect) -> None:
        x = canvas.spans(rect.x, rect.y, title)
        for y, line in enumerate(lines, rect.y + (not one_line)):
            x = canvas.write(x if one_line else rect.x + 2, y, line)
        if x + 2 + width(left) <= rect.right:
            canvas.right(rect.right, rect.bottom - 1, left, MUTED)

    return Strip(len(lines) + (not one_line), draw)


def _title(way: Prospect, columns: int) -> list[Span]:
    """Its name and points, with their unit unless that would push something off the line."""
    name, colon = (way.name, BOLD), (labelled("", ""), MUTED)
    # Translators: what a pattern pays, after its name.
    bare = [name, (" " + gettext("+{points}", points=way.points), GOLD), (" ", MUTED)]
    in_full = [name, (f" {short_points(way.points)}", GOLD), colon]
    rests = (width(way.needs), width(way.needs) + 2 + width(left_in_words(way.left)))
    is_tight = any(spans_width(bare) <= columns - rest < spans_width(in_full) for rest in rests)
    return bare if is_tight else in_full


def draw_counts(canvas: Canvas, area: Rect, scene: Scene[View]) -> int:
    """The side panel of a large window. Returns the row after it."""
    view, unseen = scene.view, len(scene.view.unseen())
    title = ngettext("{count} card unseen", "{count} cards unseen", unseen)
    grid = unseen_grid(
        view, area.width, tall=canvas.has_blocks and area.height >= 44 and area.width >= 63
    )
    rest = stack(canvas, area, [Strip(1), heading_strip(title), grid])
    looks_ahead = helps(scene.voice.look) and not round_on_show(scene)
    for seat in (scene.near, opponent(scene.near)) if looks_ahead else ():
        if (ahead := prospects(view, seat)) and rest.height > 4:
            title = gettext("Open for {name}", name=scene.voice.name(seat))
            ways = prospect_strips(ahead, rest.width, rest.height - 2)
            rest = stack(canvas, rest, [Strip(1), heading_strip(title), *ways])
    return rest.y
