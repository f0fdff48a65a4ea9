"""Keeps two trainers from writing to one folder."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .problem import Problem


@contextmanager
def locked(path: Path, *, wait: bool) -> Iterator[tuple[int, ...]]:
    """Gives the lock's descriptor, so that a child can keep it held if its parent is killed."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if sys.platform == "win32":
        yield ()
        return
    import fcntl

    with path.open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
        except BlockingIOError as error:
            raise Problem(f"another training is writing to {path.parent}.") from error
        except OSError:
            pass  # Some clusters' file systems have no locks.
        yield (lock.fileno(),)
