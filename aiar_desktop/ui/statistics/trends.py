"""The player's results over time, as a chart's points and in words."""

from aiar_desktop.profile.statistics.trend import FEWEST_TO_COMPARE, Change, Results, form
from aiar_desktop.ui.statistics.charts import Point, dates
from aiar_desktop.ui.text.language import number, sentences, tr


def win_rates(results: Results) -> list[Point]:
    spans, points = form(results), []
    for (_, won, games), (short, full) in zip(spans, dates([s.moment for s in spans]), strict=True):
        detail = tr(
            "{when}: won {won} of the last {games}", when=full, won=number(won), games=number(games)
        )
        points.append(Point(short, 100 * won / games, detail))
    return points


def mean_scores(results: Results) -> list[Point]:
    spans, points = form(results), []
    for span, (short, full) in zip(spans, dates([s.moment for s in spans]), strict=True):
        mean = span.total / span.games
        detail = tr("{when}: a mean score of {score}", when=full, score=number(mean, 1))
        points.append(Point(short, mean, detail))
    return points


def verdict(change: Change | None, by_score: bool) -> str:
    """It says yes when that is clear, and otherwise only what happened."""
    if change is None:
        return tr("That will show after {games} games.", games=FEWEST_TO_COMPARE)
    games, latest, before, is_better = change
    if by_score:
        facts = tr(
            "Your mean score is {latest} in your last {games} games, and was {before} in the "
            "{games} before.",
            games=games,
            latest=number(latest / games, 1),
            before=number(before / games, 1),
        )
    else:
        facts = tr(
            "You won {latest} of your last {games} games, and {before} of the {games} before.",
            games=games,
            latest=latest,
            before=before,
        )
    return sentences(tr("Yes.") if is_better else "", facts)
