import csv
import io
import json
import os
import subprocess
import sys

import pytest

from aiar_desktop import deal, read_board, write_board
from aiar_desktop.cli import display
from aiar_desktop.cli.main import main
from aiar_desktop.engine.games import GAMES, GOLF
from tests.support.boards import board, moves, reference
from tests.support.records import opened, record
from tests.support.x11 import AIAR

FORK = board("9C 8D 7H 6S / 7C 6D / 5H", "4S")


@pytest.fixture
def aiar(capsys):
    def run(*arguments):
        try:
            status = main(list(map(str, arguments)))
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def saved(tmp_path):
    def save(position, name="board.txt"):
        (tmp_path / name).write_text(
            position if isinstance(position, str) else write_board(position)
        )
        return tmp_path / name

    return save


def objects(text):
    return [json.loads(line) for line in text.splitlines()]


@pytest.mark.parametrize("game", GAMES)
def test_deal_prints_boards_and_a_number_alone_means_random(aiar, game):
    assert aiar("deal", "--game", game, "--number", 5) == (0, write_board(deal(game, 5)), "")
    _, out, _ = aiar(
        "deal", "--game", game, "--level", "easy", "--number", 5, "--count", 2, "--json"
    )
    assert [(row["game"], read_board(row["board"])) for row in objects(out)] == [
        (game, deal(game, number, level="easy")) for number in (5, 6)
    ]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("deal --game golf --count 2", "needs --json"),
        ("deal --game golf --number 0", "from 1 to 999,999,999"),
        ("deal --game golf --number 999999999 --count 2 --json", "past the last deal"),
        ("deal --game poker", "invalid choice"),
        ("solve no-such-file", "no-such-file: No such file"),
        ("play no-such-file", "no-such-file: No such file"),
        ("play board --game golf", "either a FILE or"),
    ],
)
def test_bad_input_is_one_line_and_status_2(aiar, arguments, cause):
    status, out, err = aiar(*arguments.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


@pytest.mark.parametrize("game", GAMES)
def test_solve_answers_every_file_around_a_bad_one(aiar, saved, game):
    rows = reference(game)[:4]
    files = [saved(row["board"], f"{index}.txt") for index, row in enumerate(rows)]
    status, out, err = aiar(
        "solve", "--json", files[0], saved("Foundations: ZZ", "bad.txt"), *files[1:]
    )
    assert status == 2
    assert "bad.txt: line 1: unknown card 'ZZ'" in err
    for row, file, answer in zip(rows, files, objects(out), strict=True):
        assert (answer["file"], answer["game"]) == (str(file), game)
        assert (answer["winnable"], answer.get("score")) == (row["winnable"], row.get("best_score"))
        assert (
            read_board(row["board"]).replay(moves(" ".join(answer["moves"]))).is_won
            == row["winnable"]
        )


def test_solve_reads_standard_input_uses_several_processes_and_needs_no_qt(saved):
    command = [
        sys.executable,
        "-X",
        "importtime",
        *AIAR[1:],
        "solve",
        "--jobs",
        "2",
        "-",
        saved(board("KD", "2S")),
    ]
    done = subprocess.run(
        command, input=write_board(FORK), capture_output=True, text=True, check=True
    )
    assert done.stdout.startswith("-: winnable\n5H ")
    assert done.stdout.endswith("board.txt: cannot be won\n")
    assert "PySide6" not in done.stderr


def test_grade_counts_traps_and_has_none_for_a_lost_deal(aiar, saved):
    _, out, _ = aiar(
        "grade",
        "--json",
        saved(deal("all-in-a-row", 1, level="hard")),
        saved(board("KD", "2S"), "lost"),
    )
    hard, lost = objects(out)
    assert hard["winnable"]
    assert hard["traps"] > 30
    assert (lost["winnable"], lost["traps"]) == (False, None)


def test_review_names_the_fatal_move(aiar, saved):
    [answer] = objects(aiar("review", saved(FORK), "5h", "6S", "7H", "--json", "8D", "9C")[1])
    assert (answer["winnable"], answer["fatal"]) == (True, 4)
    assert [move["mark"] for move in answer["steps"]] == [
        "forced",
        "safe",
        "forced",
        "fatal",
        None,
    ]
    assert "until move 4, 8D" in aiar("review", saved(FORK), "5H 6S 7H 8D")[1]
    assert objects(aiar("review", saved(FORK), "--json")[1])[0]["fatal"] is None
    status, _, err = aiar("review", saved(FORK), "5H", "7H")
    assert (status, err.split(": ", 2)[2]) == (2, "move 2: 7H is covered\n")


def test_history_lists_games_oldest_first_while_the_app_has_them_open(aiar, folders):
    assert aiar("history", "--json") == (0, "", "")
    assert not folders.data.exists()
    with opened(folders) as archive:
        for game in (won := record(), record(False, rules=GOLF)):
            archive.save(game.rules.name, game)
        first, second = objects(aiar("history", "--json")[1])
    assert (read_board(first["board"]), moves(" ".join(first["moves"]))) == (
        won.game.start,
        won.game.moves,
    )
    assert (first["outcome"], second["outcome"], second["game"]) == ("won", "lost", "golf")
    assert len(list(csv.DictReader(io.StringIO(aiar("history", "--csv")[1])))) == 2
    assert "golf-easy-1" in aiar("history")[1]
    folders.games.write_text("damaged")
    assert aiar("history")[0] == 2
    assert folders.games.read_text() == "damaged"


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
class TestWithoutADesktop:
    @pytest.fixture(autouse=True)
    def bare(self, monkeypatch):
        for name in ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY"):
            monkeypatch.delenv(name, raising=False)
        monkeypatch.setenv("TERM", "dumb")

    def test_the_app_says_that_there_is_no_display(self):
        done = subprocess.run(AIAR, capture_output=True, text=True, env=os.environ)
        assert (done.returncode, "there is no display" in done.stderr) == (1, True)

    def test_the_app_names_the_packages_to_install(self, aiar, monkeypatch, screen):
        monkeypatch.setenv("DISPLAY", screen.display)
        monkeypatch.setitem(display.NEEDED_FOR_X11, "libabsent.so.0", "libabsent0")
        status, _, err = aiar()
        assert (status, err.splitlines()[-1]) == (
            1,
            "On Debian or Ubuntu: sudo apt install libabsent0",
        )
