"""What will be trained, and how it is laid over this machine's devices."""

from dataclasses import dataclass
from pathlib import Path

from .options import Options
from .problem import Problem


@dataclass(frozen=True)
class Machine:
    folder: str
    """Where the base's files are."""
    gpus: int
    bf16: bool


@dataclass(frozen=True)
class Settings:
    """All that decides the adapter's weights. A training resumes only under the same."""

    model: str
    rank: int
    alpha: int
    learning_rate: float
    epochs: float | None
    steps: int | None
    batch: int
    seed: int
    quantise: str
    precision: str


@dataclass(frozen=True)
class Layout:
    gpu: bool
    processes: int
    micro_batch: int
    accumulate: int
    max_tokens: int
    save_every: int


def base_named(model: str) -> str:
    """A hub's name as it is, and a folder in full. A slip in a path is never sent to a hub."""
    if Path(model).is_dir():
        return str(Path(model).resolve())
    if Path(model).exists() or model.startswith((".", "~", "/")) or "\\" in model or model.count("/") != 1:
        raise Problem(f"--model takes a hub's OWNER/NAME or a folder of safetensors weights, and {model} is neither.")
    return model


def plan(options: Options, model: str, machine: Machine) -> tuple[Settings, Layout]:
    gpu = machine.gpus > 0
    processes = options.processes or max(machine.gpus, 1)
    if gpu and processes > machine.gpus:
        raise Problem(f"--processes is {processes}, but PyTorch sees {machine.gpus} GPU(s).")
    if options.precision == "fp16" and not gpu:
        raise Problem("--precision fp16 needs a GPU. On a CPU, choose fp32 or bf16.")
    # More devices share a step's rows. They make the step no larger, or the learning rate would mean something else.
    share = max(round(options.batch / processes), 1)
    micro_batch = max(rows for rows in range(1, min(options.micro_batch, share) + 1) if share % rows == 0)
    settings = Settings(
        model=model,
        rank=options.rank,
        alpha=options.alpha,
        learning_rate=options.learning_rate,
        epochs=None if options.steps else options.epochs,
        steps=options.steps,
        batch=share * processes,
        seed=options.seed,
        quantise=options.quantise or ("nf4" if gpu else "none"),
        precision=options.precision or ("bf16" if machine.bf16 else "fp16" if gpu else "fp32"),
    )
    return settings, Layout(gpu, processes, micro_batch, share // micro_batch, options.max_tokens, options.save_every)
