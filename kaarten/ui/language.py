"""The language of the window. It can change while the program runs."""

from enum import StrEnum

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from kaarten.bundled import resource


class Language(StrEnum):
    DUTCH = "nl"
    FRENCH = "fr"
    GERMAN = "de"
    ENGLISH = "en"


# Each in its own words, so that a player can find theirs in any of the others.
NATIVE_NAMES = {
    Language.DUTCH: "Nederlands",
    Language.FRENCH: "Français",
    Language.GERMAN: "Deutsch",
    Language.ENGLISH: "English",
}

_installed: list[QTranslator] = []


def system_language() -> Language:
    codes = (tag.partition("-")[0].lower() for tag in QLocale.system().uiLanguages())
    return next((Language(code) for code in codes if code in tuple(Language)), Language.ENGLISH)


def present_language() -> Language:
    return next(
        (language for language in Language if QLocale().name().startswith(language)), Language.ENGLISH
    )


def speak(language: Language) -> None:
    """Translates Kaarten's texts and Qt's own, and sets how numbers, euros and dates are written."""
    system = QLocale.system()
    usual = QLocale({Language.GERMAN: "de_DE", Language.ENGLISH: "en_GB"}.get(language, f"{language}_BE"))
    QLocale.setDefault(system if system.name().startswith(f"{language}_") else usual)
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    qt = f"{QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)}/qtbase_{language}.qm"
    for path in (qt, str(resource(f"translations/kaarten_{language}.qm"))):
        if (translator := QTranslator()).load(path):
            QCoreApplication.installTranslator(translator)
            _installed.append(translator)
