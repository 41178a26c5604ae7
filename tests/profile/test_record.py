from dataclasses import fields, replace

from aiar_desktop.engine.cards import move_from_text
from aiar_desktop.engine.game import Game
from aiar_desktop.profile.record import Record
from aiar_desktop.profile.store import rows
from tests.support.boards import board, moves
from tests.support.records import entries, exported, imported, record


def at_a_dead_end():
    """Reached after 35 seconds, and stared at until 56."""
    game = Game.from_moves(board("9C 8D 7H 6S / 7C 6D / 5H", "4S"), moves("5H 6S 7H 8D 9C"))
    assert game.position.is_dead_end
    return Record(game.at(0)).timed(35).moved(game, took_back=False).timed(56)


def test_a_game_ended_at_a_dead_end_has_the_time_of_its_last_move_even_after_a_restart(archive):
    archive.save(stuck := at_a_dead_end())
    resumed = archive.find(stuck.id).timed(80)
    assert (resumed.shown_seconds, resumed.given_up().seconds) == (35, 35)


def test_thinking_at_a_dead_end_counts_once_the_player_undoes():
    stuck = at_a_dead_end()
    going_on = stuck.moved(stuck.game.at(1), took_back=True).timed(60)
    assert (going_on.shown_seconds, going_on.given_up().seconds) == (60, 60)


def test_marks_and_challenges_are_saved_and_exported_only_where_there_are_any(archive, other, path):
    plain, line = record(), record().game.line
    marked = record(number=1, mark=(), marked_lines=(line[:3], line[:7]), challenge="a code")
    for each in (plain, marked):
        archive.save(each)
        assert archive.find(each.id) == each
    first, second = entries(archive)
    assert second.keys() - first.keys() == {"mark", "marked_lines", "challenge"}
    imported(other, exported(archive, path))
    arrived = other.find(marked.id)
    assert (arrived.mark, arrived.marked_lines, arrived.challenge) == (
        (),
        marked.marked_lines,
        "a code",
    )


def test_a_mark_that_cannot_be_reached_is_never_handed_to_the_table(archive):
    won = record()
    archive.save(replace(won, mark=won.game.line[:1] * 2))
    assert archive.find(won.id) is None


def test_every_field_of_a_record_has_its_column(archive):
    archive.save(record())
    stored = archive.games_file.read(lambda games: games.execute("SELECT * FROM games").fetchone())
    assert {each.name for each in fields(Record)} - {*stored.keys()} == {"practice"}


def test_a_move_may_name_two_cards_or_a_place():
    line = tuple(map(move_from_text, ["9C-4C", "7H-f2", "draw", "AS"]))
    assert rows.moves_of(rows.words(line)) == line
