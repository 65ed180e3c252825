; The setup program. It writes only to this user's own folders and registry, and never to %APPDATA%\Kaarten,
; where the player's data is. installers/windows.py defines VERSION, WORK and the like.

Target amd64-unicode
SetCompressor /SOLID ${COMPRESSOR}
RequestExecutionLevel user
ManifestDPIAware true

!include MUI2.nsh
!include FileFunc.nsh
!include WinVer.nsh

!define APP_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Kaarten"
!define RUN_KEY "Software\Microsoft\Windows\CurrentVersion\App Paths\Kaarten.exe"
!define TYPE_KEY "Software\Classes\Kaarten.Record"
!define EXTENSION_KEY "Software\Classes\.kaarten"
!define PROGRAM "$INSTDIR\Kaarten.exe"

Name "Kaarten"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Kaarten"
InstallDirRegKey HKCU "${APP_KEY}" "InstallLocation"
BrandingText "Kaarten ${VERSION}"
AllowSkipFiles off

VIProductVersion "${VERSION_NUMBERS}"
VIAddVersionKey /LANG=0 "CompanyName" "The Kaarten authors"
VIAddVersionKey /LANG=0 "FileDescription" "Kaarten setup"
VIAddVersionKey /LANG=0 "FileVersion" "${VERSION}"
VIAddVersionKey /LANG=0 "LegalCopyright" "Copyright The Kaarten authors; MIT licence"
VIAddVersionKey /LANG=0 "ProductName" "Kaarten"
VIAddVersionKey /LANG=0 "ProductVersion" "${VERSION}"

!define MUI_ICON "${WORK}/kaarten.ico"
!define MUI_UNICON "${WORK}/kaarten.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${WORK}/panel.bmp"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_TEXT "$(Finished)"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
; The page has a second box for a read-me. We have better use for it.
!define MUI_FINISHPAGE_SHOWREADME ""
!define MUI_FINISHPAGE_SHOWREADME_TEXT "$(OnDesktop)"
!define MUI_FINISHPAGE_SHOWREADME_FUNCTION PutOnDesktop
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataStays)"

!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!include words.nsh

; Windows won't replace a running program, and half an upgrade would leave a broken one.
!macro WaitUntilClosed
    ${DoWhile} ${FileExists} "$INSTDIR\${RUNTIME}\${PYTHON_DLL}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${RUNTIME}\${PYTHON_DLL}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(CloseFirst)" /SD IDCANCEL IDRETRY`
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
!macroend

Function .onInit
    ${GetParameters} $0
    ${GetOptions} $0 "/LANGUAGE=" $1
    ${Select} $1
        ${Case} "nl"
            StrCpy $LANGUAGE ${LANG_DUTCH}
        ${Case} "fr"
            StrCpy $LANGUAGE ${LANG_FRENCH}
        ${Case} "de"
            StrCpy $LANGUAGE ${LANG_GERMAN}
        ${Case} "en"
            StrCpy $LANGUAGE ${LANG_ENGLISH}
    ${EndSelect}
    ${IfNot} ${AtLeastBuild} 17763 ; Windows 10 of October 2018: the oldest that Qt runs on
        MessageBox MB_OK|MB_ICONSTOP "$(TooOld)" /SD IDOK
        SetErrorLevel 2
        Quit
    ${EndIf}
FunctionEnd

Function PutOnDesktop
    CreateShortcut "$DESKTOP\Kaarten.lnk" "${PROGRAM}" "" "" "" "" "" "$(Purpose)"
FunctionEnd

Section
    !insertmacro WaitUntilClosed
    RMDir /r "$INSTDIR\${RUNTIME}" ; no module of an older version may stay
    SetOutPath "$INSTDIR"
    File /r "${WORK}/files/*"
    WriteUninstaller "$INSTDIR\Uninstall.exe"

    CreateShortcut "$SMPROGRAMS\Kaarten.lnk" "${PROGRAM}" "" "" "" "" "" "$(Purpose)"
    WriteRegStr HKCU "${RUN_KEY}" "" "${PROGRAM}"
    ExecWait '"${PROGRAM}" --add-to-path "$INSTDIR\bin"'

    WriteRegStr HKCU "${EXTENSION_KEY}" "" "Kaarten.Record"
    WriteRegStr HKCU "${EXTENSION_KEY}" "Content Type" "application/x-kaarten-record"
    WriteRegStr HKCU "${TYPE_KEY}" "" "$(RecordType)"
    WriteRegStr HKCU "${TYPE_KEY}\DefaultIcon" "" "${PROGRAM},0"
    WriteRegStr HKCU "${TYPE_KEY}\shell\open\command" "" '"${PROGRAM}" "%1"'
    ${RefreshShellIcons}

    WriteRegStr HKCU "${APP_KEY}" "DisplayName" "Kaarten"
    WriteRegStr HKCU "${APP_KEY}" "DisplayVersion" "${VERSION}"
    WriteRegStr HKCU "${APP_KEY}" "DisplayIcon" "${PROGRAM}"
    WriteRegStr HKCU "${APP_KEY}" "Publisher" "The Kaarten authors"
    WriteRegStr HKCU "${APP_KEY}" "InstallLocation" "$INSTDIR"
    WriteRegStr HKCU "${APP_KEY}" "UninstallString" '"$INSTDIR\Uninstall.exe"'
    WriteRegStr HKCU "${APP_KEY}" "QuietUninstallString" '"$INSTDIR\Uninstall.exe" /S'
    WriteRegDWORD HKCU "${APP_KEY}" "NoModify" 1
    WriteRegDWORD HKCU "${APP_KEY}" "NoRepair" 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${APP_KEY}" "EstimatedSize" $0
SectionEnd

Section Uninstall
    !insertmacro WaitUntilClosed
    ExecWait '"${PROGRAM}" --remove-from-path "$INSTDIR\bin"'
    Delete "$SMPROGRAMS\Kaarten.lnk"
    Delete "$DESKTOP\Kaarten.lnk"
    DeleteRegKey HKCU "${EXTENSION_KEY}"
    DeleteRegKey HKCU "${TYPE_KEY}"
    DeleteRegKey HKCU "${RUN_KEY}"
    DeleteRegKey HKCU "${APP_KEY}"
    ${RefreshShellIcons}

    ; By name: the player may keep files of their own in this folder.
    RMDir /r "$INSTDIR\${RUNTIME}"
    Delete "$INSTDIR\bin\kaarten.exe"
    Delete "${PROGRAM}"
    Delete "$INSTDIR\Uninstall.exe"
    RMDir "$INSTDIR\bin"
    RMDir "$INSTDIR"
SectionEnd
