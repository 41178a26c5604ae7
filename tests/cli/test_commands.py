import csv
import io
import json
import os
import subprocess
import sys

import pytest

from aiar_desktop import deal, read_board, write_board
from aiar_desktop.cli import display, window
from aiar_desktop.cli.arguments import parse
from aiar_desktop.cli.main import main
from aiar_desktop.games import RULES
from aiar_desktop.games.one_pile.rules import GOLF
from tests.support.boards import ONE_PILE_GAMES, board, moves, reference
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


@pytest.mark.parametrize("game", RULES)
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
        ("deal --game accordion --wrap", "Accordion has no variant 'wrap'"),
        ("play --game accordion --wrap", "Accordion has no variant 'wrap'"),
        ("puzzle --number 1 --count 99999", "puzzle numbers run from 1"),
        ("replay hello", "no replay code found"),
        ("solve no-such-file", "no-such-file: No such file"),
        ("play no-such-file", "no-such-file: No such file"),
        ("play board --game golf", "either a FILE or"),
    ],
)
def test_bad_input_is_one_line_and_status_2(aiar, arguments, cause):
    status, out, err = aiar(*arguments.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


@pytest.mark.parametrize("game", ONE_PILE_GAMES)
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
    assert done.stdout.startswith("- (All in a Row): winnable\n5H ")
    assert done.stdout.endswith("board.txt (All in a Row): cannot be won\n")
    assert "PySide6" not in done.stderr


@pytest.mark.parametrize("command", ["solve", "odds", "review"])
def test_an_answer_names_the_game_that_a_bare_line_was_taken_for(aiar, saved, command):
    line = " ".join(map(str, deal("accordion", 1).cards))
    assert "board.txt (Tri Peaks)" in aiar(command, saved(line))[1]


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
            archive.save(game)
        first, second = objects(aiar("history", "--json")[1])
    assert (read_board(first["board"]), moves(" ".join(first["moves"]))) == (
        won.game.start,
        won.game.moves,
    )
    assert (first["outcome"], second["outcome"], second["game"]) == ("won", "lost", "golf")
    assert (first["stars"], second["stars"]) == (3, 0)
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


def test_names_are_taken_as_people_type_them(aiar):
    plain = aiar("deal", "--game", "tri-peaks", "--level", "medium", "--number", 5)
    for game, level in (("Tri Peaks", "MEDIUM"), ("TRI_PEAKS", "Medium ")):
        assert aiar("deal", "--game", game, "--level", level, "--number", 5) == plain
        assert write_board(deal(game, 5, level=level)) == plain[1]


def test_a_number_means_the_first_edition_and_a_fresh_deal_comes_from_the_newest(aiar):
    easy = ("deal", "--game", "all-in-a-row", "--level", "easy", "--json")
    [first], [second], [fresh] = (
        objects(aiar(*easy, *more)[1])
        for more in (["--number", 17], ["--number", 17, "--edition", 2], [])
    )
    assert (first["code"], second["code"], fresh["edition"]) == (
        "all-in-a-row-easy-17",
        "all-in-a-row-easy2-17",
        3,
    )
    assert read_board(second["board"]) == deal("all-in-a-row", 17, level="easy", edition=2)
    assert aiar(*easy, "--edition", 4)[0] == 2
    assert {first["step"], second["step"], fresh["step"]} <= {1, 2, 3, 4, 5}
    assert objects(aiar("deal", "--game", "golf", "--json")[1])[0]["step"] is None


def test_grade_gives_openings_and_forgiven_detours(aiar, saved):
    [graded] = objects(aiar("grade", "--json", saved(board("8D 7H 6S / 5D 4H", "5S")))[1])
    assert (graded["openings"], graded["forgiven"]) == (1, 0)


def test_review_gives_the_reason_and_a_line_that_wins_instead(aiar, saved):
    [review] = objects(aiar("review", "--json", saved(FORK), "5H", "6S", "7H", "8D")[1])
    assert (review["reason"]["short"], review["reason"]["cards"]) == (True, ["6D", "7C"])
    assert FORK.replay(moves("5H 6S 7H " + " ".join(review["instead"]))).is_won
    assert (review["accuracy"], review["rule_of_thumb"]["better"]) == (0, "6D")


def test_puzzles_are_printed_and_a_number_past_the_last_is_refused(aiar):
    listed = objects(aiar("puzzle", "--number", 7, "--count", 2, "--json")[1])
    assert [(each["number"], each["game"]) for each in listed] == [
        (7, "all-in-a-row"),
        (8, "all-in-a-row"),
    ]
    assert read_board(aiar("puzzle", "--number", 7)[1]) == read_board(listed[0]["board"])
    for command in (("puzzle", "--number"), ("play", "--puzzle")):
        status, _, error = aiar(*command, 99_999)
        assert (status, "puzzle numbers run from 1" in error) == (2, True)


def test_wildcards_and_any_name_work_through_a_windows_pipe(saved, tmp_path):
    for name in ("Łódź.txt", "b.txt"):
        saved(FORK, name)
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    output = subprocess.check_output([*AIAR, "solve", "*.txt"], cwd=tmp_path, env=environment)
    assert output.count(b": winnable") == 2


def test_a_file_alone_means_play(saved):
    assert (parse([str(saved(FORK))]).command, parse(["gone.txt"]).file) == ("play", "gone.txt")


def test_with_no_console_a_failure_to_start_is_shown_in_a_window(monkeypatch):
    shown = []
    monkeypatch.setattr(sys, "stderr", None)
    monkeypatch.setattr(window, "show_message", shown.append)
    monkeypatch.setattr("aiar_desktop.cli.main.show_message", shown.append)
    monkeypatch.setattr(window, "_quick_imports", lambda: 1 / 0)
    assert [main(["gone.txt"]), main([])] == [2, 1]
    assert ["gone.txt" in shown[0], "ZeroDivisionError" in shown[1]] == [True, True]
    assert [main(["one.txt", "two.txt"]), main(["solve", "gone.txt"])] == [2, 2]
    assert ["two.txt" in each for each in shown[2:]] == [True]


@pytest.mark.skipif(sys.platform != "linux", reason="on Windows, Qt shows its own box")
def test_with_no_console_qts_own_failure_to_start_is_shown_too(tmp_path):
    (tmp_path / "zenity").write_text(f'#!/bin/sh\necho "$@" > {tmp_path}/shown\n')
    (tmp_path / "zenity").chmod(0o755)
    desktop = {"PATH": str(tmp_path), "TERM": "linux", "DISPLAY": "unused", "QT_QPA_PLATFORM": "no"}
    subprocess.run(
        AIAR, env=os.environ | desktop, stderr=subprocess.DEVNULL, cwd=tmp_path, check=False
    )
    assert "platform plugin" in (tmp_path / "shown").read_text()


@pytest.mark.parametrize("proxy", ["proxy.example", "10.0.0.256", "10.0.0.1/8", "10.0.0.1,"])
def test_a_bad_proxy_is_refused(aiar, proxy):
    status, _, error = aiar("serve", "--trust-proxy", proxy)
    assert (status, "is not an IP address" in error) == (2, True)
