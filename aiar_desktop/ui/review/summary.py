"""The words that a review opens on: what went well, the figures, and the moments that mattered."""

from typing import NamedTuple

from aiar_desktop.odds.review import POINTS, Quality, scale_of
from aiar_desktop.play import doubts, moments
from aiar_desktop.play.modes import Reviewing
from aiar_desktop.play.moments import KeyMoment, Turn
from aiar_desktop.play.state import PlayState
from aiar_desktop.solver.review import Merit
from aiar_desktop.ui.look import look_of
from aiar_desktop.ui.play.loss_words import thinking_on_text
from aiar_desktop.ui.play.panel import Message
from aiar_desktop.ui.review import fair_words, hindsight_words
from aiar_desktop.ui.review.shown import Cell, ShownReview, Sign
from aiar_desktop.ui.shell.actions import Do
from aiar_desktop.ui.text.language import sentences, tr, trn
from aiar_desktop.ui.text.words import percent

_A_GOOD_START = 5
"""In moves."""


class Figure(NamedTuple):
    value: str
    name: str


class ShownMoment(NamedTuple):
    cell: Cell
    title: str
    what: str


class Summary(NamedTuple):
    verdict: str
    praise: str
    figures: tuple[Figure, ...]
    moments: tuple[ShownMoment, ...]

    @property
    def speech(self) -> str:
        figures = (f"{each.name}: {each.value}." for each in self.figures)
        listed = (f"{each.title}: {each.what}." for each in self.moments)
        return sentences(self.verdict, self.praise, *figures, *listed)


def shown(state: PlayState, review: Reviewing) -> tuple[ShownReview, Summary | None]:
    words = fair_words if review.is_fair else hindsight_words
    step = words.shown_review(state, review)
    if not review.on_summary:
        return step, None
    thinking = doubts.question(state)  # then Cancel takes the place of a moment
    found = moments.key_moments(state, review)[: moments.MOST_MOMENTS - bool(thinking)]
    summary = Summary(
        words.verdict(state, review),
        _praise(state, review),
        (*_accuracy(state, review), *_choices_and_luck(step)),
        tuple(_moment(each, review) for each in found),
    )
    text = sentences(
        thinking_on_text() if thinking else "",
        tr("Choose a moment, or any move below.") if found else tr("Choose any move below."),
        fair_words.how_judged(review) if review.is_fair else "",
        tr("The review knows the cards that lay face down, which you did not.")
        if step.stock is not None
        else "",
    )
    message = Message(text, offers=(Do.STOP_THINKING,) if thinking else ())
    return step._replace(heading=tr("Review"), message=message, figures=""), summary


def _praise(state: PlayState, review: Reviewing) -> str:
    """A game does not record which of its moves were hinted, so a hinted game gets none."""
    if review.hints:
        return trn(
            "Played with {n} hint. Hinted moves are judged like your own.",
            "Played with {n} hints. Hinted moves are judged like your own.",
            review.hints,
        )
    if review.is_fair:
        return _fair_praise(state, review)
    line, loss = review.own_line, moments.loss_in(state)
    only = sum(each.merit is Merit.ONLY_WIN for each in moments.judgements(state, line) if each)
    mended = sum(each.taken_back for each in moments.key_moments(state, review))
    sound = loss.fatal - 1 if loss else 0
    return sentences(
        tr("Your first {count} moves kept the win.", count=sound) if sound >= _A_GOOD_START else "",
        trn(
            "You found the only winning move once.",
            "You found the only winning move {n} times.",
            only,
        )
        if only
        else "",
        trn("You came back from {n} losing move.", "You came back from {n} losing moves.", mended)
        if mended
        else "",
    )


def _fair_praise(state: PlayState, review: Reviewing) -> str:
    grades = [each for each in fair_words.grades(state, review.line) if each is not Quality.FORCED]
    if not (moments.account(state, review.line) and (good := grades.count(Quality.GOOD))):
        return ""
    return tr(
        "Good choices, on what you could see: {good} of {count}.", good=good, count=len(grades)
    )


def _accuracy(state: PlayState, review: Reviewing) -> list[Figure]:
    """Judging every choice can take long, so meanwhile it goes by the steps that are judged."""
    question = moments.choices_question(review)
    if question not in state.answers:
        steps = map(moments.kept_the_win, moments.judgements(state, review.own_line))
        kept = [each for each in steps if each is not None]
        return [Figure(_share(kept) if kept else "…", tr("Accuracy so far. Still thinking…"))]
    if not (kept := [*(state.known(question) or {}).values()]):
        return []
    if review.record.rules.hides_cards:
        return [Figure(_share(kept), tr("Accuracy in hindsight"))]
    name = trn(
        "Accuracy: right in {kept} of {n} choice",
        "Accuracy: right in {kept} of {n} choices",
        len(kept),
        kept=sum(kept),
    )
    return [Figure(_share(kept), name)]


def _share(kept: list[bool]) -> str:
    return percent(100 * sum(kept) / len(kept))


def _choices_and_luck(step: ShownReview) -> list[Figure]:
    """Chances are lost and won back, so their sums would say little."""
    if not (step.account and step.account.scale is POINTS):
        return []
    choices, luck = fair_words.choices_and_luck(step.account)
    return [Figure(choices, tr("Your choices, in points")), Figure(luck, tr("Luck, in points"))]


def _moment(moment: KeyMoment, review: Reviewing) -> ShownMoment:
    line, rules = moment.line, review.record.rules
    scale = scale_of(rules)
    change = fair_words.signed(moment.change, scale) if review.is_fair else f"−{-moment.change}"
    costly = Sign.BAD if review.is_fair and -moment.change >= scale.mistake else Sign.DOUBT
    sign, what = {
        Turn.FATAL: (Sign.BAD, tr("The losing move")),
        Turn.DOUBTFUL: (Sign.DOUBT, tr("No win is known")),
        Turn.COSTLY: (costly, tr("Your choice: {change}", change=change)),
        Turn.LUCK: (Sign.NONE, tr("Luck: {change}", change=change)),
        Turn.FOUND: (Sign.BEST, tr("Well found")),
    }[moment.turn]
    title = tr("Move {number}", number=line.played + 1)
    if moment.taken_back:
        title = tr("Move {number}, taken back", number=line.played + 1)
    cell = Cell(line.played, look_of(rules).move_label(line.redo_moves[0]), sign)
    return ShownMoment(cell, title, what)
