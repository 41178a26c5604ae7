"""Replay codes: there and back, through chat and mail, and damaged."""

import io
import json
import textwrap
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from aiar_desktop import solve, write_board
from aiar_desktop.cli import play
from aiar_desktop.cli.main import main
from aiar_desktop.daily.days import daily_deal
from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.game import Game
from aiar_desktop.engine.phrases import PhrasedError
from aiar_desktop.games import RULES
from aiar_desktop.games.one_pile.rules import ALL_IN_A_ROW, GOLF
from aiar_desktop.levels.deal_code import DealCode
from aiar_desktop.levels.level import Level
from aiar_desktop.replays import envelope
from aiar_desktop.replays.replay import Replay, parted_at
from tests.support.boards import board, moves

EVERY_VARIANT = [rules.with_variant(v) for rules in RULES.values() for v in ("", *rules.variants)]
DAY = date(2026, 12, 29)


def random_game(start, seed, most):
    dice, game = Dice(seed), Game((start,))
    while game.position.legal_moves and game.played < most:
        game = game.play(dice.choice(game.position.legal_moves))
    return game


def won(source):
    start = source.deal() if isinstance(source, DealCode) else daily_deal(ALL_IN_A_ROW, source)
    return Replay(Game.from_moves(start, solve(start).moves), source, 99_999, 99, True, 999)


GOLF_7 = DealCode(GOLF, Level.RANDOM, 7)
SAMPLE = Replay(random_game(GOLF_7.deal(), 1, 20), GOLF_7, 83, 2)


@pytest.mark.parametrize("rules", EVERY_VARIANT, ids=lambda rules: rules.name + rules.variant)
@settings(max_examples=15)
@given(
    level=st.sampled_from(Level),
    number=st.integers(1, 999_999_999),
    most=st.integers(0, 120),
    named=st.booleans(),
    reported=st.tuples(
        st.integers(0, 99_999), st.integers(0, 99), st.booleans(), st.none() | st.integers(0, 999)
    ),
)
def test_any_game_comes_back_from_its_code(rules, level, number, most, named, reported):
    code = DealCode(rules, level, number)
    # A board without a name may be one in mid-game.
    start = code.deal() if named else random_game(code.deal(), 0, number % 9).position
    replay = Replay(random_game(start, number, most), code if named else None, *reported)
    assert Replay.find_in(replay.code) == replay


@pytest.mark.parametrize("source", [DealCode(ALL_IN_A_ROW, Level.EASY, 999_999_999, 2), DAY])
def test_a_whole_game_fits_a_chat_message(source):
    replay = won(source)
    assert len(replay.code) < 100
    assert Replay.find_in(replay.code) == replay


def test_a_code_keeps_its_meaning():
    assert Replay.find_in("golf-replay-aahd64juxqelenr5ektkxx5vg4pydqob") == SAMPLE
    assert SAMPLE._replace(undos=12).code == "golf-replay-aaieh46qhiavhmlgwqm2g27ov773sh4byhba"
    assert Replay.find_in("golf-replay-aaieh46qhiavhmlgwqm2g27ov773sh4byhba").undos == 12


@pytest.mark.parametrize(
    "sent",
    [
        "Beat this: {}. It was hard",
        "“{}”",
        "`{}`, see above",
        "{} and 2 more words",
        "{upper}",
        "My game - replay - {}",
        "Golf - replay - see below\n{}",
        "{dashes}",
        "On Monday you wrote:\r\n> {wrapped}\r\n> Good luck",
    ],
)
def test_a_code_survives_chat_and_mail(sent):
    code = SAMPLE.code
    wrapped = "\r\n> > ".join(textwrap.wrap(code, 9))
    text = sent.format(
        code, upper=code.upper(), dashes=code.replace("-", "\u2011"), wrapped=wrapped
    )
    assert Replay.find_in(text) == SAMPLE


def test_a_cut_or_changed_code_is_refused_and_never_read_as_another_game():
    code = SAMPLE.code
    for end in range(len("golf-replay-"), len(code)):
        with pytest.raises(PhrasedError, match="cut off"):
            Replay.find_in(code[:end])
    changed = [code[:at] + new + code[at + 1 :] for at in range(len(code) - 1) for new in "az7"]
    changed += [code[:at] + code[at + 1 :] + " thanks" for at in range(len(code))]
    changed += [code.replace("golf", other) for other in ("golf-wrap", "tri-peaks")]
    for text in set(changed) - {code}:
        with pytest.raises(PhrasedError, match="replay code"):
            Replay.find_in(text)


@given(st.binary(max_size=60))
def test_made_up_digits_are_refused_or_are_a_real_game(payload):
    numbered = (int.from_bytes(payload) * 64 + 1).to_bytes(len(payload) + 1)
    try:
        game = Replay.find_in(envelope.sealed(GOLF, numbered)).game
    except PhrasedError:
        return
    assert game == Game.from_moves(game.start, game.moves)


def test_no_code_gives_a_daily_other_rules():
    with pytest.raises(PhrasedError, match="damaged"):
        Replay.find_in("golf-wrap-replay-aach2qqmqybnfiwr")
    assert daily_deal(GOLF.with_variant("wrap"), date(2030, 1, 1)).rules == GOLF


def test_a_message_past_the_limit_is_refused():
    with pytest.raises(PhrasedError, match="over 64 KiB"):
        Replay.find_in(SAMPLE.code + " " * envelope.LONGEST_MESSAGE)


@pytest.mark.parametrize(
    ("other", "shared"),
    [("5H 6S 5D 4C 3C", 5), ("5D 6S 5H 4C 3C", 5), ("5D 6S 5H 4D", 3), ("5H 4C", 1), ("5H", 1)],
)
def test_two_games_part_where_their_tables_do_for_good(other, shared):
    start = board("5H / 6S / 5D / 3C 4C / 4D / KD", "4S")
    games = [Game.from_moves(start, moves(line)) for line in ("5H 6S 5D 4C 3C", other)]
    assert [each.played for each in parted_at(*games)] == [shared, shared]


def test_the_command_works_the_result_out_from_the_moves(capsys):
    assert main(["replay", SAMPLE._replace(finished=True).code, "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == {
        "game": "golf",
        "board": write_board(SAMPLE.game.start),
        "moves": list(map(str, SAMPLE.game.moves)),
        "won": False,
        "score": SAMPLE.game.position.score,
        "seconds": 83,
        "hints": 2,
        "undos": None,
    }
    for command in ("replay", "play"):
        assert main([command, SAMPLE.code[:-3]]) == 2
        assert "cut off" in capsys.readouterr().err


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_code_is_found_in_a_file_and_on_standard_input(encoding, tmp_path, monkeypatch, capsys):
    data = f"Zoë’s game:\r\n{SAMPLE.code}\r\n".encode(encoding)
    (file := tmp_path / "message.txt").write_bytes(data)
    monkeypatch.setattr(play, "open_window", lambda request: request.replay)
    assert main(["play", str(file)]) == SAMPLE.code
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(data)))
    assert main(["replay", "-", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["seconds"] == 83


def test_wrap_is_an_option_of_the_commands(capsys, tmp_path):
    assert main(["deal", "--game", "golf", "--number", "7", "--wrap", "--json"]) == 0
    dealt = json.loads(capsys.readouterr().out)
    assert (dealt["code"], "Wrap: yes" in dealt["board"]) == ("golf-wrap-random-7", True)
    (file := tmp_path / "board.txt").write_text("Talon:\nFoundations: KS\nAD\n" + "-\n" * 6)
    for flags in ([], ["--wrap"]):
        main(["solve", str(file), "--json", *flags])
        assert json.loads(capsys.readouterr().out)["winnable"] == bool(flags)
    assert main(["deal", "--game", "golf", "--daily", "--wrap"]) == 2
    assert main(["deal", "--game", "black-hole", "--wrap"]) == 2
