"""What scripts/setup.sh does to a machine, with stand-ins for the system's package tools."""

import shutil
import subprocess

import pytest

from reportgen.resources import SAMPLE_DATA

SETUP = SAMPLE_DATA.parent / "scripts" / "setup.sh"
DEBIAN = {
    "uname": "echo Linux",
    "id": "echo 0",
    "apt-get": 'echo "$*" >> calls',
    "dpkg-query": 'case "$*" in *harfbuzz*) exit 1;; *) echo install ok installed;; esac',
}


@pytest.fixture
def install_pango(tmp_path):
    def run(tools):
        for name, script in tools.items():
            (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
            (tmp_path / name).chmod(0o755)
        for name in ("env", "grep"):
            (tmp_path / name).symlink_to(shutil.which(name))
        (tmp_path / "calls").touch()
        done = subprocess.run(
            [shutil.which("bash"), "-c", 'set -eo pipefail; . "$0"; install_pango', SETUP],
            cwd=tmp_path,
            env={"PATH": str(tmp_path)},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            check=False,
        )
        return done.returncode, done.stderr, (tmp_path / "calls").read_text()

    return run


def test_only_missing_packages_are_installed(install_pango):
    status, _, calls = install_pango(DEBIAN)
    assert status == 0
    assert calls.endswith("--no-remove --no-install-recommends libharfbuzz-subset0\n")


def test_a_complete_machine_is_left_alone(install_pango):
    assert install_pango(DEBIAN | {"dpkg-query": "echo install ok installed"}) == (0, "", "")


def test_a_user_who_may_not_install_is_told_what_to_ask_for(install_pango):
    status, said, calls = install_pango(DEBIAN | {"id": "echo 1000", "sudo": "exit 1"})
    assert (status, calls) == (1, "")
    assert "For PDF reports, install" in said


def test_macos_is_pointed_to_homebrew(install_pango):
    status, said, _ = install_pango({"uname": "echo Darwin"})
    assert status == 1
    assert "brew install pango" in said
