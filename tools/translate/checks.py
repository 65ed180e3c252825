"""What can be wrong with a translation, short of its meaning."""

import re
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from string import Formatter

from PySide6.QtCore import QTranslator

from kaarten.ui.grammar import ARTICLES
from kaarten.ui.words import CONTEXT
from tools.translate.catalogue import PLURAL_FORMS, Forms, read
from tools.translate.collect import Message


def faults_of(path: Path, messages: Collection[Message]) -> Iterator[str]:
    known = read(path)
    yield from (f"no longer used: {message.text!r}" for message in known if message not in messages)
    for message in messages:
        if fault := fault_in(message, known.get(message, ())):
            yield f"{fault}: [{message.key}] {message.text!r}"
    if not _is_compiled(path, known):
        yield f"{path.with_suffix('.qm').name} is out of date"


def fault_in(message: Message, forms: Forms) -> str | None:
    if not forms:
        return "missing"
    if len(forms) != (PLURAL_FORMS if message.is_plural else 1):
        return "wrong number of plural forms"
    for form in forms:
        try:
            if _fields(form) != _fields(message.text):
                return "different fields"
        except ValueError:
            return "unbalanced braces"
        if accelerators(form) and not accelerators(message.text):
            return "an & that the English does not have"
        if accelerators(message.text) and len(accelerators(form)) != 1:
            return "needs one & before a letter"
    return None


def accelerators(text: str) -> list[str]:
    return re.findall(r"&(\w)", text.replace("&&", "").lower())


def _fields(text: str) -> set[str]:
    """An article does not count, but a word that is no known article does."""
    named = {
        f"{name}:{'' if (spec or '').lower() in ARTICLES else spec}"
        for _, name, spec, _ in Formatter().parse(text)
        if name is not None
    }
    return named | set(re.findall("%L?n", text))


def _is_compiled(path: Path, known: Mapping[Message, Forms]) -> bool:
    translator = QTranslator()
    return translator.load(str(path.with_suffix(".qm"))) and all(
        translator.translate(CONTEXT, message.text, message.meaning, n if message.is_plural else -1) == form
        for message, forms in known.items()
        for n, form in enumerate(forms, 1)
    )
