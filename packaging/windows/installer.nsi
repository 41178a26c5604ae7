; The installer for one user. packaging/build.py defines VERSION, SOURCE, ICON and OUTPUT,
; and SIGN if it has a certificate.
; NSIS for Windows makes only 32-bit installers, which a Wine that is 64-bit alone cannot run.
!define /ifndef TARGET x86-unicode
Target ${TARGET}
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!ifdef SIGN
  !finalize '${SIGN} "%1"' = 0
  !uninstfinalize '${SIGN} "%1"' = 0
!endif

!define NAME "All in a Row"
!define PROGRAM "all-in-a-row.exe"
!define COMMAND "aiar.exe"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\AllInARow"
!define OPEN_WITH_KEY "Software\Classes\Applications\${PROGRAM}"

Name "${NAME}"
OutFile "${OUTPUT}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
; The player's games are in $LOCALAPPDATA\all-in-a-row, which nothing here touches.
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "${NAME}"
VIAddVersionKey FileDescription "${NAME} Setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey LegalCopyright "The ${NAME} project"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\${PROGRAM}"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE Spanish
!insertmacro MUI_LANGUAGE PortugueseBR
!insertmacro MUI_LANGUAGE Italian

LangString Running ${LANG_ENGLISH} "Please close ${NAME} first. Your games are saved."
LangString Running ${LANG_GERMAN} "Bitte schließe zuerst ${NAME}. Deine Spiele sind gespeichert."
LangString Running ${LANG_FRENCH} "Veuillez d'abord fermer ${NAME}. Vos parties sont enregistrées."
LangString Running ${LANG_SPANISH} "Cierra primero ${NAME}. Tus partidas están guardadas."
LangString Running ${LANG_PORTUGUESEBR} "Feche o ${NAME} primeiro. Suas partidas estão salvas."
LangString Running ${LANG_ITALIAN} "Chiudi prima ${NAME}. Le tue partite sono salvate."

LangString TooOld ${LANG_ENGLISH} "${NAME} needs 64-bit Windows 10, version 1809 or later."
LangString TooOld ${LANG_GERMAN} "${NAME} braucht Windows 10 mit 64 Bit, Version 1809 oder neuer."
LangString TooOld ${LANG_FRENCH} "${NAME} nécessite Windows 10 64 bits, version 1809 ou ultérieure."
LangString TooOld ${LANG_SPANISH} "${NAME} necesita Windows 10 de 64 bits, versión 1809 o posterior."
LangString TooOld ${LANG_PORTUGUESEBR} "O ${NAME} requer o Windows 10 de 64 bits, versão 1809 ou posterior."
LangString TooOld ${LANG_ITALIAN} "${NAME} richiede Windows 10 a 64 bit, versione 1809 o successiva."

; Qt 6 runs on nothing older. Version 1809 is build 17763.
Function .onInit
  ${IfNot} ${RunningX64}
  ${OrIfNot} ${AtLeastBuild} 17763
    MessageBox MB_OK|MB_ICONSTOP "$(TooOld)" /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

; A running program cannot be opened for writing.
!macro WaitUntilClosed FILE
  ${DoWhile} ${FileExists} "$INSTDIR\${FILE}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${FILE}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDRETRY +2
    Abort
  ${Loop}
!macroend

; Both programs use _internal, so nothing is touched while either is running.
!macro RemoveProgram
  !insertmacro WaitUntilClosed "${PROGRAM}"
  !insertmacro WaitUntilClosed "${COMMAND}"
  Delete "$INSTDIR\${PROGRAM}"
  Delete "$INSTDIR\${COMMAND}"
  RMDir /r "$INSTDIR\_internal"
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${SOURCE}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "$INSTDIR\${PROGRAM}"
  WriteRegStr HKCU "${OPEN_WITH_KEY}" FriendlyAppName "${NAME}"
  WriteRegStr HKCU "${OPEN_WITH_KEY}\shell\open\command" "" '"$INSTDIR\${PROGRAM}" play "%1"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "${NAME}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\${PROGRAM}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "The ${NAME} project"
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\${NAME}.lnk"
  DeleteRegKey HKCU "${OPEN_WITH_KEY}"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
