"""The command line. The defaults are the paper's."""

import argparse
import math
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Options:
    corpus: Path
    out: Path
    model: str
    rank: int
    alpha: int
    learning_rate: float
    epochs: float
    steps: int | None
    batch: int
    micro_batch: int
    max_tokens: int
    seed: int
    quantise: str | None
    precision: str | None
    processes: int | None
    save_every: int
    check: bool


def whole(least: int, most: int = 2**31 - 1) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"give a whole number from {least} to {most}")
        return int(text)

    return read


def positive(text: str) -> float:
    try:
        if 0 < float(text) < math.inf:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError("give a number above 0")


def read_options() -> Options:
    parser = argparse.ArgumentParser(
        prog="python3 tools/train",
        description="Trains a LoRA adapter on a corpus. It installs what it needs. The same command resumes.",
        allow_abbrev=False,
    )
    add = parser.add_argument
    usual = " (default: %(default)s)"
    add("corpus", type=Path, help="the folder of train.jsonl and validation.jsonl, or the app's ZIP file of them")
    add("--out", type=Path, default=Path("adapter"), metavar="DIR", help="the adapter's folder" + usual)
    add("--model", default="Qwen/Qwen3.5-9B", metavar="ID|DIR", help="the base: a hub name or a folder" + usual)
    # The app's WebLLM libraries take no higher rank.
    add("--rank", type=whole(1, 256), default=16, metavar="N", help="LoRA's rank" + usual)
    add("--alpha", type=whole(1), default=16, metavar="N", help="LoRA's alpha" + usual)
    add("--learning-rate", type=positive, default=2e-4, metavar="X", help="the peak learning rate" + usual)
    add("--epochs", type=positive, default=3.0, metavar="X", help="passes over the training rows" + usual)
    add("--steps", type=whole(1), metavar="N", help="train for this many steps, in place of --epochs")
    add("--batch", type=whole(1), default=16, metavar="N", help="rows in a step, over all devices" + usual)
    add("--micro-batch", type=whole(1), default=2, metavar="N", help="rows on a device at once" + usual)
    add("--max-tokens", type=whole(1), default=2048, metavar="N", help="a longer row is refused" + usual)
    add("--seed", type=whole(0), default=3407, metavar="N", help="the first weights and the rows' order" + usual)
    add("--quantise", choices=["nf4", "none"], help="the base's weights (default: nf4 on a GPU, none on a CPU)")
    add("--precision", choices=["bf16", "fp16", "fp32"], help="(default: bf16 on a GPU that has it, fp32 on a CPU)")
    add("--processes", type=whole(1), metavar="N", help="(default: one for each GPU, or one on a CPU)")
    add("--save-every", type=whole(1), default=25, metavar="N", help="steps between checkpoints" + usual)
    add("--check", action="store_true", help="only read the corpus: install nothing, and train nothing")
    return Options(**vars(parser.parse_args()))
