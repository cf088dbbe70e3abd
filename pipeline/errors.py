import errno
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager

_RUST_ERRNO = re.compile(r"\(os error (\d+)\)$|\bOs \{ code: (\d+)")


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
        library = type(error).__module__.partition(".")[0]
        refusal = rust_os_error(error) if library == "polars" else None
        # botocore is optional, and its errors (no credentials, no connection) are no OSErrors.
        if not (refusal or isinstance(error, OSError) or library == "botocore"):
            raise
        place = f"Could not {action}" if action else getattr(error, "filename", None)
        cause = getattr(refusal or error, "strerror", None) or str(error)
        raise PaperclaimsError(f"{place}: {cause}" if place else cause) from error


def rust_os_error(error: BaseException) -> OSError | None:
    """The system's error behind that of a library written in Rust, which gives the number only in its message."""
    if not (found := _RUST_ERRNO.search(str(error))):
        return None
    number = int(found[1] or found[2])
    return OSError(number, os.strerror(number))


def is_disk_full(error: BaseException | None) -> bool:
    """By the words, since Polars and PyArrow pass on the system's message without its number."""
    words = (os.strerror(errno.ENOSPC), os.strerror(errno.EDQUOT))
    return error is not None and (any(full in str(error) for full in words) or is_disk_full(error.__cause__))
