"""Running a module as a real process, forked from one that has imported the libraries. That saves seconds a test."""

import atexit
import gc
import multiprocessing
import os
import runpy
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

_SERVER = multiprocessing.get_context("forkserver")
_SERVER.set_forkserver_preload(["tests.preloaded"])
_STREAMS = ("stdin", "stdout", "stderr")


def run_module(module, arguments, cwd, timeout, input="", env=None):  # noqa: A002 - as in subprocess.run
    with TemporaryDirectory() as folder:
        Path(folder, "stdin").write_text(input, "utf-8")
        process = _SERVER.Process(target=_become, args=(module, arguments, cwd, dict(env or os.environ), folder))
        process.start()
        process.join(timeout)
        if process.is_alive():
            process.kill()
            raise subprocess.TimeoutExpired([module, *arguments], timeout)
        said = (Path(folder, name).read_text("utf-8") for name in _STREAMS[1:])
        return subprocess.CompletedProcess([module, *arguments], process.exitcode, *said)


def _become(module, arguments, cwd, environment, folder):
    gc.freeze()
    for number, name in enumerate(_STREAMS):
        os.dup2(os.open(Path(folder, name), os.O_WRONLY | os.O_CREAT if number else os.O_RDONLY), number)
    sys.stdin = open(0, encoding="utf-8", closefd=False)  # noqa: SIM115
    os.environ.clear()
    os.environ.update(environment)
    os.chdir(cwd)
    sys.path.insert(0, str(cwd))
    sys.argv[1:] = arguments
    try:
        runpy.run_module(module, run_name="__main__", alter_sys=True)
    finally:
        atexit._run_exitfuncs()  # noqa: SLF001 - multiprocessing would skip them
