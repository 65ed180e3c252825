"""Puts a folder on the user's PATH, or takes it off. NSIS can't be trusted to: it cuts long strings short."""

import ctypes
import sys

_ALL_WINDOWS, _SETTING_CHANGED, _SKIP_HUNG_WINDOWS = 0xFFFF, 0x1A, 0x2


def changed_path(path: str, folder: str, wanted: bool) -> str:
    """Adding a folder and removing it again gives back the very same text."""
    entries = path.split(";") if path else []
    others = [entry for entry in entries if entry.rstrip("\\").casefold() != folder.casefold()]
    if not wanted:
        return ";".join(others)
    if others != entries:
        return path
    return f"{path}{folder};" if path.endswith(";") else ";".join([*entries, folder])


if sys.platform == "win32":
    import winreg

    def set_on_path(folder: str, wanted: bool) -> None:
        with winreg.CreateKey(winreg.HKEY_CURRENT_USER, "Environment") as key:
            try:
                path, kind = winreg.QueryValueEx(key, "Path")
            except FileNotFoundError:
                path, kind = "", winreg.REG_EXPAND_SZ
            if (changed := changed_path(path, folder, wanted)) == path:
                return
            winreg.SetValueEx(key, "Path", 0, kind, changed)
        # Explorer passes the new PATH on to the terminals that it starts from now on.
        ctypes.windll.user32.SendMessageTimeoutW(
            _ALL_WINDOWS, _SETTING_CHANGED, 0, "Environment", _SKIP_HUNG_WINDOWS, 1000, None
        )
