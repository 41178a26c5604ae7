"""A sound server of the tests' own, with no speakers. What it plays can be recorded."""

import os
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.support.x11 import need, running, wait_for


@contextmanager
def sound_server():
    """Yields the environment variables that lead to it."""
    need("pulseaudio", "parec")
    with tempfile.TemporaryDirectory() as folder:
        socket = Path(folder, "socket")
        variables = {"PULSE_SERVER": f"unix:{socket}", "HOME": folder, "XDG_RUNTIME_DIR": folder}
        modules = ["null-sink", f"native-protocol-unix socket={socket} auth-anonymous=1"]
        command = ["pulseaudio", "-n", "--exit-idle-time=-1"]
        command += [f"--load=module-{module}" for module in modules]
        with running(command, env=os.environ | variables, stderr=subprocess.DEVNULL):
            wait_for(socket.exists, "the sound server")
            yield variables
