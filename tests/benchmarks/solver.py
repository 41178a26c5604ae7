"""Solve times beside other programs' and a plain search's, on fresh deals, and in reviews.

With `--peer PATH` it only runs multi-bhs-solver, the form of black-hole-solve that takes many
boards, in turn with our solver.
"""

import argparse
import os
import re
import subprocess
import tempfile
import time
import tracemalloc
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from itertools import pairwise
from math import sqrt
from pathlib import Path
from statistics import fmean, median

from aiar_desktop import deal, read_board, solve, write_board
from aiar_desktop.checkpoint import carry_on
from aiar_desktop.engine.cards import ACE
from aiar_desktop.games import RULES
from aiar_desktop.games.one_pile.rules import PileRules
from aiar_desktop.games.one_pile.solver.chain.memory import Proved
from aiar_desktop.games.one_pile.solver.chain.race import TooLargeError, find_chain
from aiar_desktop.games.one_pile.solver.chain.search import Search
from aiar_desktop.games.one_pile.solver.chain.table import FREE_CARDS, ChainTable
from aiar_desktop.levels.catalogue import newest_edition
from aiar_desktop.levels.level import Level
from aiar_desktop.solver.choose import solver_for
from aiar_desktop.solver.review import judge, verdict_on
from tests.benchmarks.baseline import MOST_TRIED, plain_search
from tests.benchmarks.common import spread, timed
from tests.support.boards import DATA, careless_game, reference

UNTUNED = 1_000_001
"""The search order was tuned on deals 1 to 12,000, so fresh ones start here."""
RUNS = 7
SAMPLE = 20
"""The deals given to the plain search."""
PEER_GAMES = ("all-in-a-row", "golf", "black-hole")
PEER_DEALS = 200


def in_turn_with_the_peer(game, peer, count, level):
    """One process of the peer reads every board, each from a pipe of its own.

    It opens a pipe only when it has finished the board before, and its CPU time is read then.
    """
    edition = newest_edition(RULES[game], Level(level))
    positions = [deal(game, UNTUNED + at, level=level, edition=edition) for at in range(count)]
    ours, readings, verdicts = [], [], []
    with tempfile.TemporaryDirectory() as folder:
        pipes = [Path(folder, str(at)) for at in range(count + 1)]
        for pipe in pipes:
            os.mkfifo(pipe)
        flags = ["--game", game.replace("-", "_"), "--queens-on-kings", "--rank-reach-prune"]
        answers = Path(folder, "answers")
        with subprocess.Popen([peer, *flags, "--quiet", "--output", answers, *pipes]) as process:
            for pipe, position in zip(pipes, [*positions, positions[0]], strict=True):
                with pipe.open("w") as board:
                    began = time.process_time()
                    verdicts.append(solve(position).winnable)
                    ours.append(1000 * (time.process_time() - began))
                    readings.append(cpu_milliseconds(process.pid))
                    board.write(write_board(position))
        said = re.findall("Solved!|Unsolved!", answers.read_text())
    assert [word == "Solved!" for word in said] == verdicts
    print(f"  all {count} verdicts agree")
    compare(ours[:count], [after - before for before, after in pairwise(readings)], "peer")


def cpu_milliseconds(pid):
    return int(Path(f"/proc/{pid}/schedstat").read_text().split()[0]) / 1e6


def compare(ours, peers, name):
    print(f"  ours: {spread(ours)}\n  {name}: {spread(peers)}")
    by_mean, by_median = (average(peers) / average(ours) for average in (fmean, median))
    print(f"  {by_mean:.1f} times as fast by the mean, {by_median:.1f} by the median", flush=True)


def solve_the_reference(game, folder):
    ours, peers = [], []
    for row in reference(game, folder):
        position = read_board(row["board"])
        milliseconds, solution = timed(solve, position)
        assert (solution.winnable, solution.score) == (row["winnable"], row.get("best_score"))
        assert position.replay(solution.moves).is_won == solution.winnable
        if row.get("peer_ms"):
            ours.append(milliseconds)
            peers.append(row["peer_ms"])
    return ours, peers


def against_the_peer(game, folder):
    """A run is over in seconds, and so is at the mercy of the machine: the middle one is shown."""
    runs = [in_a_cold_process(solve_the_reference, game, folder) for _ in range(RUNS)]
    runs.sort(key=lambda run: fmean(run[0]))
    ours, peers = runs[RUNS // 2]
    print(f"  all {len(reference(game, folder))} reference verdicts agree")
    print(f"  our means: {', '.join(f'{fmean(times):.1f}' for times, _ in runs)}")
    compare(ours, peers, "peer, as recorded")


def against_a_plain_search(game):
    ours, plains, positions = [], [], []
    for number in range(UNTUNED, UNTUNED + SAMPLE):
        position = deal(game, number)
        milliseconds, solution = timed(solve, position)
        plain_milliseconds, (winnable, tried) = timed(plain_search, position)
        assert winnable in (None, solution.winnable)
        ours.append(milliseconds)
        plains.append(plain_milliseconds)
        positions.append(tried)
    print(f"  sample, ours: {spread(ours)}\n  plain search: {spread(plains)}")
    print(f"  it tries {fmean(positions):,.0f} a deal, {sum(positions) / sum(plains):.0f} a ms")
    print(f"  it gave up on {positions.count(MOST_TRIED)}")


def on_fresh_deals(game, count):
    times, gaps, wins = [], [], 0
    for number in range(UNTUNED, UNTUNED + count):
        position = deal(game, number)
        if position.rules.wraps_by_level:  # as the peer's published share is
            position = replace(position, rules=position.rules.wrapping(wraps=True))
        marks = [time.perf_counter()]
        solution = solver_for(position).solve(position, lambda: marks.append(time.perf_counter()))  # noqa: B023
        marks.append(time.perf_counter())
        times.append(1000 * (marks[-1] - marks[0]))
        gaps.append(1000 * max(later - earlier for earlier, later in pairwise(marks)))
        assert position.replay(solution.moves).is_won == solution.winnable
        wins += solution.winnable
    share = wins / count
    print(f"  fresh deals: {spread(times)}")
    print(f"  winnable: {share:.1%} ± {1.96 * sqrt(share * (1 - share) / count):.1%}")
    print(f"  longest wait for a chance to cancel, in each deal: {spread(gaps)}")


def at_the_memory_bound():
    """No deal met so far gets there, so the last card is made unplayable."""
    play_on = Search._play_on

    def but_never_win(search, tally, group, tables, queue):
        free = tables[0] & FREE_CARDS
        if free.bit_count() > 1 or not free & search.layout.deepest:
            play_on(search, tally, group, tables, queue)

    Search._play_on = but_never_win
    peaks = []
    for number in range(1, 21):
        columns = [[card.rank - ACE for card in col] for col in deal("black-hole", number).columns]
        tracemalloc.start()
        try:
            find_chain(Proved(ChainTable(columns)), list(map(len, columns)), 0, carry_on)
        except TooLargeError:
            peaks.append(tracemalloc.get_traced_memory()[1] / 1e6)
        tracemalloc.stop()
    print(f"at the memory bound: {min(peaks):.0f} to {max(peaks):.0f} MB in {len(peaks)} deals")


def reviews(game, count):
    """Half are games won, the longest to judge; half leave the best line at some point."""
    verdicts, wholes = [], []
    for number in range(count):
        start = deal(game, UNTUNED + number, level=("random", "hard")[number % 2])
        kept = solve(start).moves[: 99 if number % 4 < 2 else number % 30]
        played = type(rest := careless_game(start.replay(kept), number)).from_moves(
            start, kept + rest.moves
        )
        solver = solver_for(start)
        first, _ = timed(verdict_on, played, solver)
        verdicts.append(first)
        made = list(zip(played.positions, played.moves, strict=False))[::-1]
        wholes.append(first + timed(list, (judge(*each, solver) for each in made))[0])
    print(f"  review, the verdict: {spread(verdicts)}\n  review, every move: {spread(wholes)}")


def in_a_cold_process(work, *arguments):
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:  # spawned, so no cache is inherited
        return pool.submit(work, *arguments).result()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*")
    parser.add_argument("--reference", type=Path, default=DATA, help="a folder like tests/data")
    parser.add_argument("--peer", type=Path, help="the program multi-bhs-solver")
    parser.add_argument("--level", default="random", help="of the deals given to the peer")
    parser.add_argument("--deals", type=int)
    options = parser.parse_args()
    if options.peer:
        for name in options.games or PEER_GAMES:
            print(name, flush=True)
            count = options.deals or PEER_DEALS
            in_a_cold_process(
                in_turn_with_the_peer, name, options.peer.resolve(), count, options.level
            )
        return
    games = options.games or [name for name, rules in RULES.items() if isinstance(rules, PileRules)]
    for name in games:
        print(name, flush=True)
        against_the_peer(name, options.reference)
        if not RULES[name].covers:  # the plain search knows only columns
            in_a_cold_process(against_a_plain_search, name)
        in_a_cold_process(on_fresh_deals, name, options.deals or 10_000)
        in_a_cold_process(reviews, name, 100)
    if "black-hole" in games:
        in_a_cold_process(at_the_memory_bound)


if __name__ == "__main__":
    main()
