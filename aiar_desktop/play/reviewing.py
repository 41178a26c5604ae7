"""Commands of a review.

A fair review weighs each move by the odds, on what could be seen. A review with hindsight asks the
solver which move lost. They share all else: the summary, the steps, the moves tried, and the way
in and out.
"""

from collections.abc import Iterator
from dataclasses import replace

from aiar_desktop.engine.cards import DRAW, Move
from aiar_desktop.engine.game import Game
from aiar_desktop.engine.position import Position
from aiar_desktop.odds.choose import has_odds
from aiar_desktop.play import moments
from aiar_desktop.play.consent import before_showing, count_hint, count_shown, with_consent
from aiar_desktop.play.modes import Playing, Reviewing, SideLine, SideLineKind
from aiar_desktop.play.questions import BestLine, HowFar, Question, WhatOdds
from aiar_desktop.play.state import PlayState
from aiar_desktop.play.transition import Event, Transition
from aiar_desktop.profile.record import Record, games_along


def awaited(state: PlayState, review: Reviewing) -> Iterator[Question[object]]:
    if review.is_fair:
        yield WhatOdds(state.position)
        return
    yield moments.verdict_question(review.judged_line)
    yield moments.step_questions(review.line)[review.line.played]
    yield BestLine(_last_chance(state, review).position)


def ahead(state: PlayState, review: Reviewing) -> Iterator[Question[object]]:
    if review.is_fair:
        yield from map(WhatOdds, review.line.positions)
        yield from (WhatOdds(each.position) for each in moments.weighed_choices(review))
        yield moments.verdict_question(review.judged_line)
        yield BestLine(_last_chance(state, review).position)
    else:
        # The late positions are quick, and what they prove speeds the rest.
        yield from reversed(moments.step_questions(review.line))
    yield moments.choices_question(review)
    if loss := moments.loss_in(state):
        yield HowFar(loss.lost)


def review_game(state: PlayState) -> Transition | None:
    if not (state.at_play and state.game.line and state.record.terms.counts):
        return None
    return with_consent(state, state.record, lambda later: begin(later, later.record), warn=True)


def begin(state: PlayState, record: Record, hindsight: bool = False) -> Transition:
    line = record.game
    if record.id == state.record.id:
        # Its cards are about to be seen, so it cannot stay paused.
        state = replace(state, record=replace(state.record, paused=False))
        record, line = state.record, state.record.on_table
    undone = _undone_moves(record) if line == record.game else ()
    mode = Reviewing(
        record,
        line.at(len(line.line)),
        undone,
        hindsight=hindsight or record.is_exercise,
        hints=record.hints,
    )
    return count_hint(Transition(replace(state, mode=mode, wish=None, advice=None)), line.start)


def close_review(state: PlayState) -> Transition | None:
    return Transition(replace(state, mode=Playing())) if state.review else None


def show_summary(state: PlayState) -> Transition | None:
    review = state.review
    if not review or review.on_summary:
        return None
    end = review.own_line.at(len(review.own_line.line))
    mode = replace(review, own_line=end, side_line=None, on_summary=True)
    return Transition(replace(state, mode=mode))


def go_to(state: PlayState, played: int) -> Transition | None:
    review = state.review
    if not review or played == review.line.played or not 0 <= played <= len(review.line.line):
        return None
    return Transition(replace(state, mode=review.at(played)))


def go_to_moment(state: PlayState, index: int) -> Transition | None:
    review = state.review
    if not (review and (found := moments.key_moments(state, review)[index:])):
        return None
    line = found[0].line
    if found[0].taken_back:
        return _show(state, SideLine(SideLineKind.UNDONE, line, line.played))
    return Transition(replace(state, mode=replace(review, side_line=None).at(line.played)))


def coming_moment(state: PlayState, review: Reviewing) -> int | None:
    """Its index: the one after the moment on the table, or the first. None after the last."""
    lines = [each.line for each in moments.key_moments(state, review)]
    index = lines.index(review.line) + 1 if review.line in lines else 0
    return index if index < len(lines) else None


def next_moment(state: PlayState) -> Transition | None:
    """From the last, back to the first."""
    return go_to_moment(state, coming_moment(state, state.review) or 0) if state.review else None


def try_move(state: PlayState, move: Move) -> Transition | None:
    if not (review := state.review):
        return None
    line, way = review.line, review.line.position.way_to(move)
    if line.redo_moves[: len(way)] == way:
        mode = review.at(line.played + len(way))
    else:
        branch = min(line.played, review.side_line.branch if review.side_line else line.played)
        tried = SideLine(SideLineKind.TRIED, line.play_step(move), branch)
        mode = replace(review, side_line=tried, on_summary=False)
    event = Event.DREW if move is DRAW else Event.PLAYED
    return Transition(replace(state, mode=mode), event, move)


def back_to_own_line(state: PlayState) -> Transition | None:
    return _show(state, None) if state.review and state.review.side_line else None


def show_furthest(state: PlayState) -> Transition | None:
    loss = moments.loss_in(state)
    furthest = loss and state.known(HowFar(loss.lost))
    if not (loss and furthest):
        return None
    game = Game.from_moves(loss.line.start, (*loss.line.line[: loss.fatal], *furthest.moves))
    return _show_coachs_moves(state, SideLine(SideLineKind.FURTHEST, game, loss.fatal, loss.line))


def show_solution(state: PlayState) -> Transition | None:
    """From the step on the table, or from the last one before it that has a solution."""
    review = state.review
    if not review or review.side_kind is SideLineKind.SOLUTION:
        return None
    line = _last_chance(state, review)
    solution = state.known(BestLine(line.position))
    if not (solution and solution.is_proved_best):
        return None
    game = Game.from_moves(line.start, (*line.moves, *solution.moves)).at(line.played)
    return _show_coachs_moves(state, SideLine(SideLineKind.SOLUTION, game, line.played, line))


def toggle_hindsight(state: PlayState) -> Transition | None:
    review = state.review
    if not (review and has_odds(review.record.rules)):
        return None
    tried = review.side_line if review.side_kind is SideLineKind.TRIED else None
    mode = replace(review, hindsight=not review.hindsight, side_line=tried)
    return Transition(replace(state, mode=mode))


def _undone_moves(record: Record) -> tuple[Game, ...]:
    """Each just before a move that was taken back, from the latest try to the earliest."""
    found: dict[tuple[Position, Move], Game | None] = dict.fromkeys(
        zip(record.game.positions, record.game.line, strict=False)
    )
    for line in games_along(record.game.start, reversed(record.detours)):
        for before in map(line.at, range(line.played)):
            found.setdefault(moments.next_step(before), before)
    return tuple(filter(None, found.values()))


def _last_chance(state: PlayState, review: Reviewing) -> Game:
    line, loss = review.judged_line, moments.loss_along(state, review.judged_line)
    played = review.line.played
    return line.at(min(played, loss.fatal - 1) if loss else played)


def _show_coachs_moves(state: PlayState, side_line: SideLine) -> Transition | None:
    """They cost the game, since the player can play on from the last of them."""

    def show(later: PlayState) -> Transition | None:
        if not later.review:
            return None
        shown = _show(replace(later, mode=replace(later.review, hindsight=True)), side_line)
        return shown and count_shown(shown)

    return before_showing(state, show)


def _show(state: PlayState, side_line: SideLine | None) -> Transition | None:
    if not (review := state.review):
        return None
    return Transition(replace(state, mode=replace(review, side_line=side_line, on_summary=False)))
