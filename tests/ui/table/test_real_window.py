"""The app as a process of its own, under X11."""

import subprocess
import sys
from pathlib import Path

import pytest

from aiar_desktop import deal, solve, write_board
from aiar_desktop.engine.dice import Dice
from aiar_desktop.games import RULES
from aiar_desktop.profile.settings import Settings, SettingsFile
from tests.support import x11
from tests.support.boards import board
from tests.support.kills import kill_during_play
from tests.support.x11 import AIAR, history, need, wait_for


def move_by_mouse(screen, window, player, move, drag):
    """The window in this process is the same size, and says where the cards are."""
    middle = player.scene.cards[move].place.rect.center().toPoint()
    start, pile = (player.play_screen.mapTo(player.window, at) for at in (middle, player.pile))
    words = ["mousemove", "--window", window, start.x(), start.y(), "mousedown", 1]
    for at in ((start + pile) / 2, pile) if drag else ():
        words += ["sleep", 0.02, "mousemove", "--window", window, at.x(), at.y()]
    same_column = player.game.played and player.game.start.column_of(
        move
    ) == player.game.start.column_of(player.game.moves[-1])
    screen.xdotool("sleep", 0.6 if same_column else 0.03, *words, "mouseup", 1)
    player.click(move)


@pytest.fixture
def twin(tmp_path, qapp, qtbot):
    from aiar_desktop.profile.folders import Folders
    from tests.support.player import Player

    player = Player(qapp, qtbot, Folders.under(tmp_path / "twin"))
    yield player
    player.quit()


def test_a_whole_game_is_won_by_click_and_drag_and_survives_a_kill(screen, twin):
    with screen.app("play", "--level", "easy", "--number", "7"):
        window = screen.window_titled("All in a Row – Easy, deal 7")
        size = dict(
            line.split("=")
            for line in screen.xdotool("getwindowgeometry", "--shell", window).split()
        )
        twin.window.resize(int(size["WIDTH"]), int(size["HEIGHT"]))
        twin.deal(start := deal("all-in-a-row", 7, level="easy"))
        twin.assert_table_is_right()
        for number, move in enumerate(solve(start).moves):
            move_by_mouse(screen, window, twin, move, drag=number % 2)
        wait_for(lambda: history()[0]["outcome"] == "won", "the win")

        subprocess.run(
            [*AIAR, "play", "--level", "easy", "--number", "8"], env=screen.environment, check=True
        )
        assert screen.window_titled("Easy, deal 8") == window
        twin.deal(start := deal("all-in-a-row", 8, level="easy"))
        for move in solve(start).moves[:3]:
            move_by_mouse(screen, window, twin, move, drag=False)
        wait_for(lambda: [len(game["moves"]) for game in history()] == [52, 3], "three moves")

    with screen.app(stderr=subprocess.PIPE) as app:
        wait_for(lambda: screen.window_titled("Easy, deal 8"), "the game to be resumed")
        screen.xdotool("key", "ctrl+z", "ctrl+q")
        assert (app.wait(30), app.stderr.read()) == (0, b"")
    assert [(game["outcome"], len(game["moves"])) for game in history()] == [
        ("won", 52),
        ("playing", 2),
    ]


def debris(screen, after):
    program = [sys.executable, "-m", "tests.ui.table.debris", after]
    root = Path(__file__).parents[3]
    return set(
        subprocess.check_output(program, env=screen.environment, cwd=root, text=True).split()
    )


def test_the_screen_shows_no_debris_after_deals_of_every_game(screen):
    assert debris(screen, "deals") == {f"{game}:clean" for game in RULES}


def test_the_screen_shows_no_debris_after_random_steps_in_every_mode(screen):
    assert debris(screen, "steps") == {"Paused", "Playing", "Reviewing", "Playback"}


def test_play_opens_a_board_file(screen, tmp_path):
    (tmp_path / "board").write_text(write_board(deal("golf", 3)), encoding="utf-16")
    with screen.app("play", "board", cwd=tmp_path):
        screen.window_titled("Golf – imported board")
        screen.xdotool("key", "d")
        [game] = wait_for(history, "the draw")
    assert (game["board"], game["moves"]) == (write_board(deal("golf", 3)), ["draw"])


def test_kills_during_play_lose_no_move_that_was_shown(folders):
    dice = Dice("kills in the tests")
    assert all(kill_during_play(folders, dice) for _ in range(4))


def test_a_screen_reader_hears_the_game_through_at_spi(screen, tmp_path, folders):
    SettingsFile(folders.settings).save(Settings(finish_forced=False))
    need("dbus-run-session", "/usr/libexec/at-spi-bus-launcher")
    need("/usr/bin/python3 -I -c 'import pyatspi'")
    (tmp_path / "board").write_text(write_board(board("7H 6S", "5S")))
    listener = [
        "dbus-run-session",
        "--",
        "/usr/bin/python3",
        "-I",
        Path(x11.__file__).with_name("screen_reader.py"),
    ]
    switched_on = {"QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1", "XDG_RUNTIME_DIR": str(tmp_path)}
    with (tmp_path / "heard").open("w") as heard:
        subprocess.run(
            [*listener, *AIAR, "play", tmp_path / "board"],
            env=screen.environment | switched_on,
            stdout=heard,
            check=True,
        )
    text = (tmp_path / "heard").read_text()
    for words in (
        "Six of Spades, column 1. Beneath it: Seven of Hearts. Row: Five of Spades.",
        "No King is free.",
        "Row: Six of Spades. 1 card left.",
        "Play the Seven of Hearts.",
        "You won!",
    ):
        assert words in text
