import subprocess
import sys

import pytest

from reportgen.resources import SAMPLE_DATA

SCRIPT = """
import os, time, warnings
from reportgen.commands.helpers import helper
from reportgen.resources import SAMPLE_DATA
from reportgen.errors import InputError

def refuse():
    raise InputError("one", "two")

def warn():
    warnings.warn("careful")

with helper({warm_up}) as start:
    {body}
"""


def start(body, warm_up="list"):
    command = [sys.executable, "-c", SCRIPT.format(body=body, warm_up=warm_up)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


@pytest.mark.parametrize(
    ("body", "printed"),
    [
        ("print(start(os.getpid)() != os.getpid())", "True"),
        ("start(refuse)()", "InputError: one\ntwo"),
        ("start(warn)()", "UserWarning: careful"),
        ("start(int, 'x')()", "ValueError: invalid literal"),
        ("start(os._exit, 9)()", "ReportgenError: The process that draws the report was stopped"),
    ],
)
def test_a_call_comes_back_with_its_value_warnings_or_failure(body, printed):
    assert printed in start(body, warm_up="refuse").communicate(timeout=60)[0]


def test_a_busy_helper_ends_when_its_parent_is_killed():
    parent = start("print(flush=True); time.sleep(90)", warm_up="lambda: time.sleep(90)")
    parent.stdout.readline()
    parent.kill()
    # The helper shares the pipe, which therefore closes only when it too has ended.
    assert parent.communicate(timeout=30)[0] == ""


def test_a_pdf_is_made_where_pango_is_found_only_by_searching(tmp_path):
    """As in conda, whose libraries lie outside the loader's path."""
    script = """
import cffi, ctypes.util, sys
from reportgen.cli import main

load, search = cffi.FFI.dlopen, ctypes.util.find_library

def only_by_searching(self, name, flags=0):
    if ctypes.util.find_library is not search:
        raise OSError(f"cannot load library {name}")
    return load(self, name, flags)

cffi.FFI.dlopen = only_by_searching
main()
"""
    manifest = SAMPLE_DATA / "similarity" / "manifest.yaml"
    subprocess.run([sys.executable, "-c", script, "build", manifest, "--out", tmp_path], check=True)
    assert (tmp_path / "report.pdf").read_bytes().startswith(b"%PDF")
