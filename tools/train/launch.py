"""Checks the corpus, readies the libraries and the base, and starts the training."""

import json
import os
import shlex
import signal
import socket
import subprocess
from dataclasses import asdict
from pathlib import Path

from . import output
from .corpus import PROMPT, Corpus, read_corpus
from .install import python_with_libraries
from .lock import locked
from .options import Options, read_options
from .plan import Layout, Machine, Settings, base_named, plan
from .problem import BAD_INPUT, INTERRUPTED, Problem, run, say

HERE = Path(__file__).resolve().parent

# TRL reports each training to its hub unless told not to.
PRIVATE = {"HF_HUB_DISABLE_TELEMETRY": "1", "DO_NOT_TRACK": "1"}
OFFLINE = {"HF_HUB_OFFLINE": "1", "HF_HUB_DISABLE_PROGRESS_BARS": "1", "HF_DATASETS_DISABLE_PROGRESS_BARS": "1"}


def variables() -> dict[str, str]:
    path = os.pathsep.join(filter(None, [str(HERE.parent), os.environ.get("PYTHONPATH")]))
    # Without the safe path, a folder named `train` or `datasets` where the user stands would be imported.
    return {**os.environ, **PRIVATE, "PYTHONPATH": path, "PYTHONSAFEPATH": "1"}


def describe(corpus: Corpus) -> None:
    say(f"{len(corpus.train)} training rows and {len(corpus.validation)} validation rows.")
    trained = {row.prompt[-1]["content"] for row in corpus.train}
    if shared := [row.place for row in corpus.validation if row.prompt[-1]["content"] in trained]:
        say(f"Warning: validation is too easy, since {len(shared)} of its rows are trained on. See {shared[0]}.")
    if not corpus.manifest:
        say("Warning: the corpus has no manifest, so the app can't warn of cases that the adapter was trained on.")
    elif corpus.manifest.get("demonstration"):
        say("Warning: this is an M4 corpus, whose risk labels are wrong on purpose. Use its adapter only to show that.")


def survey(python: Path, model: str) -> Machine:
    done = subprocess.run([python, "-m", f"{HERE.name}.survey", model], env=variables(), stdout=subprocess.PIPE)
    if done.returncode:
        raise SystemExit(BAD_INPUT)
    return Machine(**json.loads(done.stdout.splitlines()[-1]))


def through_accelerate(settings: Settings, layout: Layout) -> list[str]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    return [
        *("-m", "accelerate.commands.launch", "--multi_gpu", "--num_machines=1", "--dynamo_backend=no"),
        *(f"--num_processes={layout.processes}", "--main_process_ip=127.0.0.1", f"--main_process_port={port}"),
        f"--mixed_precision={'no' if settings.precision == 'fp32' else settings.precision}",
    ]


def train(python: Path, options: Options, base: str, settings: Settings, layout: Layout, lock: tuple[int, ...]) -> None:
    job = {"corpus": str(options.corpus), "out": str(options.out), "base": base, "layout": asdict(layout)}
    several = through_accelerate(settings, layout) if layout.processes > 1 else []
    command = [str(python), *several, "-m", f"{HERE.name}.fit", json.dumps(job)]
    env = variables() | OFFLINE
    if layout.gpu and not several:
        # One process would spread over every GPU that it sees, which TRL refuses.
        env["CUDA_VISIBLE_DEVICES"] = env.get("CUDA_VISIBLE_DEVICES", "0").split(",")[0]
    with subprocess.Popen(command, env=env, pass_fds=lock) as child:
        stopped = False

        def stop(*_: object) -> None:
            nonlocal stopped
            stopped = True
            child.terminate()

        for name in (signal.SIGINT, signal.SIGTERM):
            signal.signal(name, stop)
    if child.returncode == 0:
        return
    if last := output.last_checkpoint(options.out):
        say(f"The same command resumes from {last}.")
    if stopped:
        raise SystemExit(INTERRUPTED)
    if child.returncode == -9:
        raise Problem("the system ended the training, most likely for lack of memory. Lower --micro-batch.")
    raise SystemExit(BAD_INPUT)


def launch() -> None:
    options = read_options()
    corpus = read_corpus(options.corpus)
    describe(corpus)
    if options.check:
        return
    model = base_named(options.model)
    output.check_folder(options.out)
    python = python_with_libraries()
    machine = survey(python, model)
    settings, layout = plan(options, model, machine)
    with locked(options.out / ".lock", wait=False) as lock:
        if output.begin(options.out, output.record_of(settings, corpus)):
            method = "QLoRA" if settings.quantise == "nf4" else "LoRA"
            devices = f"{layout.processes} GPU(s)" if layout.gpu else "the CPU, since PyTorch sees no GPU"
            say(f"{method} on {model}: {settings.precision}, batch {settings.batch}, on {devices}.")
            train(python, options, machine.folder, settings, layout, lock)
        else:
            say("This training has already finished.")
        output.remove_checkpoints(options.out)
    prompt = ["--prompt", str(options.out / PROMPT)] if PROMPT in corpus.texts else []
    print(f"The adapter is in {options.out}. Open that folder in the app, or run:")
    print(shlex.join(["herhealtheval", "run", "--model", model, "--adapter", str(options.out), *prompt]))


def main() -> None:
    run(launch)
