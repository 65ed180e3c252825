"""A plain text file for translating a few messages into all languages at once.

    [3fa91c] %n card(s)
    nl %n kaart | %n kaarten
    fr %n carte | %n cartes

Only the key of the first line counts. A bar parts singular from plural, and \\n is a line break.
"""

import re
from collections.abc import Iterator, Mapping

from kaarten.ui.language import Language
from tools.translate.catalogue import TRANSLATED, Forms
from tools.translate.checks import fault_in
from tools.translate.collect import Message, TranslationError

Known = Mapping[Language, dict[Message, Forms]]


def lines_for_missing(places: Mapping[Message, str], known: Known) -> Iterator[str]:
    last_place = None
    for message, place in places.items():
        if missing := [language for language in known if not known[language].get(message)]:
            if place != last_place:
                yield f"# {(last_place := place)}"
            remarks = [message.meaning, "singular | plural" * message.is_plural]
            text = message.text.replace("\n", "\\n")
            yield "  # ".join([f"[{message.key}] {text}", *filter(None, remarks)])
            yield from (f"{language} " for language in missing)


def fill_in(worksheet: str, places: Mapping[Message, str], known: Known) -> None:
    by_key, message = {message.key: message for message in places}, None
    for number, line in enumerate(worksheet.splitlines(), 1):
        word, _, text = line.strip().partition(" ")
        if word.startswith("["):
            if (message := by_key.get(word.strip("[]"))) is None:
                raise TranslationError(f"line {number}: no text has the key {word} any more")
        elif word in TRANSLATED and message:
            if text:
                forms = _forms(text, Language(word))
                if fault := fault_in(message, forms):
                    raise TranslationError(f"line {number}: {fault}, for {message.text!r}")
                known[Language(word)][message] = forms
        elif word and not word.startswith("#"):
            raise TranslationError(
                f"line {number}: expected [key], or after it one of {', '.join(TRANSLATED)}"
            )


def _forms(text: str, language: Language) -> Forms:
    if language is Language.FRENCH:
        # These spaces must not break, and are hard to type.
        text = re.sub(r" (?=[:;?!»]|%(?!L?n))|(?<=«) ", "\u00a0", text).replace("'", "’")
    return tuple(form.strip().replace("\\n", "\n") for form in text.split(" | "))
