"""Start the puppet as a fork of a process that has loaded the game already, which saves two seconds."""

import atexit
import locale
import multiprocessing
import os
import subprocess
import sys
from multiprocessing.connection import Connection

FORKS = multiprocessing.get_context("forkserver")
FORKS.set_forkserver_preload(["tests.window.preloaded"])


class ForkedPuppet:
    """The part of `subprocess.Popen` that the tests use."""

    def __init__(self, args, cwd, env):
        (child_input, input_), (output, child_output) = os.pipe(), os.pipe()
        # A Connection is how multiprocessing passes a file descriptor. 2 may be pytest's capture by now.
        streams = [Connection(each) for each in (child_input, child_output, os.dup(2))]
        self._process = FORKS.Process(target=_serve, args=(args, cwd, env, streams), daemon=True)
        self._process.start()
        for stream in streams:
            stream.close()
        self.stdin, self.stdout = os.fdopen(input_, "w"), os.fdopen(output)
        self.kill, self.terminate = self._process.kill, self._process.terminate
        self.returncode = None

    def wait(self, timeout=None):
        self._process.join(timeout)
        self.returncode = self._process.exitcode
        if self.returncode is None:
            raise subprocess.TimeoutExpired("the puppet", timeout)
        return self.returncode

    def communicate(self, timeout=None):
        self.stdin.close()
        self.wait(timeout)
        self.stdout.close()


def _serve(args, cwd, env, streams):
    """The inherited `sys.stdout` and `sys.stderr` may believe that they are files that can seek."""
    for number, stream in enumerate(streams):
        os.dup2(stream.fileno(), number)
        stream.close()
    sys.stdin, sys.stdout, sys.stderr = os.fdopen(0), os.fdopen(1, "w"), os.fdopen(2, "w", buffering=1)
    sys.argv[1:] = args
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    locale.setlocale(locale.LC_CTYPE, "")

    from tests.window.puppet import serve

    status = serve()
    atexit._run_exitfuncs()  # multiprocessing would skip them.
    sys.exit(status)
