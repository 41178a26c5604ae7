import sys

import pytest

from aiar_desktop.cli.message_box import show_without_qt

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="others have a box of their own")


@pytest.fixture
def install(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("DISPLAY", "unused")

    def program(name, status):
        seen = tmp_path / f"{name}.seen"
        script = f'#!/bin/sh\necho "$LD_LIBRARY_PATH|$QT_PLUGIN_PATH" > {seen}\nexit {status}\n'
        (tmp_path / name).write_text(script)
        (tmp_path / name).chmod(0o755)
        return seen

    return program


@pytest.mark.parametrize(("status", "shown"), [(0, True), (2, True), (1, False), (127, False)])
def test_a_program_that_fails_leaves_the_message_to_the_next(install, status, shown):
    install("kdialog", status)
    assert show_without_qt("no window") == shown
    next_one = install("xmessage", 0)
    assert show_without_qt("no window")
    assert next_one.exists() != shown


@pytest.mark.parametrize("users_own", ["", "/opt/lib"])
def test_the_bundles_libraries_are_kept_from_other_programs(install, monkeypatch, users_own):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setenv("LD_LIBRARY_PATH", "/bundle")
    monkeypatch.setenv("QT_PLUGIN_PATH", "/bundle/plugins")
    monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", users_own)
    seen = install("kdialog", 0)
    show_without_qt("no window")
    assert seen.read_text() == f"{users_own}|\n"
