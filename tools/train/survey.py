"""Fetches the base and counts the GPUs. It is given only the base's name: the training itself stays offline."""

import json
import sys
from pathlib import Path

import torch
from huggingface_hub import snapshot_download

from .problem import Problem, run

BASE_FILES = ["*.json", "*.safetensors", "*.jinja", "*.txt", "*.model"]


def survey() -> None:
    folder = model = sys.argv[1]
    if not Path(model).is_dir():
        try:
            folder = snapshot_download(model, allow_patterns=BASE_FILES, ignore_patterns="*/*")
        # The hub's client raises errors of several libraries, with no common class.
        except Exception as error:
            cause = (str(error).strip() or type(error).__name__).splitlines()[0]
            raise Problem(f"{model} could not be fetched: {cause}\nCheck the name, or give a folder.") from error
    if not (Path(folder, "config.json").is_file() and any(Path(folder).glob("*.safetensors"))):
        raise Problem(f"{model} has no config.json with safetensors weights. A GGUF or MLC model can't be trained.")
    gpus = torch.cuda.device_count() if torch.cuda.is_available() else 0
    bf16 = gpus > 0 and torch.cuda.is_bf16_supported(including_emulation=False)
    print(json.dumps({"folder": folder, "gpus": gpus, "bf16": bf16}))


if __name__ == "__main__":
    run(survey)
