; Installs for the present user alone, so it needs no administrator. tools/windows defines TREE, VERSION and OUTPUT.
Target amd64-unicode
!include MUI2.nsh
!define LISTED "Software\Microsoft\Windows\CurrentVersion\Uninstall\Shotglass"
!define MUI_ICON shotglass.ico
!define MUI_FINISHPAGE_RUN "$INSTDIR\bin\shotglass-editor.exe"

Name "Shotglass ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Shotglass"
InstallDirRegKey HKCU "${LISTED}" InstallLocation
RequestExecutionLevel user
SetCompressor /SOLID lzma

!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

Section
    SetOutPath "$INSTDIR"
    File /r "${TREE}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Shotglass.lnk" "$INSTDIR\bin\shotglass-editor.exe"
    WriteRegStr HKCU "${LISTED}" DisplayName Shotglass
    WriteRegStr HKCU "${LISTED}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${LISTED}" DisplayIcon "$INSTDIR\bin\shotglass-editor.exe"
    WriteRegStr HKCU "${LISTED}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${LISTED}" UninstallString '"$INSTDIR\uninstall.exe"'
SectionEnd

; Each file goes by its name, since the user may have put a project in the same folder.
Section Uninstall
    !include "${TREE}.removal"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Shotglass.lnk"
    DeleteRegKey HKCU "${LISTED}"
SectionEnd
