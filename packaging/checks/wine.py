"""A fresh Windows 10, as Wine plays it."""

import subprocess
from pathlib import Path

from checks.installed import PATIENCE
from installers import downloads
from installers.workshop import CACHE, Failure, empty_folder, run

TOOLS = {"wine": "wine", "wineserver": "wine"}


class Wine:
    def __init__(self) -> None:
        fresh = downloads.cached("wine", run("wine", "--version"), _make_prefix)
        self._prefix = empty_folder(CACHE / "wine-prefix")
        run("cp", "--archive", f"{fresh}/.", self._prefix)
        self.drive = self._prefix / "drive_c"
        self.user = next(path for path in (self.drive / "users").iterdir() if path.name != "Public")
        self.folder = empty_folder(self.drive / "checks")

    def run(self, *command: str | Path) -> str:
        return _wine(self._prefix, *command, cwd=self.folder)

    def start(self, *command: str | Path) -> subprocess.Popen[bytes]:
        variables = (f"{name}={value}" for name, value in _variables(self._prefix).items())
        quiet = subprocess.DEVNULL
        words = ["env", *variables, "wine", *map(str, command)]
        return subprocess.Popen(words, cwd=self.folder, stdin=quiet, stdout=quiet, stderr=quiet)

    def registry(self, key: str) -> str:
        """All values under that key of the user's, or nothing if it isn't there."""
        try:
            return self.run("reg", "query", rf"HKCU\{key}", "/s")
        except Failure:
            return ""

    def set_path(self, path: str) -> None:
        self.run("reg", "add", r"HKCU\Environment", "/v", "Path", "/t", "REG_EXPAND_SZ", "/d", path, "/f")

    def wait_until_idle(self) -> None:
        run(*PATIENCE, "wineserver", "--wait", WINEPREFIX=str(self._prefix))

    def shut_down(self) -> None:
        subprocess.run(["env", f"WINEPREFIX={self._prefix}", "wineserver", "--kill"], check=False)


def _make_prefix(prefix: Path) -> None:
    _wine(prefix, "winecfg", "-v", "win10")
    run(*PATIENCE, "wineserver", "--wait", WINEPREFIX=str(prefix))
    # Wine links Desktop and Documents to the real ones of whoever runs it.
    for link in (prefix / "drive_c" / "users").glob("*/*"):
        if link.is_symlink():
            link.unlink()
            link.mkdir()


def _variables(prefix: Path) -> dict[str, str]:
    # No questions about .NET and Gecko, and no entries in this machine's own menu.
    skipped = "mscoree,mshtml,winemenubuilder.exe="
    return {"WINEPREFIX": str(prefix), "WINEDEBUG": "-all", "WINEDLLOVERRIDES": skipped, "LC_ALL": "C.UTF-8"}


def _wine(prefix: Path, *command: str | Path, cwd: Path | None = None) -> str:
    return run(*PATIENCE, "wine", *command, cwd=cwd, **_variables(prefix))
