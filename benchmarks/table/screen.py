"""A virtual screen whose pixels can be read from outside, so that any program is timed in the same way."""

import mmap
import os
import struct
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


class VirtualScreen:
    def __init__(self, display: str, dump: mmap.mmap) -> None:
        self.environment = {**os.environ, "DISPLAY": display, "QT_QPA_PLATFORM": "xcb"}
        self._dump = dump
        header = struct.unpack_from(">25I", dump)  # an XWD file
        self._first_pixel, self._row_bytes = header[0] + 12 * header[19], header[12]

    def sample(self) -> bytes:
        """The green of every eighth pixel of every eighth row."""
        rows = range(self._first_pixel, len(self._dump), 8 * self._row_bytes)
        return b"".join(self._dump[row + 1 : row + self._row_bytes : 32] for row in rows)


@contextmanager
def virtual_screen(width: int, height: int) -> Iterator[VirtualScreen]:
    # In memory, because Xvfb syncs its file after each change.
    with tempfile.TemporaryDirectory(dir="/dev/shm") as folder:
        options = f"-displayfd 1 -screen 0 {width}x{height}x24 -nocursor -noreset -nolisten tcp -br".split()
        server = subprocess.Popen(["Xvfb", *options, "-fbdir", folder], stdout=subprocess.PIPE, text=True)
        try:
            assert server.stdout
            display = f":{server.stdout.readline().strip()}"
            with (Path(folder) / "Xvfb_screen0").open("rb") as file:
                yield VirtualScreen(display, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
        finally:
            server.terminate()
            server.wait()
