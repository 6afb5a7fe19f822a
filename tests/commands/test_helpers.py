import subprocess
import sys

import pytest

SCRIPT = """
import os, time, warnings
from reportgen.commands.helpers import helper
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
