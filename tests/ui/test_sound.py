"""The real app's sounds, recorded from a sound server that has no speakers."""

import subprocess
import tempfile
import wave
from array import array
from contextlib import ExitStack
from itertools import pairwise
from pathlib import Path

import pytest

from aiar_desktop import write_board
from aiar_desktop.files import resource
from aiar_desktop.ui.sound import SILENT_TAIL_MS
from tests.support.boards import board
from tests.support.sound import DEVICE, sound_server, sound_server_in, sound_variables
from tests.support.x11 import history, running, wait_for

RATE = 16_000
AUDIBLE = 60
RECORDER = ["parec", "-d", "null.monitor", f"--rate={RATE}", "--channels=1", "--latency-msec=20"]


@pytest.fixture
def speakers(monkeypatch):
    with sound_server() as variables:
        for name, value in variables.items():
            monkeypatch.setenv(name, value)
        yield


@pytest.fixture
def app(screen, tmp_path, monkeypatch):
    def start(stderr=subprocess.PIPE):
        monkeypatch.delenv("AIAR_SILENT")
        (tmp_path / "board").write_text(write_board(board("9C 8D 7H 6S / KD / QS / 5H", "4S")))
        return screen.app("play", tmp_path / "board", stderr=stderr)

    return start


def is_connected():
    return b"All in a Row" in subprocess.check_output(["pactl", "list", "clients"])


def test_moves_are_heard_rising_in_pitch_until_the_sound_is_muted(speakers, screen, app, tmp_path):
    recording = tmp_path / "recording"

    def heard_after(key):
        before = recording.stat().st_size // 2
        screen.xdotool("key", key)
        wait_for(lambda: recording.stat().st_size // 2 > before + RATE, "a second's recording")
        data = recording.read_bytes()
        return array("h", data[2 * before : len(data) // 2 * 2])

    def pitch(samples):
        start = next(at for at, each in enumerate(samples) if abs(each) > AUDIBLE) + RATE // 25
        return sum(one < 0 <= other for one, other in pairwise(samples[start : start + RATE // 10]))

    with recording.open("wb") as file, running(RECORDER, stdout=file), app():
        screen.window_titled("imported board")
        wait_for(lambda: max(heard_after("k"), default=0) > AUDIBLE, "a refusal to be heard")
        notes = [heard_after(key) for key in "567"]
        assert pitch(notes[0]) < pitch(notes[1]) < pitch(notes[2])
        assert AUDIBLE < max(heard_after("ctrl+z")) < 16_000
        heard_after("ctrl+m")
        assert max(heard_after("7")) <= AUDIBLE


def test_sound_follows_a_new_device_and_a_restarted_server(screen, app, tmp_path, monkeypatch):
    recording = tmp_path / "recording"

    def is_heard():
        screen.xdotool("key", "k", "sleep", 0.3)
        data = recording.read_bytes()
        return max(array("h", data[: len(data) // 2 * 2]), default=0) > AUDIBLE

    def wait_to_hear(what):
        with recording.open("wb") as file, running(RECORDER, stdout=file):
            wait_for(is_heard, what)

    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        for name, value in sound_variables(folder).items():
            monkeypatch.setenv(name, value)
        with sound_server_in(folder):
            process = stack.enter_context(app(stderr=subprocess.DEVNULL))
            screen.window_titled("imported board")
            wait_for(is_connected, "the app to look")
            subprocess.run(["pactl", "load-module", *DEVICE.split()], check=True)
            wait_to_hear("the new device")
        with sound_server_in(folder, DEVICE):
            wait_to_hear("the restarted server")
        # With the server gone for good, the app plays on.
        screen.xdotool("key", "k", "sleep", 4, "key", "k", "ctrl+q")
        assert process.wait(30) == 0


def test_every_sound_ends_in_the_silence_in_which_it_is_stopped():
    paths = list(resource("sounds").glob("*.wav"))
    assert paths
    for path in paths:
        with wave.open(str(path)) as file:
            samples = array("h", file.readframes(file.getnframes()))
            tail = file.getframerate() * SILENT_TAIL_MS // 1000
        assert any(samples[:-tail])
        assert not any(samples[-tail:])


def test_a_quick_run_of_sounds_does_not_upset_the_event_loop(speakers, screen, app, tmp_path):
    errors = tmp_path / "errors"
    with errors.open("w") as file, app(stderr=file) as process:
        screen.window_titled("imported board")
        wait_for(is_connected, "the sounds to load")
        screen.xdotool("key", "--delay", 40, *["5", "6", "7", "k", *["ctrl+z"] * 3] * 15, "ctrl+q")
        assert process.wait(30) == 0
    with errors.open() as file:
        assert "QSocketNotifier" not in file.read(10_000)


def test_with_no_sound_device_the_app_plays_on_in_silence(screen, app, monkeypatch, tmp_path):
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path / 'nothing'}")
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(tmp_path))
    with app() as process:
        screen.window_titled("imported board")
        libraries = Path(f"/proc/{process.pid}/maps")
        wait_for(lambda: "Qt6Multimedia" in libraries.read_text(), "the sounds to load")
        screen.xdotool("key", "5", "ctrl+q")
        assert process.wait(30) == 0
        assert b"Traceback" not in process.stderr.read()
    assert history()[0]["moves"] == ["5H"]
