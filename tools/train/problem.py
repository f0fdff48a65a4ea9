"""Failures that a user can act on."""

import sys
from collections.abc import Callable
from typing import NoReturn

BAD_INPUT = 2
INTERRUPTED = 130
MOST_LISTED = 10


class Problem(Exception):
    """Its message names the cause and the way out, and never quotes a row."""


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def refuse(faults: list[str], advice: str) -> None:
    """Raises if there are any faults, and lists the first few."""
    if faults:
        more = [f"and {len(faults) - MOST_LISTED} more"] if len(faults) > MOST_LISTED else []
        raise Problem("\n  ".join(["nothing was trained.", *faults[:MOST_LISTED], *more]) + f"\n{advice}")


def run(program: Callable[[], None]) -> NoReturn:
    try:
        program()
    except (Problem, OSError) as error:
        say(f"train: {error}")
        sys.exit(BAD_INPUT)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    sys.exit(0)
