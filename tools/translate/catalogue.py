"""One language's Qt Linguist file, and the compiled file that the window loads."""

import subprocess
import sysconfig
from collections.abc import Mapping
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from kaarten.ui.language import Language
from kaarten.ui.words import CONTEXT
from tools.translate.collect import ROOT, Message

FOLDER = ROOT / "resources" / "translations"
TRANSLATED: list[Language] = [language for language in Language if language is not Language.ENGLISH]
PLURAL_FORMS = 2

Forms = tuple[str, ...]
"""A translation, or its singular and its plural; empty while there is none."""


def path_of(language: Language, folder: Path = FOLDER) -> Path:
    return folder / f"kaarten_{language}.ts"


def read(path: Path) -> dict[Message, Forms]:
    found = {}
    for element in ElementTree.parse(path).iter("message") if path.exists() else ():
        is_plural = element.get("numerus") == "yes"
        message = Message(element.findtext("source", ""), element.findtext("comment", ""), is_plural)
        parts = element.findall("translation/numerusform" if is_plural else "translation")
        forms = tuple(part.text or "" for part in parts)
        found[message] = forms if all(forms) else ()
    return found


def write(
    path: Path, language: Language, places: Mapping[Message, str], known: Mapping[Message, Forms]
) -> None:
    """Writes the messages of `places`, without line numbers, so that an edit elsewhere changes nothing."""
    root = Element("TS", version="2.1", language=language.value, sourcelanguage="en")
    context = SubElement(root, "context")
    SubElement(context, "name").text = CONTEXT
    for message, place in places.items():
        element = SubElement(context, "message", {"numerus": "yes"} if message.is_plural else {})
        SubElement(element, "location", filename=f"../../{place}")
        SubElement(element, "source").text = message.text
        if message.meaning:
            SubElement(element, "comment").text = message.meaning
        forms = known.get(message, ())
        translation = SubElement(element, "translation", {} if forms else {"type": "unfinished"})
        if message.is_plural:
            for form in forms or ("",) * PLURAL_FORMS:
                SubElement(translation, "numerusform").text = form
        elif forms:
            translation.text = forms[0]
    ElementTree.indent(root)
    text = ElementTree.tostring(root, encoding="unicode")
    header = '<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n'
    path.write_text(f"{header}{text}\n", encoding="utf-8", newline="\n")


def compile_for_qt(path: Path) -> None:
    lrelease = Path(sysconfig.get_path("scripts")) / "pyside6-lrelease"
    subprocess.run([lrelease, "-silent", path, "-qm", path.with_suffix(".qm")], check=True)
