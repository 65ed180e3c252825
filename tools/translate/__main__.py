"""Updates and compiles the translations, and prints a worksheet of those that are missing."""

import argparse
import sys
from pathlib import Path

from tools.translate import catalogue
from tools.translate.checks import fault_in
from tools.translate.collect import TranslationError, collect
from tools.translate.worksheet import fill_in, lines_for_missing


def update(worksheet: str, folder: Path = catalogue.FOLDER) -> list[str]:
    """Returns the lines of the next worksheet. A worksheet with a fault in it changes nothing."""
    places = collect()
    paths = {language: catalogue.path_of(language, folder) for language in catalogue.TRANSLATED}
    known = {language: catalogue.read(path) for language, path in paths.items()}
    fill_in(worksheet, places, known)
    for language, path in paths.items():
        for message in places:
            if (forms := known[language].get(message)) and (fault := fault_in(message, forms)):
                raise TranslationError(f"{path.name}: {fault}, in {forms[0]!r}")
    for language, path in paths.items():
        catalogue.write(path, language, places, known[language])
        catalogue.compile_for_qt(path)
    return list(lines_for_missing(places, known))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.translate", description=__doc__)
    parser.add_argument("worksheet", nargs="?", type=Path, help="a filled-in worksheet to take in first")
    path = parser.parse_args().worksheet
    try:
        missing = update(path.read_text(encoding="utf-8") if path else "")
    except (TranslationError, OSError) as error:
        sys.exit(f"translate: {error}")
    for line in missing:
        print(line)
    print(f"texts left to translate: {sum(line.startswith('[') for line in missing)}", file=sys.stderr)


if __name__ == "__main__":
    main()
