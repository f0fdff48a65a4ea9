"""Loads the base, and describes the adapter to put on it."""

import torch
from accelerate import PartialState
from peft import LoraConfig
from transformers import AutoModelForCausalLM, BitsAndBytesConfig, PreTrainedModel

from .plan import Settings
from .problem import Problem

PROJECTIONS = [f"{name}_proj" for name in ("q", "k", "v", "o", "gate", "up", "down")]
NUMBERS = {"bf16": torch.bfloat16, "fp16": torch.float16, "fp32": torch.float32}


def load_base(folder: str, settings: Settings) -> PreTrainedModel:
    """Of a checkpoint that also has a vision tower, as Qwen3.5's do, only the language model is read."""
    dtype = NUMBERS[settings.precision]
    nf4 = BitsAndBytesConfig(
        load_in_4bit=True, bnb_4bit_quant_type="nf4", bnb_4bit_use_double_quant=True, bnb_4bit_compute_dtype=dtype
    )
    device = PartialState().device
    try:
        model, loading = AutoModelForCausalLM.from_pretrained(
            folder,
            dtype=dtype,
            device_map={"": device if device.type == "cuda" else "cpu"},
            **({"quantization_config": nf4} if settings.quantise == "nf4" else {}),
            trust_remote_code=False,
            output_loading_info=True,
        )
    except ValueError as error:
        raise Problem(f"{settings.model} can't be loaded: {str(error).strip().splitlines()[0]}") from error
    # transformers fills a missing weight at random, and the app would run the adapter on another model.
    if missing := sorted(loading["missing_keys"]):
        raise Problem(f"{settings.model} lacks {len(missing)} of its weights, such as {missing[0]}.")
    # On some CPUs bitsandbytes repacks a weight at its first validation, in a layout that gradients can't pass.
    for module in model.modules():
        if hasattr(module, "support_avx512bf16_for_cpu"):
            module.support_avx512bf16_for_cpu = False
    # peft writes this name into the adapter, and the app finds the base by it.
    model.name_or_path = model.config.name_or_path = settings.model
    return model


def lora(settings: Settings) -> LoraConfig:
    return LoraConfig(r=settings.rank, lora_alpha=settings.alpha, target_modules=PROJECTIONS, task_type="CAUSAL_LM")
