"""Trains a LoRA adapter that the app opens. See docs/training.md."""
