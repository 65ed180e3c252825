/* Kaarten.exe and bin\kaarten.exe: run `python -m kaarten_start ARGUMENTS` in the bundled Python.
 * The build defines RUNTIME, the bundle's folder as seen from this program, and PYTHON_DLL. */

#define _WIN32_WINNT 0x0A00
#include <windows.h>

#include <shlwapi.h>
#include <stdlib.h>

typedef int (*PyMain)(int count, wchar_t **arguments);

static PyMain load_python(void)
{
    wchar_t path[MAX_PATH];
    DWORD length = GetModuleFileNameW(NULL, path, MAX_PATH);
    if (length == 0 || length == MAX_PATH || !PathRemoveFileSpecW(path) || !PathAppendW(path, RUNTIME))
        return NULL;
    if (!AddDllDirectory(path) || !PathAppendW(path, PYTHON_DLL))
        return NULL;
    HMODULE python = LoadLibraryExW(path, NULL, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
    return python ? (PyMain)(void *)GetProcAddress(python, "Py_Main") : NULL;
}

static const wchar_t *damage_report(void)
{
    switch (PRIMARYLANGID(GetUserDefaultUILanguage())) {
    case LANG_DUTCH:
        return L"Er ontbreekt een deel van Kaarten. Installeer het opnieuw; uw spellen blijven bewaard.";
    case LANG_FRENCH:
        return L"Il manque une partie de Kaarten. Réinstallez-le ; vos parties seront conservées.";
    case LANG_GERMAN:
        return L"Ein Teil von Kaarten fehlt. Installieren Sie es erneut; Ihre Spiele bleiben erhalten.";
    default:
        return L"Part of Kaarten is missing. Install it again; your games will be kept.";
    }
}

int wmain(int count, wchar_t **arguments)
{
    wchar_t *start[] = {arguments[0], L"-I", L"-B", L"-Xutf8", L"-m", L"kaarten_start"};
    int total = ARRAYSIZE(start) + count - 1;
    wchar_t **words = calloc(total + 1, sizeof *words);
    PyMain python = load_python();
    if (!python || !words) {
        MessageBoxW(NULL, damage_report(), L"Kaarten", MB_ICONERROR);
        return 1;
    }
    memcpy(words, start, sizeof start);
    memcpy(words + ARRAYSIZE(start), arguments + 1, (count - 1) * sizeof *words);
    return python(total, words);
}
