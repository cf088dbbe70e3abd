"""Publishing in a child process that is killed, or runs out of disk, at a chosen point."""

import errno
import itertools
import multiprocessing
import os
import re
import resource
import signal
import sys

from pipeline.errors import PaperclaimsError
from pipeline.publish import publish
from tests.publish.datasets import PASSED

DONE, CLEAR_MESSAGE, KILLED = 0, 3, -signal.SIGKILL

_NOBODY = 65534
_ONE_FILE_OF_EACH_KIND = (".lock", "claims.parquet", "claims.csv", "changes.jsonl", "report.html", "manifest.json")
_NEEDS_SPACE = {"os.mkdir", "os.symlink", "open"}
_CHANGES_THE_DISK = {*_NEEDS_SPACE, "os.rename", "shutil.rmtree"}


def publish_with(fault, point, dataset, out, **options):
    """Return the child's exit status."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([__name__, "pipeline.report.documents"])
    child = context.Process(target=_publish, args=(fault, point, dataset, out, options))
    child.start()
    child.join()
    return child.exitcode


def kill(step, out):
    _from_step(step, _CHANGES_THE_DISK, out, lambda: os.kill(os.getpid(), signal.SIGKILL))


def fill_disk(step, out):
    def fail():
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    _from_step(step, _NEEDS_SPACE, out, fail)


def cut_files_at(size, _):
    """The system itself then fails a write midway, in Python or in Polars."""
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


def lose_permission(_, out):
    out.chmod(0o555)
    if os.geteuid() == 0:
        os.setuid(_NOBODY)


def _from_step(step, events, out, act):
    steps = itertools.count()

    def watch(event, arguments):
        if event == "open" and not (arguments[2] & os.O_CREAT and str(arguments[0]).endswith(_ONE_FILE_OF_EACH_KIND)):
            return
        if event in events and any(str(out) in str(each) for each in arguments) and next(steps) >= step:
            act()

    sys.addaudithook(watch)


def _publish(fault, point, dataset, out, options):
    fault(point, out)
    try:
        publish(dataset, PASSED, out, **options)
    except PaperclaimsError as error:
        if not re.match(f"Could not publish to {out}: (No space left|File too large|Permission denied)", str(error)):
            raise
        sys.exit(CLEAR_MESSAGE)
