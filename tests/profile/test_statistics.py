import csv
import io
import json

import pytest

from aiar_desktop import Solution, read_board
from aiar_desktop.engine.games import GOLF
from aiar_desktop.engine.phrases import PhrasedError
from aiar_desktop.levels.level import Level
from aiar_desktop.profile import exchange
from aiar_desktop.profile.folders import Folders
from aiar_desktop.profile.origin import Imported
from aiar_desktop.profile.record import Outcome
from aiar_desktop.profile.statistics import Scope, summarise
from tests.support.records import entries, opened, record


@pytest.fixture
def archive(folders):
    with opened(folders) as result:
        yield result


def summary_of(archive, records, **scope):
    for order, each in enumerate(records, 1):
        archive.save("slot", type(each)(**vars(each) | {"ended": each.ended and 1e9 + order}))
    return archive.games_file.read(lambda games: summarise(games, Scope(**scope)))


def test_the_figures_follow_from_the_records(archive):
    games = [
        record(seconds=90),
        record(seconds=30, hints=1),
        record(seconds=50, undos=2),
        record(False),
        record(seconds=70),
    ]
    summary = summary_of(archive, [*games, record(False, outcome=Outcome.PLAYING, ended=None)])
    assert (summary.played, summary.won, summary.lost, summary.win_rate) == (6, 4, 1, 0.8)
    assert (summary.clean_wins, summary.streak, summary.best_streak) == (2, 1, 3)
    assert (summary.best_seconds, summary.median_seconds) == (30, 60)
    assert [point.moment - 1e9 for point in summary.form] == [1, 2, 3, 4, 5]
    assert summary.mean_cards_left == 47 / 5
    assert [(point.won, point.games) for point in summary.form] == [
        (1, 1),
        (2, 2),
        (3, 3),
        (3, 4),
        (4, 5),
    ]
    assert summary.cards_left == {0: 4, 47: 1}


def test_marked_games_neither_extend_nor_break_a_streak(archive):
    hopeless = record(False, level=Level.RANDOM, number=4)
    archive.save("slot", hopeless)
    archive.appraise(hopeless.id, Solution(False, ()))
    marked = [
        hopeless,
        record(repeat=True),
        record(False, repeat=True),
        record(origin=Imported()),
        record(False, origin=Imported()),
    ]
    summary = summary_of(archive, [record(), *marked, record()])
    assert (summary.played, summary.streak, summary.best_streak) == (7, 2, 2)


def test_an_imported_fragment_sets_no_record_among_real_games(archive):
    games = [record(seconds=90), record(seconds=1, origin=Imported())]
    assert summary_of(archive, games).best_seconds == 90
    assert summary_of(archive, games, level="imported").best_seconds == 1


def test_golf_has_scores_and_their_distance_from_the_best(archive):
    games = [record(rules=GOLF), record(False, rules=GOLF)]
    best, low = (each.game.position.score for each in games)
    for each in games:
        archive.save("slot", each)
        archive.appraise(each.id, Solution(True, (), best))
    summary = summary_of(archive, [*games, record()], game="golf", level="easy")
    assert (summary.played, summary.scores.best, summary.scores.mean) == (2, best, (best + low) / 2)
    assert summary.scores.shortfall == (best - low) / 2


def exported(archive, write=exchange.write_json):
    file = io.StringIO()
    write(entries(archive), file)
    return file.getvalue()


def test_a_history_moves_to_a_new_computer_without_duplicates(archive, tmp_path):
    summary_of(
        archive, [record(seconds=12.5), record(False, rules=GOLF), record(origin=Imported())]
    )
    data = exported(archive).replace("\n", "\r\n").encode("utf-8-sig")
    with opened(Folders.under(tmp_path / "new")) as new:
        assert new.merge(exchange.read_json(data)) == 3
        assert new.merge(exchange.read_json(data)) == 0
        assert entries(new) == entries(archive)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"moves": ["KH", "KS"]}, "game 1: move"),
        ({"outcome": "lost"}, "'outcome' has an impossible value"),
        ({"seconds": float("nan")}, "'seconds'"),
        ({"seconds": "N/A"}, "'seconds'"),
        ({"hints": 10**30}, "'hints'"),
        ({"id": "=cmd()"}, "'id'"),
        ({"started": "0001-01-01"}, "'started'"),
        ({"board": 7}, "game 1"),
        ({"level": "brutal"}, "game 1"),
    ],
)
def test_an_impossible_game_stops_the_import(archive, change, cause):
    archive.save("slot", record())
    export = json.loads(exported(archive))
    export["games"][0] |= change
    with pytest.raises(PhrasedError, match=cause):
        list(exchange.read_json(json.dumps(export).encode()))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b'{\n"format', "line 2: not valid JSON"),
        (b"[]", "not a history"),
        (b'{"format": "all-in-a-row-history", "version": 2, "games": []}', "newer version"),
    ],
)
def test_other_files_are_refused_with_their_cause(data, cause):
    with pytest.raises(PhrasedError, match=cause):
        list(exchange.read_json(data))


def test_text_stays_text_in_a_spreadsheet(archive):
    summary_of(archive, [record(id="=1+1"), record(id="123e45")])
    rows = list(csv.DictReader(io.StringIO(exported(archive, exchange.write_csv))))
    assert [row["id"] for row in rows] == ["'=1+1", "'123e45"]
    assert read_board(rows[0]["board"]) == record().game.start
