"""Messages from the layers without Qt, in a form that the window can translate."""


class Phrase:
    """A `str.format` template with its values, which may be phrases too. Prints in English."""

    def __init__(self, template: str, **values: object) -> None:
        self.template = template
        self.values = values

    def __str__(self) -> str:
        return self.template.format(**self.values)


class PhrasedError(ValueError):
    """Bad input, with a cause that a player can read."""

    def __init__(self, phrase: Phrase) -> None:
        super().__init__(phrase)
        self.phrase = phrase
