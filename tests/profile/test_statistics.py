from dataclasses import replace
from datetime import date
from functools import partial
from unittest.mock import Mock

import pytest

from aiar_desktop import solve
from aiar_desktop.daily.days import ONE_DAY, today
from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.game import Game
from aiar_desktop.games import RULES
from aiar_desktop.games.one_pile.coach.reasons import Why
from aiar_desktop.games.one_pile.rules import ALL_IN_A_ROW, GOLF, TRI_PEAKS
from aiar_desktop.levels.deal_code import DealCode
from aiar_desktop.levels.level import Level
from aiar_desktop.profile.origin import Daily, Imported
from aiar_desktop.profile.puzzles import numbered_puzzle
from aiar_desktop.profile.record import Outcome, Record
from aiar_desktop.profile.statistics import appraisal, figures, trend
from aiar_desktop.profile.statistics.achievements import standings
from aiar_desktop.profile.statistics.dailies import Medal, Trophy, daily_standing, trophies
from aiar_desktop.profile.statistics.queries import Scope
from aiar_desktop.profile.statistics.report import report_on
from aiar_desktop.puzzles.catalogue import puzzle
from aiar_desktop.solver.answers import Outlook, Solution
from tests.support.boards import board, moves
from tests.support.records import appraise, entries, level_figures, record


def played(archive, records):
    for order, each in enumerate(records, 1):
        archive.save(replace(each, ended=each.ended and 1e9 + order))
    appraise(archive)


def figures_of(archive, records, rules=ALL_IN_A_ROW, level="easy"):
    played(archive, records)
    return level_figures(archive, rules, level)


def badge(archive, title):
    found = archive.games_file.read(standings)
    return next(each for each in found if str(each.achievement.title) == title)


def report(archive, game):
    return archive.games_file.read(lambda games: report_on(games, game))


def test_the_figures_follow_from_the_records(archive):
    games = [
        record(seconds=90),
        record(seconds=30, hints=1),
        record(seconds=50, undos=2),
        record(False),
        record(seconds=70),
        record(False, outcome=Outcome.PLAYING, ended=None),
    ]
    easy = figures_of(archive, games)
    assert (easy.totals.played, easy.totals.won, easy.totals.win_rate) == (5, 4, 0.8)
    assert (easy.totals.unhinted_wins, easy.totals.stars) == (3, 3 + 1 + 2 + 3)
    assert (easy.totals.clean_wins, easy.streak, easy.best_streak) == (2, 1, 3)
    assert (easy.best_seconds, easy.median_seconds, easy.totals.cards_left) == (50, 60, 47)
    form = archive.games_file.read(
        lambda games: trend.form(trend.results(games, Scope(), trend.Measure.STARS))
    )
    expected = [(1, 3, 1), (2, 2, 2), (3, 2, 3), (4, 1.5, 4), (5, 1.8, 5)]
    assert [(point.moment - 1e9, point.mean, point.games) for point in form] == expected
    spread = archive.games_file.read(lambda games: figures.spread(games, ALL_IN_A_ROW, None))
    assert spread == {0: 4, 47: 1}


def test_no_figure_mixes_games_levels_imported_boards_or_puzzles(archive):
    games = [
        record(seconds=90),
        record(seconds=1, origin=Imported()),
        record(seconds=2, rules=GOLF),
        record(seconds=300, level=Level.HARD),
        numbered_puzzle(1).given_up(),
    ]
    played(archive, games)
    levels = ("easy", "hard", "imported")
    best = {each: level_figures(archive, ALL_IN_A_ROW, each).best_seconds for each in levels}
    assert best == {"easy": 90, "hard": 300, "imported": 1}
    assert len(entries(archive)) == 4
    one, every = (level_figures(archive, each).totals for each in (ALL_IN_A_ROW, None))
    assert (one.won, one.seconds, every.won, every.seconds) == (2, 390, 3, 392)


def test_a_hopeless_deal_lowers_no_win_rate_and_marked_games_leave_a_streak_alone(archive):
    codes = (DealCode(ALL_IN_A_ROW, Level.RANDOM, number) for number in range(1, 20))
    by_verdict = {solve(each.deal()).winnable: each for each in codes}
    start, number = (code := by_verdict[False]).deal(), by_verdict[True].number
    hopeless = Record(Game.from_moves(start, start.legal_moves[:1]), code).given_up()
    won = [record(level=Level.RANDOM, number=number) for _ in range(2)]
    again = [record(each, level=Level.RANDOM, number=number, repeat=True) for each in (True, False)]
    random = figures_of(archive, [won[0], hopeless, *again, won[1]], level="random")
    assert (random.totals.played, random.totals.unwinnable, random.totals.win_rate) == (5, 1, 0.75)
    assert (random.streak, random.best_streak) == (2, 2)


def test_a_lost_game_is_credited_with_its_furthest_point_and_its_reason(archive):
    far = Game.from_moves(board("9C 8D 7H 6S / 7C 6D / 5H", "4S"), moves("5H 6S 7H 8D 9C"))
    lost = Record(far.at(0)).moved(far, False).moved(far.at(1).play(*moves("6D")), True).given_up()
    assert figures_of(archive, [lost], level="imported").totals.cards_left == 2
    [exported] = entries(archive)
    assert (exported["cards_left"], exported["fewest_left"]) == (5, 2)
    losses = archive.games_file.read(lambda games: figures.mistakes(games, Scope(level="imported")))
    assert losses == ({4: 1}, {("all-in-a-row", Why.BURIED): 1})


def test_golf_has_scores_and_their_distance_from_the_best(archive):
    games = [record(rules=GOLF), record(False, rules=GOLF)]
    best, low = (each.game.position.score for each in games)
    easy = figures_of(archive, games, GOLF).totals
    assert (easy.played, easy.best_score, easy.score) == (2, best, best + low)
    assert (easy.shortfall, easy.measured) == (best - low, 2)
    stretches = " ".join(map(str, games[0].game.moves)).split("draw")
    assert easy.longest_run == max(len(each.split()) for each in stretches)


def test_past_games_earn_achievements_and_a_win_says_what_is_new(archive):
    figures_of(archive, [record(seconds=200, undos=1) for _ in range(4)])
    earned = [str(s.achievement.title) for s in archive.games_file.read(standings) if s.earned]
    assert earned == ["First win", "Nothing to spare"]
    archive.save(latest := record(seconds=100))
    assert list(map(str, report(archive, latest).highlights)) == [
        "Your best time on this level",
        "5 wins in a row",
    ]
    assert report(archive, latest).stars == 3
    titles = [str(each.title) for each in report(archive, latest).rewards]
    assert titles == ["Straight through", "Five in a row"]
    archive.save(hinted := record(seconds=50, hints=9))
    assert list(map(str, report(archive, hinted).highlights)) == ["6 wins in a row"]


def test_a_variant_has_figures_streaks_and_records_of_its_own(archive):
    wrapping = GOLF.with_variant("wrap")
    games = [
        record(rules=GOLF, seconds=80),
        record(False, wrapping),
        record(rules=GOLF, seconds=90),
    ]
    usual = figures_of(archive, games, GOLF)
    archive.save(first := record(rules=wrapping, seconds=200))
    assert "Your first win on this level" in map(str, report(archive, first).highlights)
    varied = figures_of(archive, [], wrapping)
    assert (usual.totals.played, usual.streak, usual.best_seconds) == (2, 2, 80)
    assert (varied.totals.played, varied.streak, varied.best_seconds) == (2, 1, 200)


def test_a_variant_that_comes_with_the_level_is_not_kept_apart(archive):
    games = [record(rules=TRI_PEAKS, level=level) for level in (Level.MEDIUM, Level.EASY)]
    assert [each.rules.variant for each in games] == ["", "wrap"]
    assert figures_of(archive, games, TRI_PEAKS, None).streak == 2
    assert "2 wins in a row" in map(str, report(archive, games[-1]).highlights)
    assert level_figures(archive, TRI_PEAKS.with_variant("wrap")).totals.played == 0


def test_a_deal_on_which_the_solver_gave_up_is_not_taken_for_unwinnable(archive, monkeypatch):
    games = [record(), record(False)]
    solver = Mock(solve=Mock(return_value=Solution(Outlook.NOT_KNOWN, ())))
    monkeypatch.setattr(appraisal, "solver_for", lambda start: solver)
    easy = figures_of(archive, games)
    assert (easy.totals.unwinnable, easy.totals.win_rate, easy.streak) == (0, 0.5, 0)


def test_a_hinted_win_is_no_time_to_beat(archive):
    figures_of(archive, [record(seconds=10, hints=1), record(seconds=200)])
    archive.save(latest := record(seconds=100))
    assert "Your best time on this level" in map(str, report(archive, latest).highlights)


def test_winning_the_four_released_games_still_makes_an_all_rounder(archive):
    figures_of(archive, [record(rules=rules) for rules in list(RULES.values())[:4]])
    by_title = {str(each.achievement.title): each for each in archive.games_file.read(standings)}
    assert by_title["All-rounder"].earned == 1e9 + 4
    assert (by_title["Grand tour"].done, by_title["Grand tour"].earned) == (4, None)


def test_a_trophy_comes_once_with_the_result_that_earns_it(archive):
    february, won = date(2027, 2, 1), {}
    for day in range(1, 29):
        for rules in (GOLF, ALL_IN_A_ROW):
            archive.save(
                game := record(False, rules, origin=Daily(february.replace(day=day), True))
            )
            for each in report(archive, game).rewards:
                won[day, rules] = each
    assert won == {
        (10, GOLF): Trophy(february, Medal.BRONZE),
        (20, GOLF): Trophy(february, Medal.SILVER),
        (28, GOLF): Trophy(february, Medal.GOLD),
    }
    march = date(2027, 3, 1)
    assert trophies(march.replace(day=day) for day in range(1, 31)) == [(march, Medal.SILVER)]


def test_luck_alone_is_seldom_called_getting_better():
    dice = Dice("luck")

    def times_better(before, after):
        chances = [before] * 20 + [after] * 20
        runs = ([(0, int(dice.fraction() < each)) for each in chances] for _ in range(1000))
        return sum(each.is_clear and each.latest > each.before for each in map(trend.change, runs))

    assert times_better(0.5, 0.5) < 70
    assert times_better(0.3, 0.8) > 900
    assert trend.change([(0, 0), (0, 0), (0, 3), (0, 3)]) == (2, 3, 0, False)
    assert not trend.change([(0, 1)] * 10).is_clear


def test_a_streak_on_all_levels_runs_across_them_and_ends_with_a_loss_on_any(archive):
    wins = [record(), record(), record(level=Level.MEDIUM), record()]
    assert figures_of(archive, wins, level=None)[1:3] == (4, 4)
    assert badge(archive, "Five in a row").done == 4
    archive.save(record(False, level=Level.HARD))
    assert level_figures(archive, ALL_IN_A_ROW)[1:3] == (0, 4)
    assert badge(archive, "Five in a row").done == 0


def test_five_in_a_row_on_one_level_stays_earned_despite_losses_on_another(archive):
    played(
        archive,
        [record(), record(), record(False, level=Level.MEDIUM), *(record() for _ in range(4))],
    )
    assert badge(archive, "Five in a row").earned == 1e9 + 6


def test_a_daily_that_earns_a_medal_is_no_loss(archive):
    won = record(rules=GOLF)

    def daily(day, left):
        reached = next(at for at, each in enumerate(won.game.positions) if each.cards_left == left)
        begun = Record(won.game.at(0), Daily(date(2026, 1, day), ranked=True))
        return begun.moved(won.game.at(reached), False).given_up()

    found = figures_of(archive, [won, silver := daily(1, 3)], GOLF, None)
    assert Medal.SILVER in report(archive, silver).rewards
    assert (found.totals.played, found.totals.win_rate, found.streak) == (2, 1, 1)
    archive.save(daily(2, 30))
    assert level_figures(archive, GOLF).totals.win_rate == 0.5


def test_a_pasted_board_raises_no_win_rate(archive):
    found = figures_of(archive, [record(False), record(origin=Imported())], level=None)
    assert (found.totals.win_rate, found.totals.stars) == (0, 0)


@pytest.mark.parametrize("rules", [ALL_IN_A_ROW, GOLF], ids=lambda rules: rules.name)
def test_the_best_possible_result_without_hints_leaves_nothing_to_spare(archive, rules):
    played(archive, [record(rules=rules, hints=1)])
    assert not badge(archive, "Nothing to spare").earned
    played(archive, [record(rules=rules, undos=3)])
    assert badge(archive, "Nothing to spare").earned


def test_mistakes_that_were_taken_back_count_and_lower_the_accuracy_of_a_win(archive):
    won = record(level=Level.MEDIUM)
    fatal = [
        (*won.game.line[:at], move)
        for at, position in enumerate(won.game.positions[20:], 20)
        for move in position.legal_moves
        if not solve(position.play(move)).wins
    ][:5]
    played(archive, [won, replace(won, id="again", detours=(*fatal, fatal[0]), undos=6)])
    by_move, by_kind = archive.games_file.read(lambda games: figures.mistakes(games, Scope()))
    assert (sorted(by_move.elements()), by_kind.total()) == (list(map(len, fatal)), 5)
    read = partial(trend.results, scope=Scope(), measure=trend.Measure.ACCURACY)
    (_, clean), (_, sloppy) = archive.games_file.read(read)
    assert 100 == clean > sloppy > 0


def test_puzzles_have_a_streak_and_badges_of_their_own(archive):
    reports = []
    for number, solved in enumerate([True, False, *[True] * 6], 1):
        tried = numbered_puzzle(number)
        line = Game.from_moves(tried.game.start, puzzle(number).line if solved else ())
        archive.save(tried := tried.moved(line, False).given_up())
        reports.append(report(archive, tried))
    assert [each.puzzle_streak for each in reports] == [1, 0, 1, 2, 3, 4, 5, 6]
    earned = {at: str(each.title) for at, one in enumerate(reports) for each in one.rewards}
    assert earned == {6: "On a roll"}


def test_the_daily_streak_survives_a_journey_to_where_it_is_still_yesterday(archive):
    archive.save(record(origin=Daily(today() + ONE_DAY, ranked=True)))
    assert daily_standing(archive.games_file).streak == 1
