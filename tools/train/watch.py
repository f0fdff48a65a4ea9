"""What happens between steps: progress, a stop on numbers that are not finite, and sealing each checkpoint."""

import math
import time
from pathlib import Path
from typing import Any

from accelerate import PartialState
from transformers import TrainerCallback, TrainerControl, TrainerState, TrainingArguments

from . import output
from .corpus import Corpus
from .problem import Problem, say


class Watch(TrainerCallback):
    def __init__(self, out: Path, record: output.Record, corpus: Corpus) -> None:
        self.out, self.record, self.corpus = out, record, corpus
        self.began, self.first_step = time.monotonic(), 0

    def on_train_begin(self, args: TrainingArguments, state: TrainerState, control: TrainerControl, **_: Any) -> None:
        self.began, self.first_step = time.monotonic(), state.global_step

    def on_log(
        self, args: TrainingArguments, state: TrainerState, control: TrainerControl, logs: dict[str, float], **_: Any
    ) -> None:
        step = state.global_step
        if not math.isfinite(logs.get("loss", logs.get("eval_loss", 0))):
            raise Problem(f"the loss is not finite at step {step}. Lower --learning-rate, or raise --precision.")
        if state.is_world_process_zero and "loss" in logs:
            left = (time.monotonic() - self.began) / (step - self.first_step) * (state.max_steps - step)
            say(f"Step {step} of {state.max_steps}: loss {logs['loss']:.3f}, about {math.ceil(left / 60)} min left")
        if state.is_world_process_zero and "eval_loss" in logs:
            say(f"Validation loss after {step} steps: {logs['eval_loss']:.3f}")

    def on_save(self, args: TrainingArguments, state: TrainerState, control: TrainerControl, **_: Any) -> None:
        PartialState().wait_for_everyone()
        if state.is_world_process_zero:
            checkpoint = self.out / f"checkpoint-{state.global_step}"
            output.seal(checkpoint, self.record, self.corpus)
            output.remove_checkpoints(self.out, but=checkpoint)
            say(f"Saved {checkpoint}")
