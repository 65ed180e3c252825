"""Runs inside an installed Kaarten, and tries what a screenshot doesn't reach."""

import multiprocessing
import pkgutil
import sys
from functools import partial
from importlib import import_module
from importlib.resources import files
from pathlib import Path


def main() -> int:
    multiprocessing.freeze_support()
    for attempt in (every_module_loads, the_worker_thinks, sound_plays, qt_speaks_each_language):
        attempt()
    print("complete")
    return 0


def every_module_loads() -> None:
    """Also what a module imports only when a function of it is called."""
    import ast

    import kaarten

    for module in pkgutil.walk_packages(kaarten.__path__, "kaarten."):
        source = Path(str(import_module(module.name).__file__))
        for node in ast.walk(ast.parse(source.read_bytes())) if source.suffix == ".py" else ():
            if isinstance(node, ast.Import | ast.ImportFrom):
                names = [node.module] if isinstance(node, ast.ImportFrom) else [a.name for a in node.names]
                for name in filter(None, names):
                    import_module(name)


def the_worker_thinks() -> None:
    from kaarten.play.worker import Worker
    from kaarten.search.build import is_compiled

    worker = Worker()
    assert worker.run(is_compiled) == is_compiled()
    assert worker.run(partial(getattr, Path("é"), "name")) == "é"
    worker.stop()


def sound_plays() -> None:
    """On miniaudio's null device: a test machine has no other."""
    import time

    import miniaudio

    from kaarten.ui.sound import SAMPLE_RATE, Mixer, Sound, samples

    mixer = Mixer()
    mixer.add(samples(Sound.PLACE))
    next(stream := mixer.stream())
    with miniaudio.PlaybackDevice(
        nchannels=1, sample_rate=SAMPLE_RATE, backends=[miniaudio.Backend.NULL]
    ) as device:
        device.start(stream)
        deadline = time.monotonic() + 20
        while mixer.seconds_left():
            assert time.monotonic() < deadline, "the device took no samples"
            time.sleep(0.05)


def qt_speaks_each_language() -> None:
    from PySide6.QtWidgets import QApplication, QDialogButtonBox

    from kaarten.ui.dialogs.about import licences
    from kaarten.ui.language import Language, speak

    app, buttons = QApplication([]), set()
    for language in Language:
        speak(language)
        box = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.add(box.buttons()[0].text())
        own = files("kaarten.resources") / "translations" / f"kaarten_{language}.qm"
        assert language == Language.ENGLISH or own.is_file(), own
    assert len(buttons) == len(Language), buttons
    assert "LESSER GENERAL PUBLIC LICENSE" in licences()["Qt, PySide6"]
    app.shutdown()


if __name__ == "__main__":
    sys.exit(main())
