"""The coach that does not peek: the fair hint, and the review of choices and luck."""

from collections.abc import Iterator
from dataclasses import replace

from aiar_desktop.checkpoint import Checkpoint
from aiar_desktop.engine.seen import Seen
from aiar_desktop.odds.answers import Estimate
from aiar_desktop.odds.choose import estimate_on, has_odds
from aiar_desktop.odds.review import SLIP, Account, account_of, clears_without_waiting
from aiar_desktop.play import moves
from aiar_desktop.play.consent import count_hint, with_consent
from aiar_desktop.play.modes import Playing, Reviewing, SideLineKind
from aiar_desktop.play.questions import Question
from aiar_desktop.play.state import Advice, AdviceKind, PlayState, Wish
from aiar_desktop.play.transition import Transition
from aiar_desktop.solver.answers import Solver


class WhatOdds(Question[Estimate]):
    unknown = Estimate(0, failed=True)

    def answer(self, solver: Solver, checkpoint: Checkpoint) -> Estimate:
        return estimate_on(Seen.at(self.position), checkpoint)


class NeedsAWait(Question[bool]):
    """Whether a deal that can be won takes a draw while a card fits."""

    unknown = False

    def answer(self, solver: Solver, checkpoint: Checkpoint) -> bool:
        return not clears_without_waiting(self.position, checkpoint)


def hint(state: PlayState) -> Transition | None:
    if not _can_advise(state) or state.playback:
        return None
    return with_consent(state, state.record, _wish)


def toggle_hindsight(state: PlayState) -> Transition | None:
    review = state.review
    if not (review and review.record.rules.expects_scores):
        return None
    tried = review.side_line if review.side_kind is SideLineKind.TRIED else None
    mode = replace(review, hindsight=not review.hindsight, side_line=tried)
    return Transition(replace(state, mode=mode))


def next_slip(state: PlayState) -> Transition | None:
    """To the next move that gave up points, or from the last of them back to the first."""
    review, found = state.review, account(state)
    if not (review and found):
        return None
    here = review.line.played
    slips = [at for at, error in enumerate(found.errors) if error >= SLIP and at != here]
    played = min(slips, key=lambda at: (at < here, at), default=None)
    return None if played is None else Transition(replace(state, mode=review.at(played)))


def follow(transition: Transition) -> Transition:
    """Give the hint that was asked for, or open the review at its costliest move."""
    state = transition.state
    if not state.settings.uses_odds and any(awaited(state)):
        state = replace(state, settings=replace(state.settings, uses_odds=True))
        transition = replace(transition, state=state)
    if state.wish is Wish.FAIR_HINT and (estimate := state.known(WhatOdds(state.position))):
        advice = Advice(AdviceKind.FAIR_MOVE, estimate.odds.best if estimate.odds else None)
        given = replace(transition, state=replace(moves.quiet(state), advice=advice))
        counts = advice.move and advice != state.advice
        return count_hint(given, state.game.start) if counts else given
    if (review := state.review) and not review.steered and (found := account(state)):
        worst = max(found.errors, default=0)
        if worst >= SLIP:
            mode = replace(review, own_line=review.own_line.at(found.errors.index(worst)))
            return replace(transition, state=replace(state, mode=mode))
    return transition


def estimates(state: PlayState, review: Reviewing) -> list[Estimate | None]:
    return [state.known(WhatOdds(position)) for position in review.line.positions]


def account(state: PlayState) -> Account | None:
    """Of the line in a fair review, once all of it has been weighed."""
    review = state.review
    if not (review and review.is_fair):
        return None
    known = [each for each in estimates(state, review) if each and not each.failed]
    return account_of(review.line, known) if len(known) == len(review.line.positions) else None


def wait_question(state: PlayState) -> NeedsAWait | None:
    record = state.record
    over = record.day and record.finished and record.rules.expects_scores
    return NeedsAWait(record.game.start) if over else None


def awaited(state: PlayState) -> Iterator[Question[object]]:
    if state.wish is Wish.FAIR_HINT or (state.review and state.review.is_fair):
        yield WhatOdds(state.position)


def ahead(state: PlayState) -> Iterator[Question[object]]:
    """Weighing each position during the game makes its review a look-up."""
    if state.review:
        yield from map(WhatOdds, state.game.positions)
    elif state.settings.uses_odds and _can_advise(state):
        yield WhatOdds(state.position)


def _can_advise(state: PlayState) -> bool:
    return has_odds(state.record.rules) and state.can_move and bool(state.position.legal_moves)


def _wish(state: PlayState) -> Transition | None:
    wished = replace(state, wish=Wish.FAIR_HINT, mode=Playing())
    return Transition(wished) if _can_advise(state) else None
