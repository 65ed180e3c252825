"""Whether the .deb in dist/ starts as fast as this checkout: from the command to a saved screenshot."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from kaarten import __version__

RUNS = 12
DEB = Path(__file__).parents[1] / "dist" / f"kaarten_{__version__}_amd64.deb"


def seconds(command: list[str], data: Path) -> float:
    options = ["--data-dir", str(data), "--size", "1280x800", "--screenshot", str(data / "home.png")]
    start = time.perf_counter()
    subprocess.run([*command, *options], env=os.environ | {"QT_QPA_PLATFORM": "offscreen"}, check=True)
    return time.perf_counter() - start


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["dpkg-deb", "--extract", DEB, folder], check=True)
        commands = {
            "checkout": [sys.executable, "-m", "kaarten"],
            "installed": [f"{folder}/usr/lib/kaarten/kaarten", "-I", "-B", "-m", "kaarten"],
        }
        # In turns, so that both meet the same load. The first round only fills the caches.
        rounds = [
            {name: seconds(command, Path(folder, name)) for name, command in commands.items()}
            for _ in range(1 + RUNS)
        ][1:]
    for name in commands:
        times = [1000 * each[name] for each in rounds]
        print(f"{name}: median {statistics.median(times):.0f} ms, from {min(times):.0f} to {max(times):.0f}")


if __name__ == "__main__":
    main()
