"""Naming what has happened to a log that can't be read, where its first bad line would mislead."""

import re

from core.log.decoding import LogText
from core.rules.errors import LogError
from core.rules.messages import Message

_WHOLE_FILE = {
    r"\A\W{0,9}\{\\rtf": Message("This is a rich text (RTF) file; save it as plain text."),
    r"\A\W{0,9}<(!doctype html|html|meta|div|pre)\b": Message(
        "This is a web page (HTML); save it as plain text."
    ),
    r"\A%PDF-": Message("This is a PDF file; copy the log's text out of it."),
    r"\A[^\r\n]{0,200}\bgame: \w+ [^\r\n#]{0,200}\bplayer: ": (
        Message(
            "The line breaks have been lost; each header and each move needs a line of its own."
        )
    ),
}
_NUMBER = r"[ \t>]{0,20}\d{1,9}(?:[.):|][ \t]{0,9}|[ \t]{1,9})"
_AT_FAULT = {
    rf"{_NUMBER}(?:[*•1-9][ \t]+[a-z]|(?:game|format|player|variant):)": (
        Message("The lines are numbered; remove the numbers that stand before them.")
    ),
    r"[^#]{0,80}\w[^#]{0,9}\bgame: ": Message(
        "Other words stand before 'game:'; a header starts its line."
    ),
    r".*(?:=[0-9A-F]{2}){3}": Message(
        "The text is still encoded for e-mail; copy it from a mail program."
    ),
}


def real_cause(source: LogText, refusal: LogError) -> LogError:
    """An error that says how the file was mangled, or else the refusal as it is."""
    for sign, cause in _WHOLE_FILE.items():
        if re.match(sign, source.text, re.IGNORECASE):
            return LogError(source.file, 1, cause)
    at_fault = next((line.text for line in source.lines() if line.number == refusal.line), "")
    for sign, cause in _AT_FAULT.items():
        if re.match(sign, at_fault, re.IGNORECASE):
            return LogError(source.file, refusal.line, cause)
    return refusal
