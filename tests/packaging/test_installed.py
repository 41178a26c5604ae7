"""The app as users get it, run outside the checkout. Only with --installed, as .ci/run does."""

import json
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from aiar_desktop import deal, solve
from aiar_desktop.files import resource
from aiar_desktop.games import RULES
from aiar_desktop.odds.choose import has_odds
from tests.support.x11 import history, wait_for

pytestmark = pytest.mark.installed

ROOT = Path(__file__).parents[2]


def run(*command, **options):
    return subprocess.run(command, check=True, capture_output=True, text=True, **options).stdout


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)


def check_commands(programs, screen, shipped):
    aiar = [str(programs / "aiar")]
    board = run(*aiar, "deal", "--game", "golf", "--level", "hard", "--number", "1")
    Path("board").write_text(board)
    answers = run(*aiar, "solve", "--json", "--jobs", "2", "board", "board").splitlines()
    assert json.loads(answers[1])["score"] == solve(deal("golf", 1, level="hard")).score

    with screen.app(
        "play", "--level", "easy", "--number", "7", command=[programs / "all-in-a-row"]
    ):
        screen.window_titled("All in a Row – Easy, deal 7")
        for number, rules in enumerate(RULES.values(), 1):
            screen.xdotool("key", f"ctrl+{number}")
            hint = ("key", "i" if has_odds(rules) else "h", "sleep", 0.4, "key", "Return")
            wait_for(
                lambda hint=hint, number=number: (
                    screen.xdotool(*hint) or history(aiar)[number - 1 :]
                ),
                f"a hinted move in {rules.title}",
            )
    games = history(aiar)
    assert [(game["game"], game["hints"] >= 1) for game in games] == [
        (name, True) for name in RULES
    ]
    assert games[0]["moves"][0] == str(solve(deal("all-in-a-row", 7, level="easy")).moves[0])

    def names(folder):
        return {path.relative_to(folder) for path in folder.rglob("*")}

    assert names(shipped) == names(resource())


def test_the_deb(screen):
    inside = Path("/usr/lib/all-in-a-row/_internal")
    check_commands(Path("/usr/bin"), screen, inside / "aiar_desktop" / "resources")
    assert "libxcb-cursor0" in run("dpkg-query", "-W", "-f", "${Depends}", "all-in-a-row")
    assert (inside / "licences" / "LGPL-3.txt").exists()
    assert Path("/usr/share/icons/hicolor/48x48/apps/all-in-a-row.png").exists()
    run("desktop-file-validate", "/usr/share/applications/all-in-a-row.desktop")
    assert "games.aiar.AllInARow" in run(
        "appstreamcli",
        "convert",
        "--format=yaml",
        "/usr/share/metainfo/games.aiar.AllInARow.metainfo.xml",
        "-",
    )


@pytest.fixture(scope="module")
def sources(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "build", "--outdir", folder, ROOT)
    return {
        "wheel": next(folder.glob("*.whl")),
        "archive": next(folder.glob("*.tar.gz")),
        "git": f"git+{ROOT.as_uri()}",
    }


@pytest.mark.parametrize("source", ["wheel", "archive", "git"])
def test_pip_install(source, sources, screen, tmp_path):
    environment = tmp_path / "environment"
    venv.create(environment, symlinks=True)
    run(
        sys.executable,
        "-m",
        "pip",
        "--python",
        environment / "bin/python",
        "install",
        "--no-deps",
        sources[source],
    )
    [packages] = environment.glob("lib/*/site-packages")
    # Qt is borrowed from the tests' own environment rather than installed three more times.
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    check_commands(environment / "bin", screen, packages / "aiar_desktop" / "resources")
