"""What the odds show of the usual tips. The figures are those of tests/benchmarks/odds.py."""

from aiar_desktop.engine.one_pile.rules import PileRules
from aiar_desktop.ui.games.help import Heading, Part
from aiar_desktop.ui.text.language import tr


def what_the_odds_show(rules: PileRules) -> list[Part]:
    practise = tr(
        "Fair Hint shows the best move on what you can see, and Review says what each of your "
        "moves cost."
    )
    return [*(_in_peaks() if rules.hides_covered else _in_columns()), practise]


def _in_columns() -> list[Part]:
    return [
        Heading(tr("Sometimes draw although a card fits")),
        tr(
            "The usual tip says never. The odds say that about one time in twelve, drawing is "
            "better, by half a point on average: the card that you keep can link up a longer run "
            "later."
        ),
        tr(
            "Think of it most when the card is the last of its column, since it holds nothing "
            "up. Then drawing is better nearly one time in four."
        ),
        Heading(tr("The longest run is not always the best")),
        tr(
            "When several cards fit, the longest run or the taller column is the wrong choice "
            "about one time in five. First look for a card that nothing else will lead to."
        ),
    ]


def _in_peaks() -> list[Part]:
    return [
        Heading(tr("Sometimes draw although a card fits")),
        tr(
            "The usual tip says never. Fair Hint does so at about one choice in twenty, to keep a "
            "card for a longer run."
        ),
        tr(
            "With that, and with an eye on which ranks are still unseen, good play scores about "
            "a point more a game than always taking the longest run."
        ),
    ]
