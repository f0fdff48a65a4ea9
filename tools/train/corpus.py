"""Reads a corpus, and refuses a faulty one by line. It needs no library, so it runs before any is installed."""

import codecs
import hashlib
import json
import re
import zipfile
import zlib
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any

from .problem import Problem, refuse

TRAIN, VALIDATION, PROMPT, MANIFEST = FILES = "train.jsonl", "validation.jsonl", "prompt.json", "manifest.json"
MANIFEST_VERSION = 1
MOST_MEGABYTES = 500
SURROGATE = re.compile(r"[\ud800-\udfff]")

Message = dict[str, str]


@dataclass(frozen=True)
class Row:
    place: str
    prompt: list[Message]
    answer: str


@dataclass(frozen=True)
class Corpus:
    train: list[Row]
    validation: list[Row]
    texts: dict[str, str]
    """By file name, as `corpus` wrote them, however they were saved since."""
    manifest: dict[str, Any] | None

    @property
    def hashes(self) -> dict[str, str]:
        return {name: sha256(text) for name, text in self.texts.items() if name != MANIFEST}


def sha256(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def check_size(name: str, size: int) -> None:
    if size > MOST_MEGABYTES * 10**6:
        raise Problem(f"{name} is over the limit of {MOST_MEGABYTES} MB.")


def from_folder(folder: Path) -> dict[str, bytes]:
    present = [name for name in FILES if (folder / name).is_file()]
    for name in present:
        check_size(name, (folder / name).stat().st_size)
    return {name: (folder / name).read_bytes() for name in present}


def from_zip(path: Path) -> dict[str, bytes]:
    try:
        with zipfile.ZipFile(path) as archive:
            entries = [(PurePosixPath(entry.filename).name, entry) for entry in archive.infolist()]
            ours = [(name, entry) for name, entry in entries if name in FILES]
            if len(dict(ours)) < len(ours):
                raise Problem(f"{path} holds more than one corpus. Unpack it, and give the folder of one.")
            for name, entry in ours:
                check_size(name, entry.file_size)
            return {name: archive.read(entry) for name, entry in ours}
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise Problem(f"{path} is neither a folder nor a readable ZIP file. Give the folder of {TRAIN}.") from error


def decoded(name: str, data: bytes) -> str:
    encoding = "utf-16" if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise Problem(f"{name}, line {line}: this is not UTF-8. Save the file as UTF-8.") from error
    return text.replace("\r\n", "\n").replace("\r", "\n").rstrip() + "\n"


def read_row(place: str, line: str) -> Row:
    try:
        value = json.loads(line)
    except (ValueError, RecursionError) as error:
        raise Problem("it is not valid JSON") from error
    turns = value.get("messages") if isinstance(value, dict) else None
    if not isinstance(turns, list) or not all(isinstance(turn, dict) for turn in turns):
        raise Problem('it has no "messages" list of roles and contents')
    roles = [turn.get("role") for turn in turns]
    if roles not in (["user", "assistant"], ["system", "user", "assistant"]):
        raise Problem("its roles must be user then assistant, after one system message at most")
    for turn in turns:
        if not isinstance(turn.get("content"), str) or not turn["content"].strip():
            raise Problem(f"its {turn['role']} message has no text")
        if SURROGATE.search(turn["content"]):
            raise Problem(f"its {turn['role']} message holds half a character")
    *prompt, answer = ({"role": turn["role"], "content": turn["content"]} for turn in turns)
    return Row(place, prompt, answer["content"])


def read_split(name: str, texts: dict[str, str], faults: list[str]) -> list[Row]:
    if not texts.get(name, "").strip():
        faults.append(f"{name}, line 1: the split is empty" if name in texts else f"{name}: there is no such file")
        return []
    rows = []
    # Not splitlines, which also splits at characters that JSON may hold as they are.
    for number, line in enumerate(texts[name].split("\n"), 1):
        place = f"{name}, line {number}"
        try:
            rows += [read_row(place, line)] if line.strip() else []
        except Problem as problem:
            faults.append(f"{place}: {problem}")
    return rows


def read_manifest(texts: dict[str, str]) -> dict[str, Any] | None:
    """The app's warnings rest on the manifest, so it must be true of the rows that are trained on."""
    if MANIFEST not in texts:
        return None
    way_out = f"Prepare the corpus again. Or remove {MANIFEST}, and the app won't warn of cases that were trained on."
    try:
        manifest: dict[str, Any] = json.loads(texts[MANIFEST])
        if manifest["format"] == "herhealtheval-corpus" and manifest["version"] > MANIFEST_VERSION:
            raise Problem(f"{MANIFEST} was made by a newer version of HerHealthEval. Use that version's trainer.")
        hashes = {name: manifest["files"][name] for name in (TRAIN, VALIDATION, PROMPT)}
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        raise Problem(f"{MANIFEST} is damaged, or is not a corpus's manifest. {way_out}") from error
    faults = [
        f"{name}: it has changed since the manifest was made" if name in texts else f"{name}: there is no such file"
        for name, listed in hashes.items()
        if listed != sha256(texts.get(name, ""))
    ]
    refuse(faults, way_out)
    return manifest


def read_corpus(path: Path) -> Corpus:
    if not path.exists():
        raise Problem(f"there is no {path}. `herhealtheval corpus` prepares one.")
    files = from_folder(path) if path.is_dir() else from_zip(path)
    texts = {name: decoded(name, data) for name, data in files.items()}
    faults: list[str] = []
    train, validation = (read_split(name, texts, faults) for name in (TRAIN, VALIDATION))
    refuse(faults, "Correct these, or prepare the corpus again with `herhealtheval corpus`.")
    return Corpus(train, validation, texts, read_manifest(texts))
