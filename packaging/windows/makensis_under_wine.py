"""Stands in for makensis under Wine, where only Debian's build of it is at hand.

Wine starts a Linux program but cannot wait for it, so its status comes back in a file.
"""

import shlex
import subprocess
import sys
import time
from pathlib import Path

status = Path("Z:/tmp/makensis-status")
status.unlink(missing_ok=True)
words = [word.replace("Z:", "").replace("\\", "/") for word in sys.argv[1:]]
script = f"/usr/bin/makensis -DTARGET=amd64-unicode {shlex.join(words)} >&2; echo $? >/tmp/ended"
script += f"; /usr/bin/mv /tmp/ended /tmp/{status.name}"
subprocess.run(["start", "/unix", "/bin/sh", "-c", script], check=False)
while not status.exists():
    time.sleep(0.5)
sys.exit(int(status.read_text()))
