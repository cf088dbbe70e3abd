class PaperclaimsError(Exception):
    """A failure that the user can act on. Its message is shown as it is, with no traceback."""


class UnreadableFileError(PaperclaimsError):
    """A whole input file can't be read."""

    def __init__(self, name: str, cause: str) -> None:
        super().__init__(name, cause)
        self.name = name
        self.cause = cause

    def __str__(self) -> str:
        return f"{self.name}: {self.cause}"
