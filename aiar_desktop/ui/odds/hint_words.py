"""The words of a fair hint."""

from aiar_desktop.engine.cards import Move
from aiar_desktop.odds.answers import Odds, Prospect
from aiar_desktop.play.questions import WhatOdds
from aiar_desktop.play.state import AdviceKind, PlayState
from aiar_desktop.profile.record import Record
from aiar_desktop.ui.art.highlights import Highlight
from aiar_desktop.ui.look import Look, look_of
from aiar_desktop.ui.play.panel import Message
from aiar_desktop.ui.shell.actions import Do
from aiar_desktop.ui.text.language import number, say, sentences, tr

_MOST_NAMED = 2
_CLEARLY_LIKELIER = 0.02
"""A smaller gain in the chance to clear is not worth a sentence."""


def hint(state: PlayState) -> Message:
    estimate, look = state.known(WhatOdds(state.position)), look_of(state.record.rules)
    if not (estimate and estimate.odds):
        return Message(failure())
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


def failure() -> str:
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
