from dataclasses import replace
from datetime import date
from unittest.mock import Mock

from aiar_desktop import solve
from aiar_desktop.engine.dice import Dice
from aiar_desktop.engine.game import Game
from aiar_desktop.games import RULES
from aiar_desktop.games.one_pile.coach.reasons import Why
from aiar_desktop.games.one_pile.rules import ALL_IN_A_ROW, GOLF
from aiar_desktop.levels.deal_code import DealCode
from aiar_desktop.levels.level import Level
from aiar_desktop.profile.origin import Daily, Imported
from aiar_desktop.profile.puzzles import numbered_puzzle
from aiar_desktop.profile.record import Outcome, Record
from aiar_desktop.profile.settings import Settings
from aiar_desktop.profile.statistics import appraisal, figures, queries, trend
from aiar_desktop.profile.statistics.achievements import standings
from aiar_desktop.profile.statistics.dailies import Medal, Trophy, trophies
from aiar_desktop.profile.statistics.queries import Scope
from aiar_desktop.profile.statistics.report import report_on
from aiar_desktop.solver.answers import Outlook, Solution
from tests.support.boards import board, moves
from tests.support.records import appraise, entries, record


def figures_of(archive, records, rules=ALL_IN_A_ROW):
    for order, each in enumerate(records, 1):
        archive.save(replace(each, ended=each.ended and 1e9 + order))
    appraise(archive)
    return archive.games_file.read(lambda games: figures.figures_by_level(games, rules))


def report(archive, game):
    return report_on(archive.games_file, game, Settings(), None)[0]


def test_the_figures_follow_from_the_records(archive):
    games = [
        record(seconds=90),
        record(seconds=30, hints=1),
        record(seconds=50, undos=2),
        record(False),
        record(seconds=70),
        record(False, outcome=Outcome.PLAYING, ended=None),
    ]
    easy = figures_of(archive, games)["easy"]
    assert (easy.played, easy.won, easy.win_rate) == (5, 4, 0.8)
    assert easy.unhinted_wins == 3
    assert (easy.clean_wins, easy.streak, easy.best_streak) == (2, 1, 3)
    assert (easy.best_seconds, easy.median_seconds, easy.mean_cards_left) == (50, 60, 47 / 5)
    form = archive.games_file.read(
        lambda games: trend.form(queries.decided_results(games, Scope()))
    )
    expected = [(1, 1, 1), (2, 2, 2), (3, 3, 3), (4, 3, 4), (5, 4, 5)]
    assert [(point.moment - 1e9, point.total, point.games) for point in form] == expected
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
    best = {level: each.best_seconds for level, each in figures_of(archive, games).items()}
    assert best == {"easy": 90, "hard": 300, "imported": 1}
    assert len(entries(archive)) == 4


def test_a_hopeless_deal_lowers_no_win_rate_and_marked_games_leave_a_streak_alone(archive):
    codes = (DealCode(ALL_IN_A_ROW, Level.RANDOM, number) for number in range(1, 20))
    by_verdict = {solve(each.deal()).winnable: each for each in codes}
    start, number = (code := by_verdict[False]).deal(), by_verdict[True].number
    hopeless = Record(Game.from_moves(start, start.legal_moves[:1]), code).given_up()
    won = [record(level=Level.RANDOM, number=number) for _ in range(2)]
    again = [record(each, level=Level.RANDOM, number=number, repeat=True) for each in (True, False)]
    random = figures_of(archive, [won[0], hopeless, *again, won[1]])["random"]
    assert (random.played, random.unwinnable, random.win_rate) == (5, 1, 0.75)
    assert (random.streak, random.best_streak) == (2, 2)


def test_a_lost_game_is_credited_with_its_furthest_point_and_its_reason(archive):
    far = Game.from_moves(board("9C 8D 7H 6S / 7C 6D / 5H", "4S"), moves("5H 6S 7H 8D 9C"))
    lost = Record(far.at(0)).moved(far, False).moved(far.at(1).play(*moves("6D")), True).given_up()
    assert figures_of(archive, [lost])["imported"].mean_cards_left == 2
    [exported] = entries(archive)
    assert (exported["cards_left"], exported["fewest_left"]) == (5, 2)
    losses = archive.games_file.read(lambda games: figures.losses(games, Scope()))
    assert losses == ({4: 1}, {Why.BURIED: 1})


def test_golf_has_scores_and_their_distance_from_the_best(archive):
    games = [record(rules=GOLF), record(False, rules=GOLF)]
    best, low = (each.game.position.score for each in games)
    easy = figures_of(archive, games, GOLF)["easy"]
    assert (easy.played, easy.best_score, easy.mean_score) == (2, best, (best + low) / 2)
    assert easy.mean_shortfall == (best - low) / 2


def test_past_games_earn_achievements_and_a_win_says_what_is_new(archive):
    figures_of(archive, [record(seconds=200, undos=1) for _ in range(4)])
    earned = [str(s.achievement.title) for s in archive.games_file.read(standings) if s.earned]
    assert earned == ["First win"]
    archive.save(latest := record(seconds=100))
    assert list(map(str, report(archive, latest).highlights)) == [
        "Your best time on this level",
        "5 wins in a row",
        "No hints, no Undo",
    ]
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
    usual = figures_of(archive, games, GOLF)["easy"]
    archive.save(first := record(rules=wrapping, seconds=200))
    assert "Your first win on this level" in map(str, report(archive, first).highlights)
    varied = figures_of(archive, [], wrapping)["easy"]
    assert (usual.played, usual.streak, usual.best_seconds) == (2, 2, 80)
    assert (varied.played, varied.streak, varied.best_seconds) == (2, 1, 200)


def test_a_deal_on_which_the_solver_gave_up_is_not_taken_for_unwinnable(archive, monkeypatch):
    games = [record(), record(False)]
    solver = Mock(solve=Mock(return_value=Solution(Outlook.NOT_KNOWN, ())))
    monkeypatch.setattr(appraisal, "solver_for", lambda start: solver)
    easy = figures_of(archive, games)["easy"]
    assert (easy.unwinnable, easy.win_rate, easy.streak) == (0, 0.5, 0)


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
        return sum(trend.change(run).is_better for run in runs)

    assert times_better(0.5, 0.5) < 70
    assert times_better(0.3, 0.8) > 900
    assert trend.change([(0, 1)] * 9) is None
    assert not trend.change([(0, 1)] * 10).is_better
