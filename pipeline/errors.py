import errno
import os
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
def explained(action: str | None = None) -> Iterator[None]:
    """Turn a refusal by the disk or by S3 into one message: "Could not `action`", or else the file concerned."""
    try:
        yield
    except Exception as error:
        # botocore is optional, and its errors (no credentials, no connection) are no OSErrors.
        if not isinstance(error, OSError) and not type(error).__module__.startswith("botocore."):
            raise
        place = f"Could not {action}" if action else getattr(error, "filename", None)
        cause = getattr(error, "strerror", None) or str(error)
        raise PaperclaimsError(f"{place}: {cause}" if place else cause) from error


def is_disk_full(error: BaseException | None) -> bool:
    """By the words, since Polars and PyArrow pass on the system's message without its number."""
    words = (os.strerror(errno.ENOSPC), os.strerror(errno.EDQUOT))
    return error is not None and (any(full in str(error) for full in words) or is_disk_full(error.__cause__))
