"""From a record to its replay, and from a friend's replay to a record that is only ever watched."""

from datetime import date

from aiar_desktop.profile.origin import Daily, Imported
from aiar_desktop.profile.record import Outcome, Record
from aiar_desktop.replays.replay import Replay


def replay_of(record: Record) -> Replay:
    source, seconds = record.code or record.day, int(record.result_seconds)
    return Replay(record.result, source, seconds, record.hints, record.finished, record.undos)


def friends_record(replay: Replay) -> Record:
    """A friend's game, to be watched. Its `challenge` is its own code."""
    source, won = replay.source, replay.game.position.is_won
    return Record(
        replay.game,
        Daily(source) if isinstance(source, date) else source or Imported(),
        outcome=Outcome.WON if won else Outcome.LOST if replay.finished else Outcome.PLAYING,
        seconds=replay.seconds,
        hints=replay.hints,
        undos=replay.undos or 0,
        challenge=replay.code,
    )
