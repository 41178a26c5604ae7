"""The words for a loss and its reason, in play and in a review alike."""

from aiar_desktop.engine.cards import DRAW, Move
from aiar_desktop.engine.rules import Rules
from aiar_desktop.play import explaining
from aiar_desktop.play.state import PlayState
from aiar_desktop.ui.art.highlights import Highlight
from aiar_desktop.ui.look import look_of
from aiar_desktop.ui.play.panel import Message
from aiar_desktop.ui.shell.actions import Do
from aiar_desktop.ui.text.language import say, sentences, tr

WAYS_BACK = (Do.REWIND, Do.UNDO, Do.RESTART)
PAGING = (Do.PREVIOUS_PAGE, Do.NEXT_PAGE)


def with_reason(state: PlayState, verdict: Message) -> Message:
    """The page in view of the reason for a loss. The first begins with the verdict's words."""
    pages = explaining.pages(state)
    _, remark, better, worse = pages[state.page]
    text = sentences("" if state.page else verdict.text, say(remark.text) if remark else "")
    highlights: dict[Move, Highlight] = {} if state.page else {**verdict.highlights}
    named = dict.fromkeys(remark.cards if remark else (), Highlight.REASON)
    highlights = named | highlights
    compared = {better: Highlight.HINT, worse: Highlight.LOSES}
    highlights |= {move: lit for move, lit in compared.items() if move}
    message = verdict._replace(text=text, highlights=highlights, steps=remark.run if remark else ())
    if not pages[1:]:
        return message
    return message._replace(
        main=Do.NEXT_PAGE if pages[state.page + 1 :] else verdict.main,
        offers=(*PAGING, *verdict.buttons),
        page=tr("{number} of {count}", number=state.page + 1, count=len(pages)),
    )


def supposition(state: PlayState) -> str:
    """How the table of the page in view differs from the game's own. Empty if it does not."""
    game, (table, remark, *_) = state.game, explaining.page_in_view(state)
    label = look_of(game.start.rules).move_label
    if table.played < game.played:
        return tr("Before {move}", move=label(game.moves[-1]))
    supposed = " ".join(map(label, remark.supposed if remark else ()))
    if table.played > game.played and (fatal := explaining.fatal_move(state)):
        if supposed:
            return tr("After {move}, just supposing {moves}", move=label(fatal), moves=supposed)
        return tr("After {move}", move=label(fatal))
    return tr("Just supposing {moves}", moves=supposed) if supposed else ""


def fatal_text(move: Move, rules: Rules, proved: bool) -> str:
    name = look_of(rules).move_name(move)
    if not proved:
        return tr(
            "The game could still be won here. After the {card} the coach finds no win, though it "
            "cannot prove that there is none.",
            card=name,
        )
    if move is DRAW:
        return tr("With every card known, the table could be cleared here, but not by drawing.")
    if rules.hides_cards:
        return tr(
            "With every card known, the table could be cleared here, but not after the {card}.",
            card=name,
        )
    return look_of(rules).blame(move)


def never_winnable_text(rules: Rules) -> str:
    if rules.scored:  # where points may still have been thrown away
        return tr("No play could have cleared this deal.")
    return tr("This deal could never be won. It was not your fault.")


def not_known_text() -> str:
    return tr("The coach has found no win, but cannot prove that there is none.")


def thinking_on_text() -> str:
    return tr("No win is known yet. The coach is thinking on…")
