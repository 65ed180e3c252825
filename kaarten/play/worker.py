"""A process to think in. Python on a thread would still hold the GIL, and slow the window's frames."""

import os
import signal
import threading
import traceback
from collections.abc import Callable
from typing import Any, TypeVar

T = TypeVar("T")


class WorkerEnded(Exception):
    """The process was stopped, or died, before it answered."""


class Worker:
    def __init__(self) -> None:
        import multiprocessing  # only now, which keeps the launch short

        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(far_end,), daemon=True)
        self._process.start()
        far_end.close()

    def run(self, job: Callable[[], T]) -> T:
        """Waits for the answer, so call it on a thread. The job must be picklable."""
        try:
            self._pipe.send(job)
            failure, answer = self._pipe.recv()
        except (EOFError, OSError):
            raise WorkerEnded from None
        if failure:
            raise RuntimeError(f"the worker process failed:\n{failure}")
        result: T = answer
        return result

    def stop(self) -> None:
        """At once, whatever it is doing: a job changes nothing outside its process."""
        self._process.kill()


def _serve(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)  # the window's frames come first
    threading.Thread(target=_end_with_parent, daemon=True).start()
    while True:
        try:
            job = pipe.recv()
        except (EOFError, OSError):
            return
        try:
            pipe.send((None, job()))
        except Exception:
            pipe.send((traceback.format_exc(), None))


def _end_with_parent() -> None:
    import multiprocessing

    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
