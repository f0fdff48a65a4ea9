"""The adapter's folder: its record, its checkpoints, and the files from which the app warns."""

import json
import os
import re
import shutil
from dataclasses import asdict
from pathlib import Path
from typing import Any

from .corpus import MANIFEST, PROMPT, Corpus
from .plan import Settings
from .problem import Problem

RECORD = "herhealtheval-training.json"
VERSION = 1
COPIES = {MANIFEST: "herhealtheval-manifest.json", PROMPT: PROMPT}

Record = dict[str, Any]


def record_of(settings: Settings, corpus: Corpus) -> Record:
    return {
        "format": "herhealtheval-training",
        "version": VERSION,
        "settings": asdict(settings),
        "files": corpus.hashes,
    }


def read_record(folder: Path) -> Record | None:
    try:
        record: Record = json.loads((folder / RECORD).read_text(encoding="utf-8"))
        newer = record["version"] > VERSION
    except FileNotFoundError:
        return None
    except (ValueError, KeyError, TypeError) as error:
        raise Problem(f"{folder / RECORD} is damaged. Choose another --out.") from error
    if newer:
        raise Problem(f"{folder} was begun by a newer version of the trainer. Use that one, or choose another --out.")
    return record


def write_record(folder: Path, record: Record) -> None:
    draft = folder / f".{RECORD}"
    with draft.open("w", encoding="utf-8") as file:
        file.write(json.dumps(record, indent=2) + "\n")
        file.flush()
        os.fsync(file.fileno())
    draft.replace(folder / RECORD)


def seal(folder: Path, record: Record, corpus: Corpus) -> None:
    """The record is written last, once all else is on the disk, so a folder that has one is whole."""
    for name, copy in COPIES.items():
        if name in corpus.texts:
            (folder / copy).write_bytes(corpus.texts[name].encode())
    for path in folder.iterdir():
        if path.is_file():
            with path.open("ab") as file:
                os.fsync(file.fileno())
    write_record(folder, record)


def checkpoints(out: Path) -> list[Path]:
    """The latest first."""
    found = [path for path in out.glob("checkpoint-*") if re.fullmatch(r"checkpoint-\d+", path.name)]
    return sorted(found, key=lambda path: -int(path.name.partition("-")[2]))


def last_checkpoint(out: Path) -> Path | None:
    return next((path for path in checkpoints(out) if (path / RECORD).exists()), None)


def remove_checkpoints(out: Path, but: Path | None = None) -> None:
    for path in checkpoints(out):
        if path != but:
            (path / RECORD).unlink(missing_ok=True)
            shutil.rmtree(path)


def check_folder(out: Path) -> None:
    if out.exists() and not read_record(out) and any(not path.name.startswith(".") for path in out.iterdir()):
        raise Problem(f"{out} holds other files. Choose another --out.")


def begin(out: Path, record: Record) -> bool:
    """Readies the folder. False if it holds this training, finished."""
    earlier, last = read_record(out), last_checkpoint(out)
    if earlier and (last or "result" in earlier):
        was = earlier["settings"]
        changes = [
            f"--{name.replace('_', '-')} was {'not given' if was.get(name) is None else was[name]}"
            for name, value in record["settings"].items()
            if was.get(name) != value
        ] + (["the corpus was another"] if earlier["files"] != record["files"] else [])
        if changes:
            raise Problem(f"{out} holds another training: {'; '.join(changes)}. Repeat that, or choose another --out.")
        if "result" in earlier:
            return False
    write_record(out, record)
    remove_checkpoints(out, but=last)
    return True
