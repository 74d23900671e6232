; Installs Banmen for one user, without an administrator. The library and the settings are in other
; folders, which it never touches. The script `build` defines VERSION, ICON, FILES and REMOVE_FILES.

Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh

!define CLASSES "Software\Classes"
!define GAME_CLASS "Banmen.Game"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Banmen"

Name Banmen
BrandingText "Banmen ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Banmen"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\banmen.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(keepsGames)"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; It speaks the language of Windows, or else the first.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Japanese
!insertmacro MUI_LANGUAGE SimpChinese

LangString summary ${LANG_ENGLISH} "Othello and Gomoku"
LangString summary ${LANG_JAPANESE} "オセロと五目並べ"
LangString summary ${LANG_SIMPCHINESE} "黑白棋与五子棋"
LangString record ${LANG_ENGLISH} "Game record"
LangString record ${LANG_JAPANESE} "棋譜"
LangString record ${LANG_SIMPCHINESE} "棋谱"
LangString keepsGames ${LANG_ENGLISH} "Banmen will be removed. Your games and settings are kept."
LangString keepsGames ${LANG_JAPANESE} "Banmen をアンインストールします。棋譜と設定は残ります。"
LangString keepsGames ${LANG_SIMPCHINESE} "即将卸载 Banmen。你的棋谱和设置会保留。"
LangString closeIt ${LANG_ENGLISH} "Banmen is running. Close it, and try again."
LangString closeIt ${LANG_JAPANESE} "Banmen が起動しています。終了してから、もう一度お試しください。"
LangString closeIt ${LANG_SIMPCHINESE} "Banmen 正在运行。请先关闭，然后重试。"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName Banmen
VIAddVersionKey /LANG=0 FileDescription "Banmen Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The Banmen authors, under the MIT licence"

!macro forEachExtension action
    !insertmacro ${action} sgf
    !insertmacro ${action} ggf
    !insertmacro ${action} obf
    !insertmacro ${action} wtb
    !insertmacro ${action} psq
    !insertmacro ${action} pgn
    !insertmacro ${action} lib
!macroend

; Banmen joins the list of "Open with", and takes no file type from another program.
!macro offerFor extension
    WriteRegStr HKCU "${CLASSES}\.${extension}\OpenWithProgids" "${GAME_CLASS}" ""
!macroend

!macro withdrawFor extension
    DeleteRegValue HKCU "${CLASSES}\.${extension}\OpenWithProgids" "${GAME_CLASS}"
    DeleteRegKey /ifempty HKCU "${CLASSES}\.${extension}\OpenWithProgids"
    DeleteRegKey /ifempty HKCU "${CLASSES}\.${extension}"
!macroend

!macro tellExplorer
    !define /redef SHCNE_ASSOCCHANGED 0x08000000
    System::Call "shell32::SHChangeNotify(i ${SHCNE_ASSOCCHANGED}, i 0, p 0, p 0)"
!macroend

; The window and the command line both load this file, which cannot be written meanwhile.
!macro waitUntilClosed
    ${DoWhile} ${FileExists} "$INSTDIR\Qt6Core.dll"
        ClearErrors
        FileOpen $0 "$INSTDIR\Qt6Core.dll" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(closeIt)" /SD IDCANCEL IDRETRY +2
        Abort
    ${Loop}
!macroend

Section
    !insertmacro waitUntilClosed
    ; Only the version that is there knows its own files.
    ReadRegStr $0 HKCU "${UNINSTALL_KEY}" InstallLocation
    ${If} $0 == $INSTDIR
        ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
    ${EndIf}

    SetOutPath $INSTDIR
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Banmen.lnk" "$INSTDIR\banmen.exe" "" "" 0 SW_SHOWNORMAL "" "$(summary)"

    WriteRegStr HKCU "${CLASSES}\${GAME_CLASS}" "" "$(record)"
    WriteRegStr HKCU "${CLASSES}\${GAME_CLASS}\DefaultIcon" "" "$INSTDIR\banmen.exe,0"
    WriteRegStr HKCU "${CLASSES}\${GAME_CLASS}\shell\open\command" "" '"$INSTDIR\banmen.exe" "%1"'
    !insertmacro forEachExtension offerFor
    !insertmacro tellExplorer

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Banmen
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\banmen.exe,0"
    WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "The Banmen authors"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro waitUntilClosed
    !include "${REMOVE_FILES}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir $INSTDIR
    Delete "$SMPROGRAMS\Banmen.lnk"

    DeleteRegKey HKCU "${CLASSES}\${GAME_CLASS}"
    !insertmacro forEachExtension withdrawFor
    !insertmacro tellExplorer
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
