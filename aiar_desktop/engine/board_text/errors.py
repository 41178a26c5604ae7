"""The one error that reading a board raises."""

from aiar_desktop.engine.phrases import Phrase, PhrasedError


class BoardError(PhrasedError):
    """Text that is not a board. `line` counts from 1, and is None when no one line is at fault."""

    def __init__(self, cause: Phrase, line: int | None = None) -> None:
        super().__init__(Phrase("line {line}: {cause}", line=line, cause=cause) if line else cause)
        self.cause, self.line = cause, line
