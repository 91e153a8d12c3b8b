"""Naming what has happened to a log that can't be read, where its first bad line would mislead."""

import re

from core.log.decoding import LogText
from core.rules.errors import LogError

_AS_TEXT = "save it as plain text"
_WHOLE_FILE = {
    r"\A\W{0,9}\{\\rtf": f"this is a rich text (RTF) file; {_AS_TEXT}",
    r"\A\W{0,9}<(!doctype html|html|meta|div|pre)\b": f"this is a web page (HTML); {_AS_TEXT}",
    r"\A%PDF-": "this is a PDF file; copy the log's text out of it",
    r"\A[^\r\n]{0,200}\bgame: \w+ [^\r\n#]{0,200}\bplayer: ": (
        "the line breaks have been lost; each header and each move needs a line of its own"
    ),
}
_NUMBER = r"[ \t>]{0,20}\d{1,9}(?:[.):|][ \t]{0,9}|[ \t]{1,9})"
_AT_FAULT = {
    rf"{_NUMBER}(?:[*•1-9][ \t]+[a-z]|(?:game|format|player|variant):)": (
        "the lines are numbered; remove the numbers that stand before them"
    ),
    r"[^#]{0,80}\w[^#]{0,9}\bgame: ": "other words stand before 'game:'; a header starts its line",
    r".*(?:=[0-9A-F]{2}){3}": "the text is still encoded for e-mail; copy it from a mail program",
}


def real_cause(source: LogText, refusal: LogError) -> LogError:
    for sign, cause in _WHOLE_FILE.items():
        if re.match(sign, source.text, re.IGNORECASE):
            return LogError(source.file, 1, cause)
    at_fault = next((line.text for line in source.lines() if line.number == refusal.line), "")
    for sign, cause in _AT_FAULT.items():
        if re.match(sign, at_fault, re.IGNORECASE):
            return LogError(source.file, refusal.line, cause)
    return refusal
