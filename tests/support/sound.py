"""A sound server of the tests' own, with no speakers. What it plays can be recorded."""

import os
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.support.x11 import need, running, wait_for

DEVICE = "module-null-sink rate=48000"
"""At the files' own rate, so that playing them changes nothing that Qt would report."""


@contextmanager
def sound_server():
    """Yields the environment variables that lead to it."""
    with tempfile.TemporaryDirectory() as folder, sound_server_in(folder, DEVICE):
        yield sound_variables(folder)


def sound_variables(folder):
    return {"PULSE_SERVER": f"unix:{folder}/socket", "HOME": folder, "XDG_RUNTIME_DIR": folder}


@contextmanager
def sound_server_in(folder, *devices):
    need("pulseaudio", "parec", "pactl")
    socket = Path(folder, "socket")
    socket.unlink(missing_ok=True)
    modules = [*devices, f"module-native-protocol-unix socket={socket} auth-anonymous=1"]
    command = ["pulseaudio", "-n", "--exit-idle-time=-1", *(f"--load={each}" for each in modules)]
    with running(command, env=os.environ | sound_variables(folder), stderr=subprocess.DEVNULL):
        wait_for(socket.exists, "the sound server")
        yield
