"""What a fair review shows: each move judged on what could be seen, and the luck beside it."""

from aiar_desktop.engine.cards import DRAW, Move
from aiar_desktop.engine.game import Game
from aiar_desktop.odds.answers import Estimate
from aiar_desktop.odds.review import Account, Quality, error_of, grade_of, why_better
from aiar_desktop.play import reviewing
from aiar_desktop.play.modes import Reviewing
from aiar_desktop.play.state import PlayState
from aiar_desktop.solver.review import Merit
from aiar_desktop.ui.art.highlights import Highlight
from aiar_desktop.ui.look import look_of
from aiar_desktop.ui.odds import hint_words
from aiar_desktop.ui.play.review_words import ShownReview, cells_of
from aiar_desktop.ui.text.language import number, say, sentences, tr

_SIGNS = {Quality.GOOD: "✓", Quality.SLIP: "?", Quality.MISTAKE: "×"}
_PAINTED_AS = {Quality.FORCED: Merit.FORCED, Quality.MISTAKE: Merit.FATAL}
_NOTABLE_LUCK = 0.3


def shown_review(state: PlayState, review: Reviewing) -> ShownReview:
    line, account = review.line, reviewing.account(state)
    estimates = reviewing.estimates(state, line)
    estimate, signs = estimates[line.played], []
    for move, each in zip((*line.line, None), estimates, strict=True):
        grade = grade_of(move, each.odds) if move and each and each.odds else None
        signs.append((_SIGNS.get(grade, ""), _PAINTED_AS.get(grade)) if grade else ("", None))
    legend = (f"{sign} {_grade_names()[grade]}" for grade, sign in _SIGNS.items())
    failed = any(each and each.failed for each in estimates)
    waiting = hint_words.failure() if failed else tr("Thinking…")
    return ShownReview(
        _verdict(line, account, bool(review.side_line)) if account else waiting,
        _comment(review, estimate, account) if estimate else "",
        "   ".join(legend),
        cells_of(review, signs),
        line.played,
        review.judge_all,
        _highlights(line, estimate),
        is_fair=True,
        account=account,
    )


def _grade_names() -> dict[Quality, str]:
    return {
        Quality.FORCED: tr("forced"),
        Quality.GOOD: tr("good"),
        Quality.SLIP: tr("a small slip"),
        Quality.MISTAKE: tr("a mistake"),
    }


def _verdict(line: Game, account: Account, tried: bool) -> str:
    first, last = round(account.expected[0], 1), round(account.expected[-1], 1)
    error = round(sum(account.errors), 1)
    luck = round(last - first + error, 1)  # so that the figures add up as they are shown
    end = line.positions[-1]
    start = number(first, 1)
    if end.legal_moves:
        score = tr(
            "Expect {score} now, against {start} at the start.", score=number(last, 1), start=start
        )
    elif tried:
        score = tr(
            "These moves score {score} against an expected {start}.", score=end.score, start=start
        )
    else:
        score = tr("You scored {score} against an expected {start}.", score=end.score, start=start)
    figures = {"luck": number(abs(luck), 1), "error": number(error, 1)}
    if luck < 0:
        return sentences(
            score, tr("The cards cost you {luck} and your choices {error}.", **figures)
        )
    return sentences(score, tr("The cards added {luck}; your choices cost {error}.", **figures))


def _comment(review: Reviewing, estimate: Estimate, account: Account | None) -> str:
    line = review.line
    if not line.can_redo:
        return sentences(_at_the_end(), *hint_words.caveats(review.record))
    if not estimate.odds:
        return ""
    move, odds, look = line.line[line.played], estimate.odds, look_of(line.start.rules)
    grade = grade_of(move, odds)
    what = f"{look.move_name(move)}, {_grade_names()[grade]}"
    parts = [tr("Move {number}: {move}.", number=line.played + 1, move=what)]
    if grade in (Quality.SLIP, Quality.MISTAKE):
        reason = why_better(line.position, move, odds)
        better = say(reason.text) if reason else look.advice(odds.best)
        parts.append(tr("It gave up {points} points.", points=number(error_of(move, odds), 1)))
        if move == hint_words.likeliest_to_clear(odds):
            parts.append(tr("It did have the best chance to clear."))
        parts.append(tr("The fair hint: “{hint}”", hint=better))
    if account and abs(luck := account.luck[line.played]) >= _NOTABLE_LUCK:
        points = number(abs(luck), 1)
        parts.append(
            tr("What it turned up was lucky, and added {points}.", points=points)
            if luck > 0
            else tr("What it turned up was unlucky, and cost {points}.", points=points)
        )
    if review.judge_all and len(odds.moves) > 1:
        labels = {each: look.move_label(each) for each in odds.moves} | {DRAW: tr("Draw")}
        scores = (
            f"{labels[each]}\N{NO-BREAK SPACE}{number(prospect.score or 0, 1)}"
            for each, prospect in odds.moves.items()
        )
        parts.append(tr("Expected score: {score}.", score=" · ".join(scores)))
    return sentences(*parts)


def _at_the_end() -> str:
    return sentences(
        tr("Each move is judged only on the cards that you could see."),
        tr("The expected score is what good play would get on average."),
    )


def _highlights(line: Game, estimate: Estimate | None) -> dict[Move, Highlight]:
    if not (line.can_redo and estimate and estimate.odds):
        return {}
    move, odds = line.line[line.played], estimate.odds
    if grade_of(move, odds) not in (Quality.SLIP, Quality.MISTAKE):
        return {}
    reason = why_better(line.position, move, odds)
    named = reason.cards if reason else ()
    return {
        **dict.fromkeys(named, Highlight.REASON),
        move: Highlight.LOSES,
        odds.best: Highlight.HINT,
    }
