"""What the coach says when asked: either hint, a rewind, or a solution that is being shown."""

from aiar_desktop.engine.cards import Move
from aiar_desktop.odds.answers import Odds, Prospect
from aiar_desktop.play import doubts
from aiar_desktop.play.consequences import why_good_question
from aiar_desktop.play.modes import Playback
from aiar_desktop.play.questions import WhatOdds
from aiar_desktop.play.state import Advice, AdviceKind, PlayState
from aiar_desktop.profile.record import Record
from aiar_desktop.ui.art.highlights import Highlight
from aiar_desktop.ui.look import Look, look_of
from aiar_desktop.ui.play.loss_words import (
    WAYS_BACK,
    fatal_text,
    never_winnable_text,
    not_known_text,
    thinking_on_text,
    with_reason,
)
from aiar_desktop.ui.play.panel import Message
from aiar_desktop.ui.shell.actions import Do
from aiar_desktop.ui.text.language import number, say, sentences, tr

_MOST_NAMED = 2
_CLEARLY_LIKELIER = 0.02
"""A smaller gain in the chance to clear is not worth a sentence."""


def advice_message(state: PlayState, advice: Advice) -> Message:
    kind, move = advice.kind, advice.move
    back = WAYS_BACK if state.game.played else ()
    if kind is AdviceKind.FAIR_MOVE:
        return _fair_hint(state)
    if move and advice.lost:
        proved = kind is AdviceKind.FATAL_MOVE
        lit = {move: Highlight.LOSES if proved else Highlight.REASON}
        text = fatal_text(move, state.record.rules, proved)
        return with_reason(state, Message(text, None, (Do.HINT, Do.REVIEW), lit))
    if move and kind is AdviceKind.BEST_MOVE:
        if state.solution and state.solution.score is not None:
            text = tr("The table cannot be cleared from here, but this leads to the most cards.")
        else:
            text = tr("The table cannot be cleared from here. This is the best the coach can find.")
        return advised(state, move, text)._replace(offers=back[:2])
    if move:
        return advised(state, move)
    if kind is AdviceKind.LOST:
        lost, main = tr("The game can no longer be won from here."), Do.REWIND if back else Do.NEXT
        return with_reason(state, Message(lost, main, (*back, Do.NEXT)))
    if doubts.question(state):
        return Message(thinking_on_text(), offers=(Do.STOP_THINKING,))
    if kind is AdviceKind.NEVER_WINNABLE:
        ending = (Do.END_GAME,) if state.record.in_progress else ()
        return Message(never_winnable_text(state.record.rules), Do.NEXT, (*ending, Do.REVIEW))
    return {
        AdviceKind.NOT_KNOWN: Message(not_known_text(), offers=back[:2]),
        AdviceKind.NO_ODDS: Message(odds_failure()),
        AdviceKind.STILL_WINNABLE: Message(tr("Nothing to rewind: the game can still be won.")),
        AdviceKind.THINKING: Message(tr("Thinking…")),
    }[kind]


def advised(state: PlayState, move: Move, before: str = "") -> Message:
    question = why_good_question(state)
    remarks = (question and state.known(question)) or ()
    if any(remark.supposed for remark in remarks):  # the table can number only one line of moves
        remarks = tuple(remark for remark in remarks if not remark.run)
    said = state.heard & {AdviceKind.WINNING_MOVE, AdviceKind.BEST_MOVE}
    peeks = state.record.rules.hides_cards and not (said or state.playback or state.review)
    text = sentences(
        tr("This hint knows the cards that lie face down.") if peeks else "",
        before,
        look_of(state.record.rules).advice(move),
        *(say(remark.text) for remark in remarks),
    )
    named: dict[Move, Highlight] = {
        card: Highlight.REASON for remark in remarks for card in remark.cards
    }
    steps = next(filter(None, (remark.supposed or remark.run for remark in remarks)), ())
    return Message(text, highlights=named | {move: Highlight.HINT}, steps=steps)


def playback_message(state: PlayState, mode: Playback) -> Message:
    line, onward = mode.line, (Do.PLAYBACK_SPEED, Do.STOP_PLAYBACK)
    if mode.watched:
        progress = line.played, len(line.line)
        text = tr("Move {number} of {count}.", number=line.played, count=len(line.line))
        return Message(text, offers=(Do.TOGGLE_PLAYBACK, *onward), progress=progress)
    most = tr("No clear is possible; this takes the most cards.")
    move = state.position.first_step(line.redo_moves)
    message = advised(state, move, "" if line.positions[-1].is_won else most)
    return message._replace(offers=(Do.TOGGLE_PLAYBACK, Do.STEP, *onward))


def _fair_hint(state: PlayState) -> Message:
    estimate, look = state.known(WhatOdds(state.position)), look_of(state.record.rules)
    if not (estimate and estimate.odds):
        return Message(odds_failure())
    odds, reason = estimate.odds, estimate.reason
    text = sentences(
        say(reason.text) if reason else look.advice(odds.best),
        _for_a_clear(odds, look) or _as_good(odds, look),
        _prospect(odds.moves[odds.best]),
        *([] if AdviceKind.FAIR_MOVE in state.heard else caveats(state.record)),
    )
    named: dict[Move, Highlight] = dict.fromkeys(reason.cards if reason else (), Highlight.REASON)
    highlights = named | {odds.best: Highlight.HINT}
    return Message(text, None, (Do.HINT,), highlights, reason.run if reason else ())


def odds_failure() -> str:
    return tr("The odds could not be worked out.")


def caveats(record: Record) -> list[str]:
    """Where the player may know more than the odds do."""
    picked = tr("The odds assume a fair shuffle; this deal was chosen to be winnable.")
    return [
        picked if record.terms.picked else "",
        tr("Cards that Undo hid again count as unseen.") if record.undos else "",
    ]


def likeliest_to_clear(odds: Odds) -> Move | None:
    """If that is not the best move for the score."""
    chances = {move: prospect.clear or 0 for move, prospect in odds.moves.items()}
    move = max(chances, key=chances.__getitem__)
    return move if chances[move] - chances[odds.best] >= _CLEARLY_LIKELIER else None


def _as_good(odds: Odds, look: Look) -> str:
    names = [*map(look.move_name, odds.as_good)]
    if len(names) > _MOST_NAMED:
        return tr("{count} other moves are just as good.", count=len(names))
    if names[1:]:
        names = [tr("{one} or {other}", one=names[0], other=names[1])]
    return tr("Just as good: {moves}.", moves=names[0]) if names else ""


def _prospect(prospect: Prospect) -> str:
    score, clear = prospect
    if clear is None:
        return ""
    if score is None:
        return tr("Chance to clear: {chance}.", chance=chance(clear))
    return tr(
        "Expect {score} points; chance to clear {chance}.",
        score=number(score, 1),
        chance=chance(clear),
    )


def _for_a_clear(odds: Odds, look: Look) -> str:
    if (move := likeliest_to_clear(odds)) is None:
        return ""
    return tr(
        "Likelier to clear, for fewer points: {move} ({chance}).",
        move=look.move_name(move),
        chance=chance(odds.moves[move].clear or 0),
    )


def chance(share: float) -> str:
    """Rounding must not make a thing certain."""
    percent = round(100 * share)
    if percent == 0 < share:
        return tr("under 1%")
    return tr("over 99%") if share < 1 and percent == 100 else tr("{percent}%", percent=percent)
