from dataclasses import fields, replace
from datetime import date

from aiar_desktop.engine.cards import move_from_text
from aiar_desktop.engine.game import Game
from aiar_desktop.profile.origin import Daily, Imported
from aiar_desktop.profile.record import Record
from aiar_desktop.profile.replaying import replay_of
from aiar_desktop.profile.store import rows
from tests.support.boards import board, moves
from tests.support.records import exported, imported, record


def at_a_dead_end():
    """Reached after 35 seconds, and stared at until 56."""
    game = Game.from_moves(board("9C 8D 7H 6S / 7C 6D / 5H", "4S"), moves("5H 6S 7H 8D 9C"))
    assert game.position.is_dead_end
    return Record(game.at(0)).timed(35).moved(game, took_back=False).timed(56)


def test_a_game_ended_at_a_dead_end_has_the_time_of_its_last_move_even_after_a_restart(archive):
    archive.save(stuck := at_a_dead_end())
    resumed = archive.find(stuck.id).timed(80)
    assert (resumed.result_seconds, resumed.given_up().seconds) == (35, 35)


def test_thinking_at_a_dead_end_counts_once_the_player_undoes():
    stuck = at_a_dead_end()
    going_on = stuck.moved(stuck.game.at(1), took_back=True).timed(60)
    assert (going_on.result_seconds, going_on.given_up().seconds) == (60, 60)


def test_a_challenge_is_saved_and_exported(archive, other, path):
    answer = record(number=1, challenge="a code")
    for each in (record(), answer):
        archive.save(each)
        assert archive.find(each.id) == each
    imported(other, exported(archive, path))
    assert other.find(answer.id).challenge == "a code"


def tried(*lines, origin=None):
    start = board("9C 8D 7H 6S / 7C 6D / 5H", "4S")
    played = Record(Game((start,)), origin or Imported())
    for line in lines:
        played = played.moved(Game.from_moves(start, moves(line)), took_back=True)
    return played


def test_a_result_is_the_furthest_try_and_its_code_holds_that():
    far = "5H 6S 7H 8D 9C"
    left_for_another, restarted = tried(far, "5H 6D"), tried(far)
    restarted = restarted.moved(restarted.game.restart(), took_back=True)
    for ended in (left_for_another.given_up(), restarted.given_up()):
        assert ended.result.moves == replay_of(ended).game.moves == moves(far)


def test_a_ranked_result_is_the_moves_kept():
    ranked = tried("5H 6S 7H 8D 9C", "5H 6D", origin=Daily(date(2026, 12, 1), ranked=True))
    assert ranked.given_up().result.moves == moves("5H 6D")


def test_practice_changes_no_result():
    lost = tried("5H 6S").given_up()
    won = Game.from_moves(lost.game.start, moves("5H 6S 7H 6D 7C 8D 9C"))
    assert lost.moved(won, took_back=False).result == lost.result


def test_the_furthest_try_outlasts_any_number_of_others(monkeypatch):
    monkeypatch.setattr("aiar_desktop.profile.record._MOST_DETOURS", 2)
    played = tried("5H 6S 7H 8D 9C", "5H 6D", "5H 6S", "5H 6D 7C", "5H")
    assert (len(played.detours), played.result.played) == (2, 5)


def test_a_damaged_try_is_passed_over():
    played = tried("5H 6S 7H", "5H 6D")
    assert replace(played, detours=(*played.detours, moves("9C"))).result.played == 3


def test_every_field_of_a_record_has_its_column(archive):
    archive.save(record())
    stored = archive.games_file.read(lambda games: games.execute("SELECT * FROM games").fetchone())
    assert {each.name for each in fields(Record)} - {*stored.keys()} == {"practice"}


def test_a_move_may_name_two_cards_or_a_place():
    line = tuple(map(move_from_text, ["9C-4C", "7H-f2", "draw", "AS"]))
    assert rows.moves_of(rows.words(line)) == line
