"""The icon, in the forms that desktops ask for."""

from pathlib import Path

from installers.workshop import ROOT, run

TOOLS = {"rsvg-convert": "librsvg2-bin"}
DRAWING = ROOT / "resources" / "icons" / "kaarten.svg"
SIZES = (16, 24, 32, 48, 64, 128, 256)


def png(size: int, target: Path) -> Path:
    target.parent.mkdir(parents=True, exist_ok=True)
    run("rsvg-convert", f"--width={size}", f"--height={size}", f"--output={target}", DRAWING)
    return target
