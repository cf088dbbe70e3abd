"""Tells a fault of the file from one of the machine, such as a full disk, after which the file may well be read."""

import errno
import zlib
from pathlib import Path

from pipeline.errors import rust_os_error
from pipeline.parse.batch import FormatError

_OF_A_PATH = {errno.ENOENT, errno.ENOTDIR, errno.EISDIR, errno.ELOOP, errno.EACCES, errno.EPERM}


def system_fault(error: BaseException, path: Path) -> BaseException | None:
    """The machine's fault behind `error`, even where a reader has blamed it on the file at `path`."""
    if isinstance(error, MemoryError | ImportError):
        return error
    if isinstance(error, OSError) and error.errno:
        # A damaged file can send a reader to an offset that is invalid.
        is_the_files = error.errno == errno.EINVAL or (error.errno in _OF_A_PATH and error.filename == str(path))
        return None if is_the_files else error
    if not isinstance(error, FormatError) and (fault := rust_os_error(error)):
        return fault
    return system_fault(error.__cause__, path) if error.__cause__ else None


def describe(error: BaseException) -> tuple[str, str]:
    """The cause and the hint of a file's own fault. A library's message is left out, as it may quote the input."""
    if isinstance(error, FormatError):
        return error.cause, error.hint
    if isinstance(error, FileNotFoundError):
        return "there is no such file.", ""
    if isinstance(error, OSError) and error.strerror:
        return f"it can't be read: {error.strerror.lower()}.", ""
    if isinstance(error, OSError | EOFError | zlib.error):
        return "its compressed data is damaged or cut off.", ""
    return f"it is damaged or of an unknown kind ({type(error).__name__}).", ""
