"""What to tell the player about the game on the table, and which cards to point at."""

from dataclasses import dataclass, field

from aiar_desktop.engine.card_names import either_rank
from aiar_desktop.engine.cards import DRAW, Move
from aiar_desktop.engine.position import Position
from aiar_desktop.engine.rules import Rules
from aiar_desktop.model.coach import Advice, Coach, Kind
from aiar_desktop.model.controller import Controller
from aiar_desktop.profile.record import Outcome, Record
from aiar_desktop.solver.analysis.explain import explain
from aiar_desktop.solver.analysis.reasons import Reason, Why
from aiar_desktop.solver.answers import Solution
from aiar_desktop.ui.art.deck import Mark
from aiar_desktop.ui.shell.actions import Do
from aiar_desktop.ui.text.language import say, tr, trn
from aiar_desktop.ui.text.words import move_name

POINTER_MOVES = 3
"""A first-time player is guided through this many moves."""


@dataclass(frozen=True)
class Message:
    text: str
    offers: tuple[Do, ...] = ()
    marks: dict[Move, Mark] = field(default_factory=dict)


def message_for(controller: Controller, coach: Coach) -> Message | None:
    position, record = controller.table.position, controller.record
    if controller.paused or position.is_won:
        return None
    if coach.advice:
        return _advice(coach.advice, position)
    if record.outcome is Outcome.LOST and not record.practice:
        score = score_line(record, coach.adviser.deal_solution)
        return Message(f"{tr('Game over.')} {score}", (Do.REVIEW, Do.RESTART, _onward(record)))
    if position.is_dead_end:
        text = trn(
            "No more moves, with {n} card left.",
            "No more moves, with {n} cards left.",
            position.cards_left,
        )
        ending = () if record.finished else (Do.END_GAME,)
        return Message(text, (Do.UNDO, Do.REWIND, Do.REVIEW, Do.RESTART, *ending, _onward(record)))
    if coach.mark:
        return _routes(coach, position)
    if controller.preferences.now.newcomer:
        return _pointer(position)
    return None


def score_line(record: Record, best: Solution | None) -> str:
    """For a finished game only: it gives the best possible score away."""
    end = record.game.position
    if not record.rules.has_stock:
        return trn("{n} card was left.", "{n} cards were left.", end.cards_left)
    if best is None:
        return tr("You scored {score}.", score=end.score)
    return tr(
        "You scored {score}; the best possible for this deal is {best}.",
        score=end.score,
        best=best.score,
    )


def fatal_text(move: Move, reason: Reason | None, rules: Rules) -> str:
    if rules.has_stock:
        text = (
            tr("With the stock known, the table could still be cleared here, but not by drawing.")
            if move is DRAW
            else tr(
                "With the stock known, the table could still be cleared here, but not after the "
                "{card}.",
                card=move_name(move),
            )
        )
    else:
        text = tr(
            "The game could still be won here. The {card} threw it away.", card=move_name(move)
        )
    if reason and reason.why is Why.NO_ORDER:
        return f"{text} {tr('There is no short reason: every line after it fails.')}"
    return (
        f"{text} {tr('Here is why. {reason}', reason=explain(reason, rules))}" if reason else text
    )


def never_winnable_text() -> str:
    return tr("This deal could never be won. It was not your fault.")


def reason_marks(reason: Reason | None) -> dict[Move, Mark]:
    return dict.fromkeys(reason.cards if reason else (), Mark.REASON)


def _onward(record: Record) -> Do:
    return Do.DAILY if record.day else Do.NEXT_DEAL


def _advice(advice: Advice, position: Position) -> Message:
    move, reason = advice.move, advice.reason
    if move is not None:
        return _advised_move(advice, move, position.rules)
    if reason:
        text = f"{tr('This position is proved lost.')} {say(explain(reason, position.rules))}"
        return Message(text, (Do.UNDO, Do.REWIND), reason_marks(reason))
    if advice.kind is Kind.NEVER_WINNABLE:
        return Message(never_winnable_text(), (Do.NEXT_DEAL,))
    if advice.kind is Kind.STILL_WINNABLE:
        return Message(tr("Nothing to rewind: the game can still be won."))
    return Message(tr("Thinking…"))


def _advised_move(advice: Advice, move: Move, rules: Rules) -> Message:
    marks = {move: Mark.HINT}
    todo = tr("Draw a card.") if move is DRAW else tr("Play the {card}.", card=move_name(move))
    if advice.kind is Kind.FATAL_MOVE:
        marks = reason_marks(advice.reason) | {move: Mark.LOSES}
        return Message(fatal_text(move, advice.reason, rules), (Do.HINT, Do.REVIEW), marks)
    if advice.kind in (Kind.SOLUTION, Kind.BEST_LINE):
        offers = (Do.PLAY_SOLUTION, Do.STEP_SOLUTION, Do.TAKE_OVER)
        best = tr("No clear is possible. Showing the way to the most cards.")
        text = tr("Showing the solution.") if advice.kind is Kind.SOLUTION else best
        return Message(text, offers, marks)
    if advice.kind is Kind.BEST_MOVE:
        text = tr(
            "The table cannot be cleared from here. {move} That leads to the most cards.", move=todo
        )
        return Message(text, (Do.UNDO, Do.REWIND), marks)
    return Message(todo, marks=marks)


def _routes(coach: Coach, position: Position) -> Message:
    text = (
        trn(
            "At your mark, with {n} card left.",
            "At your mark, with {n} cards left.",
            position.cards_left,
        )
        if coach.at_mark
        else tr("Trying a line from your mark.")
    )
    return Message(text, (Do.JUMP, Do.CLEAR_MARK))


def _pointer(position: Position) -> Message:
    if position.top is None:
        text = tr(
            "Click any front card to start the row. Pick one that the next rank up or down can "
            "follow."
        )
    elif position.legal_moves == (DRAW,):
        text = tr("Nothing fits, so click the stock to turn a card.")
    else:
        ranks = either_rank(position.rules.neighbours(position.top.rank))
        text = tr(
            "Play a front card one rank above or below: any {ranks}, in any suit.", ranks=ranks
        )
    return Message(text, (Do.HOW_TO_PLAY,))
