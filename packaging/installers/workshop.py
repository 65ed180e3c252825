"""Where things are, and how outside tools are called."""

import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path
from string import Template

ROOT = Path(__file__).resolve().parents[2]
PACKAGING = ROOT / "packaging"
DIST = ROOT / "dist"
CACHE = Path(os.environ.get("KAARTEN_CACHE") or ROOT / "build" / "installers").resolve()
VERSION: str = runpy.run_path(str(ROOT / "kaarten" / "__init__.py"))["__version__"]

DEB = DIST / f"kaarten_{VERSION}_amd64.deb"
SETUP_EXE = DIST / f"Kaarten-{VERSION}-setup.exe"


class Failure(Exception):
    """Its message is all that the user needs to see."""


def require(tools: dict[str, str]) -> None:
    """Names every missing tool at once. `tools` says which Debian package has each, or "" if none has."""
    missing = {tool: package for tool, package in tools.items() if not shutil.which(tool)}
    if not missing:
        return
    lines = [f"these tools are missing: {', '.join(missing)}"]
    if packages := sorted({package for package in missing.values() if package}):
        lines.append(f"On Debian or Ubuntu: sudo apt install {' '.join(packages)}")
    lines += [f"{tool} is not in Debian: get it from its makers." for tool in missing if not missing[tool]]
    raise Failure("\n".join(lines))


def run(*command: str | Path, cwd: Path | None = None, **variables: str) -> str:
    """The command's output. What else it says is shown only if it fails."""
    done = subprocess.run(
        command,
        cwd=cwd,
        env=os.environ | variables,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        words = " ".join(map(str, command))
        raise Failure(f"this ended with status {done.returncode}: {words}\n{done.stdout}{done.stderr}")
    return done.stdout


def step(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def empty_folder(path: Path) -> Path:
    shutil.rmtree(path, ignore_errors=True)
    path.mkdir(parents=True)
    return path


def copy(source: Path, target: Path) -> Path:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)
    return target


def write(target: Path, content: str | bytes) -> Path:
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(content.encode() if isinstance(content, str) else content)
    return target


def filled(template: Path, **fields: str) -> str:
    """The file's text with its $fields filled in. $version is always one."""
    return Template(template.read_text(encoding="utf-8")).substitute(fields, version=VERSION)
