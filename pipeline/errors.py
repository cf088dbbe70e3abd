from collections.abc import Iterator
from contextlib import contextmanager


class PaperclaimsError(Exception):
    """A failure that the user can act on. Its message is shown as it is, with no traceback."""


class UnreadableFileError(PaperclaimsError):
    """A whole input file can't be read. `cause` may be published; `hint` never is, so it may quote the file."""

    def __init__(self, name: str, cause: str, hint: str = "") -> None:
        super().__init__(name, cause, hint)
        self.name = name
        self.cause = cause
        self.hint = hint

    @property
    def explanation(self) -> str:
        return f"{self.cause} {self.hint}".rstrip()

    def __str__(self) -> str:
        return f"{self.name}: {self.explanation}"


@contextmanager
def explained() -> Iterator[None]:
    """Turn a refusal by the operating system, such as a full disk, into a message for the user."""
    try:
        yield
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        raise PaperclaimsError(f"{place}{error.strerror or error}") from error
