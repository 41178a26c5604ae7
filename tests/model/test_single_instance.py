import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import Mock

import pytest

from aiar_desktop.model import single_instance
from aiar_desktop.model.request import Request
from aiar_desktop.model.single_instance import SingleInstance


@pytest.fixture
def first(qapp, folders, monkeypatch):
    monkeypatch.setattr(single_instance, "_LISTEN_AFTER_MS", 0)
    instance = SingleInstance(folders.data)
    yield instance
    instance.release()


def test_an_empty_lock_file_blocks_no_launch(first):
    first._lock_path.touch()
    os.utime(first._lock_path, (1e9, 1e9))
    assert first.claim(Request())


def test_a_second_launch_with_another_temporary_folder_hands_over_its_token(first, qtbot, tmp_path):
    assert first.claim(Request())
    elsewhere = dict.fromkeys(("TMPDIR", "TMP", "TEMP"), str(tmp_path))
    environment = os.environ | elsewhere | {"XDG_ACTIVATION_TOKEN": "from the desktop"}
    command = [sys.executable, "-m", "aiar_desktop", "play", "--game", "golf"]
    with qtbot.waitSignal(first.requested, timeout=30_000) as heard:
        second = subprocess.Popen(command, env=environment)
    qtbot.waitUntil(lambda: second.poll() is not None, timeout=30_000)
    assert (heard.args[0].game, heard.args[0].activation_token) == ("golf", "from the desktop")
    assert second.returncode == 0


def test_on_windows_a_second_launch_passes_on_the_foreground(first, qtbot, monkeypatch):
    first._listen()
    windows = Mock()
    monkeypatch.setattr(single_instance, "sys", Mock(platform="win32"))
    monkeypatch.setattr("ctypes.windll", windows, raising=False)
    # On Windows, a write to a pipe ends only when the other side has read it.
    with ThreadPoolExecutor() as second, qtbot.waitSignal(first.requested):
        handed_over = second.submit(first._hand_over, Request())
    assert handed_over.result()
    windows.user32.AllowSetForegroundWindow.assert_called_once_with(-1)
