"""Virtual screens. They run outside the systems under test, so as not to lend those their libraries."""

import os
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from installers.workshop import Failure

X11_SOCKETS = Path("/tmp/.X11-unix")


@contextmanager
def xvfb(number: int) -> Iterator[None]:
    """Sets DISPLAY, for all that this process starts."""
    if (socket := X11_SOCKETS / f"X{number}").exists():
        raise Failure(f"display :{number} is in use; choose another with --display")
    with _serving(socket, ["Xvfb", f":{number}", "-screen", "0", "1280x800x24", "-nolisten", "tcp"]):
        os.environ["DISPLAY"] = f":{number}"
        for name in ("WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
            os.environ.pop(name, None)
        yield


@contextmanager
def weston(socket: Path) -> Iterator[None]:
    command = ["weston", "--backend=headless-backend.so", "--no-config", f"--socket={socket.name}"]
    with _serving(socket, [*command, "--width=1280", "--height=800"], XDG_RUNTIME_DIR=str(socket.parent)):
        socket.chmod(0o777)
        yield


@contextmanager
def _serving(socket: Path, command: list[str], **variables: str) -> Iterator[None]:
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command, env=os.environ | variables, stdout=quiet, stderr=quiet) as server:
        try:
            deadline = time.monotonic() + 60
            while not socket.exists():
                if server.poll() is not None or time.monotonic() > deadline:
                    raise Failure(f"this did not start: {' '.join(command)}")
                time.sleep(0.1)
            yield
        finally:
            server.terminate()
