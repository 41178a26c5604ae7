"""The words of How to Play."""

from collections.abc import Mapping

from PySide6.QtGui import QAction, QKeySequence

from aiar_desktop.engine.rules import Rules
from aiar_desktop.games import RULES
from aiar_desktop.levels.level import Level
from aiar_desktop.ui.art.highlights import MEANINGS
from aiar_desktop.ui.look import Heading, Part, look_of
from aiar_desktop.ui.rewards.names import how_trophies_are_earned
from aiar_desktop.ui.shell.actions import Do, plain_text
from aiar_desktop.ui.text.language import say, sentences, tr
from aiar_desktop.ui.text.words import level_meaning, level_name


def pages(actions: Mapping[Do, QAction]) -> dict[str, list[Part]]:
    """By title. The games come first and the keys last."""
    return {
        **{rules.title: _game(rules) for rules in RULES.values()},
        tr("Levels"): _levels(),
        tr("The coach"): _coach(),
        tr("Puzzles"): _puzzles(),
        tr("Daily Challenge"): _daily(),
        tr("Friends and replays"): _replays(),
        tr("Rewards"): _rewards(),
        tr("What counts"): _what_counts(),
        tr("The name"): _history(),
        tr("Controls"): _controls(actions),
    }


def _game(rules: Rules) -> list[Part]:
    look = look_of(rules)
    hidden = tr(
        "The peeking hint and a review with hindsight know the cards that lie face down, so they "
        "can show a way that you could not have seen."
    )
    caveat = [hidden] if rules.hides_cards else []
    return [*look.how_to_play(rules), *caveat, Heading(tr("Strategy"), 3), *look.strategy(rules)]


def _levels() -> list[Part]:
    return [
        tr("The level chooses the deal."),
        {level_name(level): level_meaning(level) for level in Level},
        tr(
            "On Easy, most moves keep the win, and a wrong one soon runs into a dead end. "
            "On Medium more of them lose. On Hard they let you play on long after the game is lost."
        ),
        tr(
            "Each level has five steps. A win without hints takes you up one, and two losses in "
            "three games take you down one. Only you change the level."
        ),
    ]


def _coach() -> list[Part]:
    return [
        tr(
            "The coach calls a game won or lost only when it has worked that out. Where there are "
            "too many ways to try, it says that it does not know."
        ),
        {
            tr("Hint"): tr(
                "Points at a move that wins and says what is good about it, or tells you why "
                "none is left."
            ),
            tr("Fair Hint"): tr(
                "Where cards lie face down, it advises on what you can see, and nothing else."
            ),
            tr("Rewind"): tr(
                "Goes back to the last position that could be won, and marks the move that lost it."
            ),
            tr("Review"): tr(
                "Sums a game up, with your accuracy and the moments that mattered. Step through "
                "the moves, or click a card to try it instead."
            ),
            tr("Show Solution"): tr("Plays the way to win for you. The game then counts as lost."),
            tr("Tries"): tr(
                "Lists the ways that you have tried on this deal, with how far each got. Choose "
                "one to go back to it."
            ),
            tr("Ranks left"): tr(
                "Counts the cards in the columns, and warns when a rank has no neighbour to "
                "spare. Point at a rank, or rest on a card, to mark the cards of that rank."
            ),
        },
        sentences(*map(say, MEANINGS.values())),
        tr(
            "Whatever asks the solver before a game is finished counts as a hint. The “Ranks "
            "left” panel, Tries and highlighting the cards that fit do not."
        ),
    ]


def _puzzles() -> list[Part]:
    return [
        tr(
            "A puzzle is the end of a game of All in a Row, small enough to work out. Only one "
            "first move wins. Any way that clears the table solves it."
        ),
        tr(
            "Your first try at a puzzle moves your rating, unless you take a hint, and the next "
            "puzzle is chosen to match. The puzzles’ own ratings come from simulated players."
        ),
        tr("Choose Puzzles, in the Game menu, offers a theme, a difficulty, or your misses."),
        tr(
            "A late mistake in one of your own games becomes a puzzle too, and comes back every "
            "few days until you solve it. Puzzles never touch your games or their statistics."
        ),
    ]


def _daily() -> list[Part]:
    return [
        tr(
            "Each game has one deal a day for everyone, changing at your own midnight. It can "
            "always be won. Opening it loses none of your other games."
        ),
        tr(
            "Your first finished game counts: finished means won, or ended by you when no move is "
            "left. Results rank by score, then by time. Undo and Restart are free, but the clock "
            "runs from the deal. Later tries and past days are practice."
        ),
        tr(
            "Using a hint, Rewind or Review, or copying the board out, asks first and marks the "
            "result as hinted. Hinted results rank after all others."
        ),
    ]


def _replays() -> list[Part]:
    return [
        tr(
            "Challenge a Friend, under Game > Friends and Boards, copies a short code that holds "
            "the deal, the rules and your moves. Your friend pastes it into their window, to play "
            "the same deal or to watch. No server is needed."
        ),
        tr(
            "Copy Deal Code, in the same menu, gives you a name that means the same deal for ever. "
            "Send it to a friend, who pastes it into their window."
        ),
        tr(
            "Your moves stay hidden until your friend has finished; watching sooner counts as a "
            "hint. Then the two results stand side by side, with the move at which you parted. A "
            "friend’s game never enters your statistics."
        ),
        tr(
            "The History page of Statistics can copy the code of any game, or play the game back "
            "for you to watch. Space pauses, Left and Right step, and a button changes the speed."
        ),
    ]


def _rewards() -> list[Part]:
    return [
        {
            tr("Stars"): tr("One for a win, two if it took no hint, three if no Undo either."),
            tr("Medals"): tr(
                "A Daily Challenge won without hints earns gold. Coming close earns silver or "
                "bronze. Share copies your result in a few lines that give nothing away."
            ),
            tr("Trophies"): how_trophies_are_earned(),
            tr("Achievements"): tr(
                "Statistics shows each as a badge, with how far you have come. They follow from "
                "your history, so old games earn them too."
            ),
        }
    ]


def _what_counts() -> list[Part]:
    return [
        tr(
            "A game counts from its first move, and only once. Undo and Restart continue the same "
            "game. Restart counts as an undo, and Undo takes it back."
        ),
        tr(
            "A win is final, and play after it is practice. A dead end is not yet a loss: a game "
            "is lost when you end it, let the coach play moves for you, or replace it with a new "
            "deal or an imported board."
        ),
        tr(
            "Quitting, switching to another game and reviewing lose nothing. Every move is saved "
            "as you make it, and each game waits where you left it."
        ),
        tr(
            "A Random deal that could not be won, a deal that you have played before and an "
            "imported board are marked in the history. They neither extend nor break a streak. "
            "A deal that could not be won does not lower the win rate."
        ),
        tr(
            "The clock starts with your first move. It stops while the game is paused, minimised "
            "or behind a dialog; but a Daily Challenge is timed while its cards are in view."
        ),
    ]


def _history() -> list[Part]:
    return [
        tr(
            "The name All in a Row comes from Henry Preble’s A Month of Solitaires (1909), whose "
            "game removed runs of cards together."
        ),
        tr(
            "Today’s single chain is probably a misreading of those rules, made after Black Hole "
            "had become known. David Parlett proposed the name Quasar for it."
        ),
    ]


def _controls(actions: Mapping[Do, QAction]) -> list[Part]:
    native = QKeySequence.SequenceFormat.NativeText
    return [
        tr(
            "Click a free card to play it, or drag it to its place. If it can go to several, they "
            "light up: click one. The mouse’s back and forward buttons are Undo and Redo. "
            "Everything works by keyboard too:"
        ),
        {
            tr("Arrow keys"): tr("Move among the cards, or through a review or a replay"),
            tr("Enter or Space"): tr("Play the card, or draw"),
            tr("Enter"): tr("Press a message’s main button, unless you have moved among the cards"),
            tr("2 to 9, 0 or T, J, Q, K, A"): tr(
                "Play that rank; if several are free, move among them"
            ),
            tr("Up or Down in a review"): tr("Choose a card to try"),
            "D": tr("Draw"),
            "Tab": tr("Move to the buttons"),
            "Esc": tr("Cancel a drag, close a panel, or leave full screen"),
            QKeySequence("Ctrl+1").toString(native) + f" … {len(RULES)}": tr("Switch game"),
        }
        | {
            action.shortcut().toString(native): plain_text(action)
            for action in actions.values()
            if action.shortcuts()
        },
    ]
