"""One copy for each data folder. A second hands its request to the first, and ends."""

import hashlib
import json
import os
import time
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QDir, QLockFile, QObject, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

_PATIENCE_SECONDS = 5


class NoAnswer(Exception):
    """Another copy has the folder, but does not listen."""


class Instance(QObject):
    asked = Signal(str, str)
    """A second copy was started for this game or this file; either may be empty."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        identity = os.fsencode(os.path.normcase(f"{QDir.homePath()} {folder.resolve()}"))
        name = f"kaarten-{hashlib.sha256(identity).hexdigest()[:16]}"
        # Not in the data folder itself, which may be full or read-only.
        path = f"{os.environ.get('XDG_RUNTIME_DIR') or QDir.tempPath()}/{name}"
        self._address = name if os.name == "nt" else path
        self._lock = QLockFile(f"{path}.lock")
        self._lock.setStaleLockTime(0)  # a lock is stale when its process is gone, never by age
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._accept)

    def claim(self) -> bool:
        """False if another copy has the folder."""
        if not self._lock.tryLock(0) and self._lock.error() is QLockFile.LockError.LockFailedError:
            return False
        QLocalServer.removeServer(self._address)
        self._server.listen(self._address)
        return True

    def claim_or_hand_over(self, game: str | None, file: Path | None) -> bool:
        """False if the other copy has taken the request. That one may be just starting, or just ending."""
        request = json.dumps([game or "", str(file.absolute()) if file else ""]).encode() + b"\n"
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not self.claim():
            socket = QLocalSocket()
            socket.connectToServer(self._address)
            if socket.waitForConnected(500):
                socket.write(request)
                if socket.waitForReadyRead(_PATIENCE_SECONDS * 1000):
                    return False
            if time.monotonic() > deadline:
                raise NoAnswer
            time.sleep(0.05)
        return True

    def stop_listening(self) -> None:
        self._server.close()

    def release(self) -> None:
        self._server.close()
        self._lock.unlock()

    def _accept(self) -> None:
        while socket := self._server.nextPendingConnection():
            socket.disconnected.connect(socket.deleteLater)
            socket.readyRead.connect(lambda socket=socket: self._read(socket))
            self._read(socket)

    def _read(self, socket: QLocalSocket) -> None:
        if socket.canReadLine():
            line = bytes(socket.readLine().data())
            socket.write(b"\n")
            socket.flush()
            with suppress(ValueError, TypeError):
                game, file = map(str, json.loads(line))
                self.asked.emit(game, file)
