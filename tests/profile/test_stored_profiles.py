"""What each release stored opens whole. The expected figures are those that it showed itself."""

import json
import shutil
from functools import partial

import pytest

from aiar_desktop.games import RULES
from aiar_desktop.games.one_pile.rules import ALL_IN_A_ROW, BLACK_HOLE, GOLF, TRI_PEAKS
from aiar_desktop.levels.level import Level
from aiar_desktop.profile.folders import Folders
from aiar_desktop.profile.puzzles import player_rating, results
from aiar_desktop.profile.settings import SettingsFile, Speed
from aiar_desktop.profile.statistics.achievements import standings
from aiar_desktop.profile.statistics.dailies import day_results
from aiar_desktop.profile.statistics.figures import mistakes
from aiar_desktop.profile.statistics.queries import Scope
from aiar_desktop.profile.store.rows import Delivery, words
from tests.support.boards import DATA
from tests.support.records import entries, exported, imported, level_figures, opened


def stored(version, tmp_path):
    return Folders.under(shutil.copytree(DATA / f"profile-{version}", tmp_path / "old"))


def test_a_version_1_profile_opens_whole(tmp_path):
    old = stored(1, tmp_path)
    settings = SettingsFile(old.settings).load()
    assert (settings.speed, settings.game) == (Speed.FAST, "golf")
    assert settings.level_of(GOLF) is Level.RANDOM
    with opened(old) as archive:
        assert [game["outcome"] for game in entries(archive)] == ["won", "lost", "won", "playing"]
        [daily] = day_results(archive.games_file, "").values()
        assert (str(daily.day), daily.won, int(daily.seconds)) == ("2026-12-25", True, 95)
        golf = archive.in_slot("golf")
        assert (golf.game.played, len(golf.game.redo_moves), golf.hints, golf.undos) == (5, 1, 1, 1)
        assert golf.game.start == golf.code.deal()
        assert archive.games_file.notices == []


def test_a_version_2_profile_opens_whole(tmp_path, path):
    old = stored(2, tmp_path)
    settings = SettingsFile(old.settings).load()
    assert (settings.game, settings.four_colours) == ("tri-peaks", True)
    with opened(old) as archive:
        assert_has_the_results_of_version_2(archive)
        [daily] = day_results(archive.games_file, "https://example.org").values()
        assert daily.delivery is Delivery.SENT
        peaks = archive.in_slot("tri-peaks")
        assert (peaks.game.played, len(peaks.game.redo_moves), int(peaks.seconds)) == (8, 1, 21)
        assert (peaks.rules.variant, peaks.game.start) == ("wrap", peaks.code.deal())
        assert (archive.in_slot("golf").game.played, archive.in_slot("puzzle").puzzle.number) == (
            4,
            7,
        )
        now, then = (
            json.loads(each.read_text())
            for each in (exported(archive, path), DATA / "history-2.json")
        )
        for kind in ("games", "puzzles"):
            for new, before in zip(now[kind], then[kind], strict=True):
                assert archive.find(new["id"])
                assert new.pop("variant", "") == ("wrap" if "Wrap: yes" in new["board"] else "")
                assert new.pop("skipped", False) == (kind == "puzzles" and before["repeat"])
                aside = {"seconds": 0} | ({"repeat": False} if kind == "puzzles" else {})
                assert new | aside == before | aside
        assert archive.games_file.notices == []


@pytest.mark.parametrize(("version", "added"), [(1, (3, 0)), (2, (9, 2))])
def test_an_earlier_export_is_imported_whole_and_its_fields_keep_their_meaning(
    archive, version, added
):
    export = DATA / f"history-{version}.json"
    assert imported(archive, export) == (*added, 0, [])
    finished = [
        game for game in json.loads(export.read_text())["games"] if game["outcome"] != "playing"
    ]
    assert [{name: game[name] for name in finished[0]} for game in entries(archive)] == finished


def test_a_version_2_export_gives_the_same_results_as_its_profile(archive):
    imported(archive, DATA / "history-2.json")
    assert_has_the_results_of_version_2(archive)


def test_a_version_3_profile_opens_whole(tmp_path, path):
    old = stored(3, tmp_path)
    settings = SettingsFile(old.settings).load()
    assert (settings.four_colours, settings.level_of(GOLF)) == (True, Level.MEDIUM)
    then = json.loads((DATA / "history-3.json").read_text())
    with opened(old) as archive:
        assert_has_the_results_of_version_3(archive)
        waiting = archive.in_slot("all-in-a-row")
        assert (waiting.game.played, waiting.game.start) == (6, waiting.code.deal())
        assert set(then["games"][-1]["marked_lines"]) <= set(map(words, waiting.detours))
        assert archive.in_slot("puzzle").puzzle.number == 7
        assert level_figures(archive, ALL_IN_A_ROW).totals.stars == 3 + 2 + 2
        kinds = archive.games_file.read(lambda games: mistakes(games, Scope())).by_kind
        assert (kinds.total(), kinds["golf", "never-free"]) == (4, 1)
        now = json.loads(exported(archive, path).read_text())
        aside = dict.fromkeys(("seconds", "mark", "marked_lines", "detours"))
        assert [each | aside for each in now["games"]] == [each | aside for each in then["games"]]
        assert archive.games_file.notices == []


def test_a_version_3_export_gives_the_same_results_as_its_profile(archive):
    assert imported(archive, DATA / "history-3.json") == (13, 4, 0, [])
    assert_has_the_results_of_version_3(archive)


def shown_in(archive, rules):
    levels = {each: level_figures(archive, rules, each) for each in (*Level, "daily", "imported")}
    return {
        level: (each.totals.played, each.totals.won, each.best_streak)
        for level, each in levels.items()
        if each.totals.played
    }


def assert_has_the_results_of_version_3(archive):
    read, shown = archive.games_file.read, partial(shown_in, archive)
    assert shown(ALL_IN_A_ROW) == {"easy": (2, 2, 2), "hard": (1, 0, 0), "medium": (1, 1, 1)}
    assert shown(GOLF) == {"daily": (1, 1, 1), "medium": (1, 0, 0)}
    assert shown(GOLF.with_variant("wrap")) == shown(TRI_PEAKS) == {"easy": (1, 1, 1)}
    assert shown(BLACK_HOLE) == {"easy": (1, 1, 1), "medium": (1, 0, 0)}
    assert shown(RULES["accordion"]) == shown(RULES["heart-to-heart"]) == {"easy": (1, 1, 1)}
    assert shown(RULES["calculation"]) == {"easy": (1, 0, 0)}
    assert (read(player_rating), read(results)) == (560, {1: "solved", 3: "solved", 40: "skipped"})
    earned = [str(each.achievement.title) for each in read(standings) if each.earned]
    assert {"Quick hands", "Nothing to spare", "All-rounder"} <= set(earned)
    [daily] = day_results(archive.games_file, "").values()
    assert (str(daily.day), daily.medal) == ("2026-12-30", "gold")
    *_, answer, marked, _ = json.loads((DATA / "history-3.json").read_text())["games"]
    assert archive.find(answer["id"]).challenge == answer["challenge"]
    assert set(marked["marked_lines"]) <= set(map(words, archive.find(marked["id"]).detours))
    runs = "SELECT longest_run FROM games WHERE longest_run ORDER BY started"
    assert read(lambda games: [run for (run,) in games.execute(runs)]) == [7, 19, 11, 3]


def assert_has_the_results_of_version_2(archive):
    read, shown = archive.games_file.read, partial(shown_in, archive)
    assert shown(ALL_IN_A_ROW) == {"easy": (2, 2, 1)}
    assert shown(GOLF) == {"daily": (1, 1, 1), "random": (1, 0, 0)}
    assert shown(BLACK_HOLE) == {"easy": (1, 1, 1), "hard": (1, 0, 0)}
    assert shown(TRI_PEAKS) == {"easy": (1, 1, 1), "medium": (1, 0, 0)}
    assert shown(TRI_PEAKS.with_variant("wrap")) == {"imported": (1, 1, 0)}
    assert read(player_rating) == 665
    assert [each.done for each in read(standings)][:12] == [1, 1, 1, 0, 0, 1, 1, 1, 4, 1, 4, 4]
