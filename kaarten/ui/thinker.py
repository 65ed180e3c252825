"""Asks the worker process one question at a time, and brings the answer back to the window's thread."""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from queue import SimpleQueue
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from kaarten.play.worker import Worker, WorkerEnded

T = TypeVar("T")


@dataclass(eq=False)
class _Question:
    job: Callable[[], Any]
    answered: Callable[[Any], None]
    retried: bool = False


class Thinker(QObject):
    _returned = Signal(object, object, object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._worker: Worker | None = None
        self._open: _Question | None = None
        self._asked: SimpleQueue[_Question | None] = SimpleQueue()
        self._returned.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def is_busy(self) -> bool:
        return self._open is not None

    def ask(self, job: Callable[[], T], answered: Callable[[T], None]) -> None:
        """`job` must be picklable. It replaces an open question, whose answer never comes."""
        self.cancel()
        self._send(_Question(job, answered))

    def cancel(self) -> None:
        if self._open is not None:
            self.close()

    def close(self) -> None:
        worker, self._worker, self._open = self._worker, None, None
        if worker:
            worker.stop()
            self._asked.put(None)

    def _send(self, question: _Question) -> None:
        self._open = question
        if self._worker is None:
            self._worker, self._asked = Worker(), SimpleQueue()
            threading.Thread(target=self._relay, args=(self._worker, self._asked), daemon=True).start()
        self._asked.put(question)

    def _relay(self, worker: Worker, asked: SimpleQueue[_Question | None]) -> None:
        """On a thread that lives as long as its worker."""
        while question := asked.get():
            answer, failure = None, None
            try:
                answer = worker.run(question.job)
            except Exception as error:
                failure = error
            if question is self._open:
                self._returned.emit(question, answer, failure)

    def _deliver(self, question: _Question, answer: object, failure: Exception | None) -> None:
        if question is not self._open:
            return
        self._open = None
        if isinstance(failure, WorkerEnded) and not question.retried:
            question.retried = True
            self.close()
            self._send(question)
        elif failure:
            raise failure
        else:
            question.answered(answer)
