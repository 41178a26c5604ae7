"""Saved games for tests."""

from contextlib import closing, contextmanager
from dataclasses import replace
from functools import cache

from aiar_desktop import solve
from aiar_desktop.engine.game import Game
from aiar_desktop.games.one_pile.rules import ALL_IN_A_ROW
from aiar_desktop.levels.deal_code import DealCode
from aiar_desktop.levels.level import Level
from aiar_desktop.profile.exchange import transfer, writing
from aiar_desktop.profile.record import Record
from aiar_desktop.profile.statistics.appraisal import appraisals
from aiar_desktop.profile.statistics.figures import figures
from aiar_desktop.profile.statistics.queries import Scope
from aiar_desktop.profile.store.archive import Archive
from aiar_desktop.profile.store.games_file import GamesFile


@cache
def best_game(code):
    return Game.from_moves(code.deal(), solve(code.deal()).moves)


def record(won=True, rules=ALL_IN_A_ROW, number=1, level=Level.EASY, **fields):
    """Won, or given up after five moves."""
    code = DealCode(rules, level, number)
    game = best_game(code) if won else best_game(code).at(5)
    return replace(Record(game.at(0), code).moved(game, took_back=False).given_up(), **fields)


@contextmanager
def opened(folders):
    with closing(GamesFile(folders)) as games_file:
        yield Archive(games_file)


def entries(archive):
    return archive.games_file.read(lambda games: list(writing.entries(games)))


def exported(archive, path, write=writing.write_json):
    with closing(archive.games_file.reader()()) as games:
        transfer.export(games, path, write, no_progress)
    return path


def imported(archive, path):
    return transfer.merge(archive.games_file.folders, path, no_progress)


def no_progress(done, total):
    pass


def appraise(archive, with_odds=False):
    while rows := archive.unappraised():
        for finding in appraisals(rows, with_odds):
            archive.appraise(finding._asdict())


def level_figures(archive, rules, level=None):
    scope = Scope.of(rules, level)
    return archive.games_file.read(lambda games: figures(games, [scope], scope))[scope]
