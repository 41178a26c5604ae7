"""What a review shows: its verdict, its timeline, a word on the step in hand, and highlights."""

from collections.abc import Mapping
from typing import NamedTuple

from aiar_desktop.engine.cards import Card, Move
from aiar_desktop.engine.position import STOCK, Position
from aiar_desktop.odds.review import Account
from aiar_desktop.play import explaining, reviewing
from aiar_desktop.play.modes import Reviewing, SideLineKind
from aiar_desktop.play.questions import HowFar
from aiar_desktop.play.reviewing import Loss
from aiar_desktop.play.state import PlayState
from aiar_desktop.solver.answers import Outlook
from aiar_desktop.solver.review import Judgement, Merit
from aiar_desktop.ui.art.highlights import Highlight
from aiar_desktop.ui.look import Look, look_of
from aiar_desktop.ui.play.loss_words import (
    fatal_text,
    never_winnable_text,
    not_known_text,
    shown_reason,
)
from aiar_desktop.ui.text.language import sentences, tr, trn

_MOST_LISTED = 8
_SIGNS = {Merit.ONLY_WIN: "★", Merit.FATAL: "×"}


class Cell(NamedTuple):
    """A move on the timeline. The last cell stands for the end of the line."""

    name: str
    sign: str
    merit: Merit | None
    aside: bool
    """Whether it is part of a side line."""


class ShownReview(NamedTuple):
    verdict: str
    comment: str
    legend: str
    cells: tuple[Cell, ...]
    played: int
    judge_all: bool
    highlights: Mapping[Move, Highlight]
    is_fair: bool = False
    account: Account | None = None
    """In a fair review, once every move is weighed."""
    stock: Mapping[Card, tuple[str, str]] | None = None
    """In hindsight, its hidden cards from the next on, each with its label and its name."""


def shown_review(state: PlayState, review: Reviewing) -> ShownReview:
    line, loss = review.line, reviewing.loss_in(state)
    steps = reviewing.judgements(state, line)
    look = look_of(line.start.rules)
    legend = [f"{sign} {_merit_names()[merit]}" for merit, sign in _SIGNS.items()]
    if line.start.rules.scored:
        legend.append(tr("a minus sign: points lost"))
    verdict = _verdict(state, review, loss)
    return ShownReview(
        tr("With hindsight: {verdict}", verdict=verdict)
        if line.start.rules.hides_cards
        else verdict,
        _comment(state, review, loss, steps),
        "   ".join(legend),
        cells_of(review, [(_sign(step), step.merit if step else None) for step in steps]),
        line.played,
        review.judge_all,
        _highlights(state, review, loss, steps[line.played]),
        stock=_hidden_stock(line.position, look) if line.start.rules.hides_cards else None,
    )


def _hidden_stock(position: Position, look: Look) -> dict[Card, tuple[str, str]]:
    piles = (pile for pile in position.piles() if pile.name == STOCK)
    cards = (card for pile in piles for card in reversed(pile.cards[: pile.face_down]))
    return {card: (look.move_label(card), look.move_name(card)) for card in cards}


def _merit_names() -> dict[Merit, str]:
    return {
        Merit.FORCED: tr("forced"),
        Merit.SAFE: tr("safe"),
        Merit.ONLY_WIN: tr("the only winning move"),
        Merit.FATAL: tr("fatal"),
    }


def cells_of(review: Reviewing, signs: list[tuple[str, Merit | None]]) -> tuple[Cell, ...]:
    """The timeline of either kind of review, from the sign and the merit of each step."""
    names = (*map(look_of(review.record.rules).move_label, review.line.line), "■")
    branch = review.side_line.branch if review.side_line else len(names)
    return tuple(
        Cell(name, *sign, aside=played >= branch)
        for played, (name, sign) in enumerate(zip(names, signs, strict=True))
    )


def _sign(step: Judgement | None) -> str:
    if step and step.cost and step.merit is not Merit.FATAL:
        return f"−{step.cost}"
    return _SIGNS.get(step.merit, "") if step and step.merit else ""


def _fatal_move_in_hand(review: Reviewing, loss: Loss | None) -> Move | None:
    """The next move of the line on the table, if it is the one that lost."""
    line = review.line
    at_it = loss and loss.fatal == line.played + 1 and review.side_kind is not SideLineKind.WINNING
    return line.line[line.played] if at_it else None


def _verdict(state: PlayState, review: Reviewing, loss: Loss | None) -> str:
    kind, line = review.side_kind, review.line
    verdict = state.known(reviewing.verdict_question(review.judged_line))
    if verdict is None or verdict.outlook is Outlook.NOT_KNOWN:
        return not_known_text() if verdict else tr("Thinking…")
    if loss and kind is SideLineKind.FURTHEST:
        furthest = state.known(HowFar(loss.lost))
        left = look_of(line.start.rules).left(line.positions[-1].cards_left)
        if furthest and furthest.proved:
            return tr("The best play from there ends with {left}.", left=left)
        return tr("The best play that was found ends with {left}.", left=left)
    if loss and kind is SideLineKind.WINNING:
        return tr("With a different move {number}, the game is won.", number=loss.fatal)
    if loss:
        return _lost_verdict(review, loss)
    if kind is SideLineKind.TRIED:
        return (
            tr("These moves win.")
            if line.positions[-1].is_won
            else tr("These moves can still win.")
        )
    return tr("Won.") if line.positions[-1].is_won else tr("No move so far has lost the game.")


def _lost_verdict(review: Reviewing, loss: Loss) -> str:
    if not loss.fatal:
        return never_winnable_text(review.record.rules)
    if not loss.proved:
        return tr("No win is known after move {number}.", number=loss.fatal)
    if review.side_kind is SideLineKind.UNDONE:
        return tr("You took this mistake back, at move {number}.", number=loss.fatal)
    if review.side_kind is SideLineKind.TRIED:
        return tr("This try is lost at move {number}.", number=loss.fatal)
    if loss.lost.rules.scored:
        return tr("A clear was possible until move {number}.", number=loss.fatal)
    return tr("The game was lost at move {number}.", number=loss.fatal)


def _comment(
    state: PlayState, review: Reviewing, loss: Loss | None, steps: list[Judgement | None]
) -> str:
    line, rules = review.line, review.record.rules
    step, reason, look = steps[line.played], shown_reason(state), look_of(rules)
    if loss and (fatal := _fatal_move_in_hand(review, loss)):
        # The later steps of a reason need the room.
        verdict = "" if state.reason_step else fatal_text(fatal, rules, loss.proved)
        return sentences(verdict, reason.text, _cost(step, look))
    if explaining.reason_in_view(state):
        return sentences("" if state.reason_step else tr("Here the loss can be seen."), reason.text)
    if line.can_redo:
        what = [look.move_name(line.line[line.played])]
        what += [_merit_names()[step.merit]] if step and step.merit else []
        text = tr("Move {number}: {move}.", number=line.played + 1, move=", ".join(what))
        others = tr("Make any other move to try it.") if line.position.legal_moves[1:] else ""
        text = sentences(text, _cost(step, look), others)
    elif line.position.is_won:
        text = sentences(tr("The table is clear."), *_about_a_win(state, review, steps))
    else:
        text = _at_the_end(review)
    hidden = tr("The review knows the cards that lay face down, which you did not.")
    return sentences(text, hidden if rules.hides_cards else "")


def _cost(step: Judgement | None, look: Look) -> str:
    if not (step and step.cost and step.better):
        return ""
    return trn(
        "The best move, {move}, would have scored {n} more point.",
        "The best move, {move}, would have scored {n} more points.",
        step.cost,
        move=look.move_name(step.better),
    )


def _at_the_end(review: Reviewing) -> str:
    if review.side_kind is SideLineKind.FURTHEST:
        return tr("The lit cards stay on the table.")
    if (end := review.line.position).is_dead_end:
        return look_of(end.rules).dead_end(end.cards_left)
    return tr("Make a move to try it.")


def _about_a_win(state: PlayState, review: Reviewing, steps: list[Judgement | None]) -> list[str]:
    if review.side_line or None in steps:
        return []
    only = [str(at) for at, step in enumerate(steps, 1) if step and step.merit is Merit.ONLY_WIN]
    undone = len(reviewing.mistakes(state))
    moments = trn(
        "Only one move won at move {moves}.",
        "Only one move won at moves {moves}.",
        len(only),
        moves=", ".join(only),
    )
    if len(only) > _MOST_LISTED:
        moments = tr("Only one move won at each of the {count} steps marked ★.", count=len(only))
    mistakes = trn("You took back {n} mistake.", "You took back {n} mistakes.", undone)
    return [moments if only else "", mistakes if undone else ""]


def _highlights(
    state: PlayState, review: Reviewing, loss: Loss | None, step: Judgement | None
) -> dict[Move, Highlight]:
    line, highlights = review.line, shown_reason(state).highlights
    if review.side_kind is SideLineKind.FURTHEST and not explaining.reason_in_view(state):
        furthest = loss and state.known(HowFar(loss.lost))
        highlights = dict.fromkeys(furthest.stuck if furthest else (), Highlight.REASON)
    if fatal := _fatal_move_in_hand(review, loss):
        highlights[fatal] = Highlight.LOSES
    if step and review.judge_all and Outlook.WINNABLE in step.outlooks.values():
        shown = {Outlook.WINNABLE: Highlight.HINT, Outlook.LOST: Highlight.LOSES}
        highlights |= {move: shown[each] for move, each in step.outlooks.items() if each in shown}
    if step and step.better:
        highlights[step.better] = Highlight.HINT
    elif line.can_redo and review.side_line and review.side_line.explains and not fatal:
        highlights[line.line[line.played]] = Highlight.HINT
    return highlights
