"""`aiar odds`."""

import json
from argparse import Namespace

from aiar_desktop.cli.board_files import expanded, load
from aiar_desktop.cli.errors import BadInputError, complain
from aiar_desktop.engine.seen import Seen
from aiar_desktop.odds import choose
from aiar_desktop.odds.answers import Odds, Prospect


def odds(options: Namespace) -> int:
    status = 0
    for name in expanded(options.files):
        try:
            position = load(name, options.variant)
            found = choose.odds(position)
        except BadInputError as error:
            status = complain(str(error))
        except ValueError as error:
            status = complain(f"{name}: {error}")
        else:
            if options.json:
                facts = {"file": name, "game": position.rules.name, **_facts(found)}
                print(json.dumps(facts), flush=True)
                continue
            reason = choose.estimator_for(position.rules).why_best(Seen.at(position), found)
            advice = reason.text if reason else f"the best move is {found.best}"
            print(f"{name} ({position.rules.title}): {advice}")
            for move, prospect in found.moves.items():
                note = "best" if move == found.best else "as good" if move in found.as_good else ""
                print(f"  {move!s:6}{_figures(prospect)}  {note}".rstrip(), flush=True)
    return status


def _facts(found: Odds) -> dict[str, object]:
    moves = {str(move): prospect._asdict() for move, prospect in found.moves.items()}
    return {"best": str(found.best), "moves": moves}


def _figures(prospect: Prospect) -> str:
    score = "" if prospect.score is None else f"  score {prospect.score:5.2f}"
    return score if prospect.clear is None else f"{score}  clear {prospect.clear:6.1%}"
