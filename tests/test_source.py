"""What the source must hold to, beyond what ruff, mypy and the import contracts check."""

import ast
import re
import runpy
from functools import cache
from string import Formatter

import pytest
from babel.messages.extract import extract_from_dir

from tests.sitting import ROOT

PACKAGES = ("core", "tui", "hanzi", "tienzique")
MARKS = {"gettext": 1, "ngettext": 2, "Message": 1, "Plural": 2, "Template": 1}
"""Each with the number of texts that it takes."""
MACHINERY = ("core/rules/messages.py", "tui/language/__init__.py")


@cache
def trees():
    return {
        source.relative_to(ROOT).as_posix(): ast.parse(source.read_text(encoding="utf-8"))
        for package in PACKAGES
        for source in sorted((ROOT / package).rglob("*.py"))
    }


def called(node):
    return node.func.id if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) else ""


def marks(tree):
    return [node for node in ast.walk(tree) if called(node) in MARKS]


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def test_every_message_is_a_literal_whose_named_fields_are_just_the_values_given():
    for file, tree in trees().items():
        for call in marks(tree) if file not in MACHINERY else ():
            place, texts = f"{file}:{call.lineno}", call.args[: MARKS[called(call)]]
            assert all(isinstance(text, ast.Constant) for text in texts), place
            wanted = [fields(text.value) - ({"count"} if texts[1:] else set()) for text in texts]
            given = {keyword.arg for keyword in call.keywords}
            assert wanted[0] == wanted[-1] and all(map(str.isidentifier, wanted[0])), place
            assert called(call) == "Template" or None in given or given == wanted[0], place


def test_babel_finds_every_message_with_the_keywords_that_the_catalogues_are_kept_by():
    keywords = runpy.run_path(str(ROOT / ".ci" / "catalogues"))["MARKS"]
    found = {
        texts if isinstance(texts, str) else texts[0]
        for package in PACKAGES
        for _, _, texts, _, _ in extract_from_dir(ROOT / package, keywords=keywords)
    }
    marked = [call.args[0] for tree in trees().values() for call in marks(tree)]
    marked += [n.args[1] for t in trees().values() for n in ast.walk(t) if called(n) == "pgettext"]
    assert found == {text.value for text in marked if isinstance(text, ast.Constant)}
    assert len(found) > 500


NOT_FOR_PLAYERS = {
    "This game needs Python 3.10 or later.",  # said before anything of ours can be imported
    "copy of",
    " and ",  # between two names on one `player:` line of a log
}


def _is_for_programmers(node):
    names = ("AssertionError", "AttributeError", "TypeError", "ValueError")
    return called(node) in names or (
        isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    )


def test_no_words_for_people_are_left_unmarked():
    unmarked = []
    for file, tree in trees().items():
        excused = {
            text for call in marks(tree) for text in call.args[:2] if isinstance(text, ast.Constant)
        }
        excused |= {
            inner
            for node in ast.walk(tree)
            if _is_for_programmers(node)
            for inner in ast.walk(node)
        }
        unmarked += [
            f"{file}:{node.lineno}: {node.value}"
            for node in ast.walk(tree)
            if isinstance(node, ast.Constant)
            and isinstance(node.value, str)
            and node not in excused
            and node.value not in NOT_FOR_PLAYERS
            and "\\" not in node.value  # a regular expression
            and not re.match(" ?(SELECT|REPLACE|DELETE|CREATE|PRAGMA|FROM) ", node.value)
            and re.search(r"(?<![\w\\])[A-Za-z']{2,},? [a-z']{2,}(?!\w)", node.value)
        ]
    assert unmarked == []


def test_the_rules_call_no_built_in_that_reaches_the_outside():
    rules = {file: tree for file, tree in trees().items() if "/rules/" in file}
    assert len(rules) > 30
    for file, tree in rules.items():
        names = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
        assert not names & {"open", "print", "input", "exec", "eval", "__import__"}, file


def _public(body):
    for node in body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and not node.name.startswith("_"):
            yield node


@pytest.mark.parametrize("package", PACKAGES)
def test_every_module_and_every_public_class_or_function_in_it_says_what_it_is(package):
    assert [
        f"{file}: {getattr(node, 'name', '')}"
        for file, tree in trees().items()
        if file.startswith(package)
        for node in (tree, *_public(tree.body))
        if (ast.get_docstring(node) or ">>>").startswith(">>>")
    ] == []


def test_the_tests_have_the_folders_of_the_source():
    folders = {
        test.parent.relative_to(ROOT / "tests") for test in ROOT.glob("tests/*/**/test_*.py")
    }
    assert {folder.as_posix() for folder in folders if not (ROOT / folder).is_dir()} == {"wine"}
