"""Set up a virtual environment in the checkout, then play, test or build.

    python3 packaging/run.py             start the game
    python3 packaging/run.py solve FILE  any other aiar command
    python3 packaging/run.py test        run the tests; further arguments go to pytest
    python3 packaging/run.py lint        ruff, mypy and import-linter
    python3 packaging/run.py bundle      build the self-contained app in dist/

It needs nothing but Python, and is written so that too old a one can still say so.
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
CONSTRAINTS = ROOT / "packaging" / "constraints.txt"

LINTERS = (["ruff", "check", "."], ["ruff", "format", "--check", "."], ["mypy"], ["lint-imports"])
ON_SEVERAL_CORES = ("--numprocesses=auto", "--maxprocesses=4", "--dist=loadfile")


def set_up(extra: str) -> None:
    """Install the project, unless that was done with the same requirements."""
    recipe = (ROOT / "pyproject.toml").read_bytes() + CONSTRAINTS.read_bytes() + bytes(ROOT)
    stamp = ENVIRONMENT / ("installed-" + hashlib.sha256(recipe + extra.encode()).hexdigest()[:12])
    if stamp.exists():
        return
    print("Installing what this command needs into .venv; this happens once.", file=sys.stderr)
    try:
        if not any(PROGRAMS.glob("pip*")):
            venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    except (subprocess.CalledProcessError, SystemExit):
        sys.exit("This Python cannot make environments. On Debian: sudo apt install python3-venv")
    pinned = ["--constraint", str(CONSTRAINTS)] if os.environ.get("CI") else []
    project = ".[" + extra + "]" if extra else "."
    if run(["python", "-m", "pip", "install", "--quiet", *pinned, "--editable", project]):
        sys.exit("The installation failed; the lines above say why.")
    stamp.touch()


def run(command: "list[str]", folder: "Path | None" = ROOT) -> int:
    return subprocess.call([str(PROGRAMS / command[0]), *command[1:]], cwd=folder)


def main(arguments: "list[str]") -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("All in a Row needs Python 3.11 or newer; this is " + sys.version.split()[0])
    task, rest = (arguments[0] if arguments else ""), arguments[1:]
    set_up({"test": "dev", "lint": "dev", "bundle": "dev", "serve": "postgres"}.get(task, ""))
    if task == "test":
        return run(["python", "-m", "pytest", *ON_SEVERAL_CORES, *rest])
    if task == "lint":
        return max(run(linter) for linter in LINTERS)
    if task == "bundle":
        return run(["python", "packaging/build.py", *rest])
    return run(["aiar", *arguments], folder=None)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
