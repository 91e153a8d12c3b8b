"""What an installer is told. .ci/check-install tries the real wheel."""

import re

import pytest
from packaging.requirements import Requirement

from tests.sitting import ROOT


@pytest.mark.parametrize(
    ("platform", "machine", "python", "implementation", "has_a_wheel"),
    [
        ("win32", "AMD64", "3.10", "cpython", True),
        ("win32", "x86", "3.14", "cpython", True),
        ("win32", "ARM64", "3.12", "cpython", False),
        ("win32", "AMD64", "3.15", "cpython", False),
        ("win32", "AMD64", "3.11", "pypy", False),
        ("linux", "x86_64", "3.12", "cpython", False),
    ],
)
def test_windows_curses_is_required_only_where_it_has_a_wheel(
    platform, machine, python, implementation, has_a_wheel
):
    project = (ROOT / "pyproject.toml").read_text(encoding="utf-8")
    (required,) = map(Requirement, re.findall(r'^dependencies = \["(.*)"\]$', project, re.M))
    system = {
        "sys_platform": platform,
        "platform_machine": machine,
        "python_version": python,
        "implementation_name": implementation,
    }
    assert (required.name, required.marker.evaluate(system)) == ("windows-curses", has_a_wheel)
