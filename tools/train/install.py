"""Finds or makes a Python that has the libraries."""

import hashlib
import importlib.metadata
import importlib.util
import os
import re
import subprocess
import sys
import sysconfig
from pathlib import Path

from .lock import locked
from .problem import Problem, say

REQUIREMENTS = Path(__file__).with_name("requirements.txt")


def versions() -> dict[str, str | None]:
    """What this Python has of each required library."""

    def version(name: str) -> str | None:
        try:
            return importlib.metadata.version(name)
        except importlib.metadata.PackageNotFoundError:
            return None

    return {name: version(name) for name in re.findall(r"^[\w-]+", REQUIREMENTS.read_text(), re.MULTILINE)}


def satisfied() -> bool:
    pins = dict(re.findall(r"^([\w-]+)==(\S+)", REQUIREMENTS.read_text(), re.MULTILINE))
    return all(found and found == pins.get(name, found) for name, found in versions().items())


def cache_folder() -> Path:
    usual = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "herhealtheval")
    return Path(os.environ.get("HERHEALTHEVAL_CACHE") or usual, "tools").absolute()


def path_in(folder: Path, name: str) -> Path:
    return Path(sysconfig.get_path(name, "venv", {"base": str(folder), "platbase": str(folder)}))


def install(folder: Path, kept: str) -> None:
    say(f"Installing the libraries in {folder}. This happens once{'' if kept else ', and PyTorch is several GB'}.")
    if subprocess.run([sys.executable, "-m", "venv", "--clear", folder], stdout=sys.stderr).returncode:
        raise Problem("this Python can't make an environment. On Debian or Ubuntu, install python3-venv.")
    (path_in(folder, "purelib") / "kept.pth").write_text(f"{kept}\n")
    pip = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-r", str(REQUIREMENTS)]
    if subprocess.run([path_in(folder, "scripts") / "python", *pip], stdout=sys.stderr).returncode:
        raise Problem("pip could not install the libraries. Mend what it says above, and run this again.")


def python_with_libraries() -> Path:
    if satisfied():
        return Path(sys.executable)
    # A PyTorch that is already here was chosen for this machine's devices, so it is kept.
    torch = importlib.util.find_spec("torch")
    kept = str(Path(torch.origin).parents[1]) if torch and torch.origin else ""
    key = hashlib.sha256(f"{REQUIREMENTS.read_text()} {sys.executable} {sys.version} {kept}".encode()).hexdigest()
    folder = cache_folder() / f"train-{key[:12]}"
    with locked(folder.with_suffix(".flock"), wait=True):
        if not (folder / ".complete").exists():
            install(folder, kept)
            (folder / ".complete").touch()
    return path_in(folder, "scripts") / "python"
