"""The words of the review that knows every card."""

from itertools import islice

from aiar_desktop.engine.cards import Card, Move, Transfer
from aiar_desktop.engine.position import STOCK, Position
from aiar_desktop.play import doubts, explaining, moments
from aiar_desktop.play.modes import Reviewing, SideLineKind
from aiar_desktop.play.moments import Loss
from aiar_desktop.play.questions import HowFar
from aiar_desktop.play.state import PlayState
from aiar_desktop.solver.answers import Outlook
from aiar_desktop.solver.review import Judgement, Merit
from aiar_desktop.ui.art.highlights import Highlight
from aiar_desktop.ui.look import Look, look_of
from aiar_desktop.ui.play.advice import advised
from aiar_desktop.ui.play.loss_words import (
    fatal_text,
    never_winnable_text,
    not_known_text,
    thinking_on_text,
    with_reason,
)
from aiar_desktop.ui.play.panel import Message
from aiar_desktop.ui.review.shown import ShownReview, Sign, cells_of, move_title, with_offers
from aiar_desktop.ui.text.language import sentences, tr, trn


def shown_review(state: PlayState, review: Reviewing) -> ShownReview:
    line, loss = review.line, moments.loss_in(state)
    steps, look = moments.judgements(state, line), look_of(line.start.rules)
    judged = review.side_kind in (None, SideLineKind.UNDONE) and line.can_redo
    return ShownReview(
        move_title(review) if judged else verdict(state, review),
        with_offers(state, review, _message(state, review, loss, steps[line.played])),
        cells_of(review, map(_sign, steps)),
        line.played,
        stock=_hidden_stock(line.position, look) if line.start.rules.hides_cards else None,
    )


def verdict(state: PlayState, review: Reviewing) -> str:
    kind, line, loss = review.side_kind, review.line, moments.loss_in(state)
    end = line.positions[-1]
    left = look_of(end.rules).left(end.cards_left)
    if kind is SideLineKind.SOLUTION and end.is_won:
        return tr("The coach’s way to win")
    if kind in (SideLineKind.SOLUTION, SideLineKind.FURTHEST):
        furthest = loss and state.known(HowFar(loss.lost))
        if kind is SideLineKind.SOLUTION or (furthest and furthest.proved):
            return tr("The best play from there ends with {left}.", left=left)
        return tr("The best play that was found ends with {left}.", left=left)
    found = state.known(moments.verdict_question(line))
    if found is None or found.outlook is Outlook.NOT_KNOWN:
        return tr("No win is known.") if found else tr("Thinking…")
    if loss:
        return _lost_verdict(review, loss)
    if kind is SideLineKind.TRIED:
        return tr("These moves win.") if end.is_won else tr("These moves can still win.")
    return tr("You cleared the table!") if end.is_won else tr("No move so far has lost the game.")


def _lost_verdict(review: Reviewing, loss: Loss) -> str:
    if not loss.fatal:
        return never_winnable_text(review.record.rules)
    if not loss.proved:
        return tr("No win is known after move {number}.", number=loss.fatal)
    if review.side_line:
        return tr("This try is lost at move {number}.", number=loss.fatal)
    if loss.lost.rules.scored:
        return tr("A clear was possible until move {number}.", number=loss.fatal)
    return tr("The game was lost at move {number}.", number=loss.fatal)


def _hidden_stock(position: Position, look: Look) -> dict[Card, tuple[str, str]]:
    piles = (pile for pile in position.piles() if pile.name == STOCK)
    cards = (card for pile in piles for card in reversed(pile.cards[: pile.face_down]))
    return {card: (look.move_label(card), look.move_name(card)) for card in cards}


def _sign(step: Judgement | None) -> Sign:
    if not step or step.merit is Merit.FORCED:
        return Sign.NONE
    if step.merit is Merit.FATAL or step.cost:
        return Sign.BAD if step.merit is Merit.FATAL else Sign.DOUBT
    if moments.kept_the_win(step):
        return Sign.BEST if step.merit is Merit.ONLY_WIN else Sign.GOOD
    return Sign.NONE


def _message(
    state: PlayState, review: Reviewing, loss: Loss | None, step: Judgement | None
) -> Message:
    line, rules = review.line, review.record.rules
    if review.side_kind is SideLineKind.SOLUTION and line.can_redo:
        return advised(state, line.position.first_step(line.redo_moves))
    highlights, cost = _highlights(state, review, loss, step), _cost(step, look_of(rules))
    if loss and (fatal := explaining.fatal_move(state)):
        text = sentences(fatal_text(fatal, rules, loss.proved), cost)
        highlights[fatal] = Highlight.LOSES if loss.proved else Highlight.REASON
    elif explaining.pages(state)[-1].remark:
        text = tr("Here the loss can be seen.")
    elif line.can_redo:
        others = tr("Make any other move to try it.") if line.position.legal_moves[1:] else ""
        text = sentences(_merit(step, loss), cost, others)
    else:
        text = _at_the_end(review)
    thinking = thinking_on_text() if doubts.question(state) else ""
    return with_reason(state, Message(sentences(text, thinking), highlights=highlights))


def _merit(step: Judgement | None, loss: Loss | None) -> str:
    if not step:
        return tr("Thinking…")
    if step.merit:
        return {
            Merit.FORCED: tr("There was no other move."),
            Merit.SAFE: tr("It keeps the win."),
            Merit.ONLY_WIN: tr("It is the only move that wins."),
            Merit.FATAL: tr("It loses the game."),
        }[step.merit]
    if Outlook.NOT_KNOWN in step.outlooks.values() and not (loss and loss.proved):
        return not_known_text()
    return tr("The table can no longer be cleared.") if loss and loss.proved else ""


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
    if (end := review.line.position).is_won:
        return tr("The table is clear.")
    if review.side_kind is SideLineKind.FURTHEST:
        return tr("The marked cards stay on the table.")
    if end.is_dead_end:
        return look_of(end.rules).dead_end(end.cards_left)
    return tr("Make a move to try it.")


def _highlights(
    state: PlayState, review: Reviewing, loss: Loss | None, step: Judgement | None
) -> dict[Move, Highlight]:
    line = review.line
    if review.side_kind is SideLineKind.FURTHEST and loss and line.played >= loss.fatal:
        furthest = state.known(HowFar(loss.lost))
        stuck: tuple[Move, ...] = furthest.stuck if furthest else ()
        onward = dict.fromkeys(line.redo_moves[:1], Highlight.HINT)
        return dict.fromkeys(stuck, Highlight.REASON) | onward
    made, outlooks = line.redo_moves[:1], step.outlooks if step else {}
    shown = {Outlook.WINNABLE: Highlight.HINT, Outlook.LOST: Highlight.LOSES}
    judged = {move: shown[each] for move, each in outlooks.items() if each in shown}
    if Highlight.HINT not in judged.values():
        judged = {}
    elif Highlight.LOSES not in judged.values() or any(isinstance(m, Transfer) for m in judged):
        # Either there is nothing to tell apart, or so many arrows would be a tangle.
        good = (m for m in (*made, *judged) if judged.get(m) is Highlight.HINT)
        kept = (*made, *islice(filter(line.position.commits, good), 1))
        judged = {move: judged[move] for move in kept if move in judged}
    better = {step.better: Highlight.HINT} if step and step.better else {}
    return dict.fromkeys(made, Highlight.REASON) | judged | better
