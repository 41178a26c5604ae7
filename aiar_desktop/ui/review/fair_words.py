"""What a fair review shows: each move judged on what could be seen, and the luck beside it."""

from aiar_desktop.engine.cards import DRAW, Move
from aiar_desktop.engine.game import Game
from aiar_desktop.odds.answers import Odds
from aiar_desktop.odds.review import POINTS, Account, Quality, Scale, grade_of, why_better
from aiar_desktop.play import moments
from aiar_desktop.play.modes import Reviewing
from aiar_desktop.play.state import PlayState
from aiar_desktop.ui.art.highlights import Highlight
from aiar_desktop.ui.look import look_of
from aiar_desktop.ui.play.advice import caveats, chance, likeliest_to_clear, odds_failure
from aiar_desktop.ui.play.panel import Message
from aiar_desktop.ui.review.shown import ShownReview, Sign, cells_of, move_title, with_offers
from aiar_desktop.ui.text.language import number, say, sentences, tr

_SIGNS = {Quality.GOOD: Sign.GOOD, Quality.SLIP: Sign.DOUBT, Quality.MISTAKE: Sign.BAD}
_NOTABLE_LUCK = 3
"""In slips."""


def shown_review(state: PlayState, review: Reviewing) -> ShownReview:
    line, account = review.line, moments.account(state, review.line)
    estimate = moments.estimates(state, line)[line.played]
    odds = estimate.odds if estimate else None
    if not line.can_redo:
        heading, message = verdict(state, review), Message(how_judged(review))
    else:
        heading = move_title(review)
        message = _on_the_move(line, odds, account) if odds else Message(verdict(state, review))
    return ShownReview(
        heading,
        with_offers(state, review, message),
        cells_of(
            review, [*(_SIGNS.get(each, Sign.NONE) for each in grades(state, line)), Sign.NONE]
        ),
        line.played,
        is_fair=True,
        figures=_figures(line, odds) if odds else "",
        account=account,
    )


def grades(state: PlayState, line: Game) -> list[Quality]:
    """A move that has yet to be weighed passes for forced, and so does any once all is lost."""
    return [
        grade_of(move, each.odds) if each and each.odds and _matters(each.odds) else Quality.FORCED
        for move, each in zip(line.line, moments.estimates(state, line), strict=False)
    ]


def verdict(state: PlayState, review: Reviewing) -> str:
    line = review.line
    if not (account := moments.account(state, line)):
        failed = any(each and each.failed for each in moments.estimates(state, line))
        return odds_failure() if failed else tr("Thinking…")
    end, first, last = line.positions[-1], account.expected[0], account.expected[-1]
    if account.scale is not POINTS:
        if end.is_won:
            return tr("You cleared the table!")
        return tr(
            "The chance to clear went from {start} to {now}.", start=chance(first), now=chance(last)
        )
    start = number(first, 1)
    if end.legal_moves:
        return tr(
            "You are heading for {score} points, against {start} at the start.",
            score=number(last, 1),
            start=start,
        )
    if review.side_line:
        return tr(
            "These moves score {score} against an expected {start}.", score=end.score, start=start
        )
    return tr("You scored {score} against an expected {start}.", score=end.score, start=start)


def how_judged(review: Reviewing) -> str:
    fairly = tr("Each move is judged only on the cards that you could see.")
    return sentences(fairly, *caveats(review.record))


def choices_and_luck(account: Account) -> tuple[str, str]:
    """In points, rounded so that they add up as they are shown."""
    first, last = round(account.expected[0], 1), round(account.expected[-1], 1)
    error = round(sum(account.errors), 1)
    return signed(-error, POINTS), signed(last - first + error, POINTS)


def signed(change: float, scale: Scale) -> str:
    """A change in the score to expect, or in the chance to clear."""
    size = round(abs(change), 1) if scale is POINTS else round(100 * abs(change))
    text = number(size, 1) if scale is POINTS else tr("{percent}%", percent=size)
    return ("" if not size else "−" if change < 0 else "+") + text


def _matters(odds: Odds) -> bool:
    return any(any(prospect) for prospect in odds.moves.values())


def _on_the_move(line: Game, odds: Odds, account: Account | None) -> Message:
    move, look = line.redo_moves[0], look_of(line.start.rules)
    grade, luck = grade_of(move, odds), _luck(account, line.played) if account else ""
    if grade in (Quality.FORCED, Quality.GOOD):
        text = tr("There was no other move.") if grade is Quality.FORCED else tr("A good move.")
        lit = Highlight.HINT if _matters(odds) else Highlight.REASON
        text = text if _matters(odds) else tr("By now no move has a chance to clear.")
        return Message(sentences(text, luck), highlights={move: lit})
    reason = why_better(line.position, move, odds)
    text = sentences(
        tr("A small slip.") if grade is Quality.SLIP else tr("A mistake."),
        _cost(move, odds),
        luck,
        tr("Better: “{hint}”", hint=say(reason.text) if reason else look.advice(odds.best)),
    )
    named: dict[Move, Highlight] = dict.fromkeys(reason.cards if reason else (), Highlight.REASON)
    highlights = named | {move: Highlight.LOSES, odds.best: Highlight.HINT}
    return Message(text, highlights=highlights, steps=reason.run if reason else ())


def _cost(move: Move, odds: Odds) -> str:
    made, best = odds.moves[move], odds.moves[odds.best]
    if made.score is None or best.score is None:
        return tr(
            "It cut the chance to clear from {before} to {after}.",
            before=chance(best.clear or 0),
            after=chance(made.clear or 0),
        )
    return sentences(
        tr("It gave up {points} points.", points=number(best.score - made.score, 1)),
        tr("It did have the best chance to clear.") if move == likeliest_to_clear(odds) else "",
    )


def _luck(account: Account, played: int) -> str:
    luck, after = account.luck[played], account.expected[played + 1]
    if account.scale is not POINTS and abs(luck) >= account.scale.slip:
        chances = {"before": chance(after - luck), "after": chance(after)}
        if luck > 0:
            return tr(
                "The next card was lucky: the chance rose from {before} to {after}.", **chances
            )
        return tr("The next card was unlucky: the chance fell from {before} to {after}.", **chances)
    if abs(luck) < _NOTABLE_LUCK * account.scale.slip:
        return ""
    points = number(abs(luck), 1)
    if luck > 0:
        return tr("What it turned up was lucky, and added {points}.", points=points)
    return tr("What it turned up was unlucky, and cost {points}.", points=points)


def _figures(line: Game, odds: Odds) -> str:
    score, clear = odds.moves[line.redo_moves[0] if line.can_redo else odds.best]
    if score is None:
        return tr("Chance to clear: {chance}.", chance=chance(clear or 0))
    labels = {each: look_of(line.start.rules).move_label(each) for each in odds.moves}
    labels[DRAW] = tr("Draw")
    scores = (
        f"{labels[move]}\N{NO-BREAK SPACE}{number(each.score or 0, 1)}"
        for move, each in odds.moves.items()
    )
    return tr("Expected score: {score}.", score=" · ".join(scores))
