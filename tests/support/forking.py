"""Runs a module as `python -m` would, in a fork of a process that has the server imported.

Importing takes well over a second, and the tests start a server some hundreds of times.
"""

import multiprocessing
import os
import runpy
import subprocess
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

_FORK_SERVER = multiprocessing.get_context("forkserver")
_FORK_SERVER.set_forkserver_preload(["tests.support.preloaded"])


class Fork:
    """The part of `subprocess.Popen` that tests use. The outputs are appended to their files."""

    def __init__(
        self, words: Sequence[str], cwd: Path, env: Mapping[str, str], stdout: Path, stderr: Path
    ) -> None:
        self._process = _FORK_SERVER.Process(target=_run, args=(words, cwd, env, stdout, stderr))
        self._process.start()
        assert self._process.pid is not None
        self.pid = self._process.pid

    def poll(self) -> int | None:
        return self._process.exitcode

    def wait(self, timeout: float) -> int:
        self._process.join(timeout)
        if (status := self.poll()) is None:
            raise subprocess.TimeoutExpired(f"process {self.pid}", timeout)
        return status

    def send_signal(self, signal: int) -> None:
        if self.poll() is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, signal)


def _run(
    words: Sequence[str], cwd: Path, env: Mapping[str, str], stdout: Path, stderr: Path
) -> None:
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    for output, path in (sys.stdout, stdout), (sys.stderr, stderr):
        with path.open("a") as file:
            os.dup2(file.fileno(), output.fileno())
    sys.argv = list(words)
    runpy.run_module(words[0], run_name="__main__", alter_sys=True)
