"""Frame intervals in each kind of motion, with sound on, while the solver never rests.

With `--4k` the window fills a screen of 3840x2160 at 200%; with `--4k --scale 1`, at 100%.
"""

import os
from argparse import ArgumentParser
from functools import partial
from itertools import count, pairwise
from math import cos, sin

from aiar_desktop import deal, solve
from aiar_desktop.games import RULES
from aiar_desktop.model.worker import Worker
from aiar_desktop.solver.choose import solver_for
from tests.benchmarks.common import SCREEN, scratch_profile, spread
from tests.benchmarks.in_window import Frames, deal_now, on_a_screen, play, started, wait
from tests.support.x11 import running

GAME = "all-in-a-row"
DROPPED = 25
"""Half as long again as a frame at 60 Hz."""
MOST_MOVES = 60
MOUSE_SECONDS = 0.008


def solve_for_ever(checkpoint):
    for number in count(1):
        start = deal(GAME, number)
        solver_for(start).solve(start, checkpoint)
    yield


def intervals_for(milliseconds, frames):
    frames.times.clear()
    wait(milliseconds)
    return [later - earlier for earlier, later in pairwise(frames.times)]


def dealing(desktop, frames):
    for number in range(1, 41):
        deal_now(desktop, deal(GAME, number))
        yield from intervals_for(640, frames)


def playing(desktop, frames, game):
    """One deal of each game, Accordion's closing gaps among them."""
    deal_now(desktop, start := deal(game, 1, level="hard"))
    line = solve(start).moves[:-1]
    wait(900)
    for move in line[:MOST_MOVES]:
        play(desktop, move)
        yield from intervals_for(200, frames)


def moves_to_their_first_frames(desktop, frames):
    """Not intervals within a motion, but the wait for it to begin."""
    deal_now(desktop, start := deal(GAME, 3, level="hard"))
    for move in solve(start).moves[:-1]:
        wait(300)
        yield frames.until_painted(partial(play, desktop, move))


def winning(desktop, frames):
    for number in range(1, 9):
        deal_now(desktop, start := deal(GAME, number, level="easy"))
        for move in solve(start).moves:
            wait(20)
            play(desktop, move)
        yield from intervals_for(6000, frames)


def dragging(desktop, frames):
    """A real pointer carries a card round the table, reporting as often as a plain mouse."""
    deal_now(desktop, start := deal(GAME, 1))
    wait(900)
    play_screen = desktop.window.play_screen
    card = play_screen.table_scene.cards[start.free_cards[0]].place.rect.center().toPoint()
    card, middle = (
        play_screen.mapToGlobal(card),
        play_screen.mapToGlobal(play_screen.rect().center()),
    )
    ratio = play_screen.devicePixelRatioF()  # xdotool counts in the screen's pixels
    card *= ratio
    words = ["mousemove", card.x(), card.y(), "mousedown", 1]
    for step in range(1000):
        x, y = middle.x() + 400 * cos(step / 40), middle.y() + 180 * sin(step / 40)
        words += ["mousemove", round(x * ratio), round(y * ratio), "sleep", MOUSE_SECONDS]
    with running(["xdotool", *map(str, words)]):
        wait(500)
        assert play_screen.pointer.held
        yield from intervals_for(7000, frames)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--4k", action="store_true", dest="large")
    parser.add_argument("--scale", default="2")
    parser.add_argument("--only", default="", help="the motions whose names hold this word")
    options = parser.parse_args()
    if options.large:
        os.environ["QT_SCALE_FACTOR"] = options.scale
    screen = "3840x2160" if options.large else SCREEN
    with on_a_screen(screen), scratch_profile() as profile, started(profile) as app:
        if options.large:
            app.window.showFullScreen()
            wait(1000)
        painted, solver = Frames(app, cards_only=True), Worker()
        solver.start(solve_for_ever)
        motions = {
            each.__name__: each
            for each in (dealing, moves_to_their_first_frames, winning, dragging)
        }
        motions |= {f"playing {game}": partial(playing, game=game) for game in RULES}
        for name, motion in motions.items():
            if options.only not in name:
                continue
            intervals = list(motion(app, painted))
            dropped = sum(interval > DROPPED for interval in intervals)
            print(f"{name}: {spread(intervals)}, {dropped} over {DROPPED} ms")
        solver.close()
