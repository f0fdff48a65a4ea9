"""Lets `python3 tools/train` run this folder as a package, wherever it was copied to."""

import importlib
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 - this is the one file that an older Python must be able to read
    sys.exit("train: this needs Python 3.11 or later.")

HERE = Path(__file__).resolve().parent
sys.path[0] = str(HERE.parent)
importlib.import_module(f"{HERE.name}.launch").main()
