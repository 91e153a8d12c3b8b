"""Any form as a numbered list, for plain mode."""

from collections.abc import Callable
from functools import partial
from typing import Any

from core.rules.words import narrow
from tui.kit.console import Console, chosen_by, in_a_line
from tui.kit.form import Finished, Form, Row, Values
from tui.kit.stack import App
from tui.kit.streams import complain
from tui.language import gettext, labelled, one_after_another, with_detail


def fill_in(form: Form, console: Console) -> Any:
    """Go through a form, and give its result, or None if it is left.

    An empty line presses a button in the last row. Any stray line goes to a text there.
    """
    if form.notice:
        complain(form.notice)
    while True:
        *rows, last = (row for row in form.rows() if not row.is_for_screens)
        console.say(one_after_another(form.done, form.question))
        form.done = ""
        console.number(map(_listed, rows))
        outcome = console.insist("> ", partial(_answered, form.app, console, rows, last))
        if isinstance(outcome, Finished):
            return outcome.result
        if outcome:
            console.say(outcome.heading())
            fill_in(outcome, console)
            form.come_back()


def _listed(row: Row) -> str:
    is_a_switch = row.values and len(row.values.every) == 2  # so it has no list to be explained in
    chosen = gettext("This is chosen.") if row.is_chosen else None
    about = one_after_another(row.detail, chosen, row.aside or (row.note if is_a_switch else None))
    return in_a_line(row.label, " · ".join(filter(None, [row.shown, about])))


def _answered(
    app: App, console: Console, rows: list[Row], last: Row, line: str
) -> Form | Finished | None:
    if line.lower() == "quit" or (last.text and not line):
        return Finished()
    labels = [row.label for row in rows]
    if not line:
        row = last
    elif last.text and not (narrow(line).isdecimal() or line.lower() in map(str.lower, labels)):
        last.text.set(line)
        row = last
    else:
        row = rows[chosen_by(line, labels)]
        change(app, console, row)
    return row.press() if row.press else None


def change(app: App, console: Console, row: Row) -> None:
    """Ask for a row's value or its text, unless it only turns on and off. Raises GameError."""
    values, label = row.values, row.label.strip()
    if values and values.numbers:
        if row.note:
            console.say(row.note)
        _ask(console, labelled(with_detail(label, values.span), ""), values.set_number)
    elif values and len(values.every) == 2:
        values.turn(1)
    elif values:
        _pick_a_value(console, row, values)
    elif row.text:
        _ask(console, labelled(label, ""), row.text.set)
    else:
        return
    console.look = app.look
    for fault in filter(None, [app.settings.fault or app.settings.kept, app.language_fault]):
        complain(fault)


def _ask(console: Console, prompt: str, take: Callable[[str], object]) -> None:
    """Ask until a line is taken. An empty one or `quit` changes nothing."""
    console.insist(prompt, lambda line: None if line.lower() in ("", "quit") else take(line))


def _pick_a_value(console: Console, row: Row, values: Values[Any]) -> None:
    def take(line: str) -> None:
        if line.lower() in values.every:
            values.set(line.lower())
        elif row.text and not narrow(line).isdecimal():
            row.text.set(line)
        else:
            values.set(values.every[chosen_by(line, labels)])

    how = (
        gettext("Type a name or a number. An empty line goes back.")
        if row.text
        else gettext("Type a number. An empty line goes back.")
    )
    labels = list(map(values.called, values.every))
    console.say(labelled(row.label.strip(), how))
    console.number(map(in_a_line, labels, map(values.about, values.every)))
    _ask(console, "> ", take)
