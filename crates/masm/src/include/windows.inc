; The part of Win32 that console programs use, under Microsoft's names.

.model flat, stdcall

exit   TEXTEQU <INVOKE ExitProcess, 0>
HANDLE TEXTEQU <DWORD>

NULL  = 0
FALSE = 0
TRUE  = 1
TAB   = 9

; The console
STD_INPUT_HANDLE          = -10
STD_OUTPUT_HANDLE         = -11
STD_ERROR_HANDLE          = -12
ENABLE_PROCESSED_INPUT    = 1
ENABLE_LINE_INPUT         = 2
ENABLE_ECHO_INPUT         = 4
ENABLE_WINDOW_INPUT       = 8
ENABLE_MOUSE_INPUT        = 10h
ENABLE_PROCESSED_OUTPUT   = 1
ENABLE_WRAP_AT_EOL_OUTPUT = 2
KEY_EVENT                 = 1
MOUSE_EVENT               = 2
WINDOW_BUFFER_SIZE_EVENT  = 4
MENU_EVENT                = 8
FOCUS_EVENT               = 10h
KBDOWN_FLAG              = 1

; Modifier keys, as ReadKey leaves them in EBX
RIGHT_ALT_PRESSED  = 1
LEFT_ALT_PRESSED   = 2
RIGHT_CTRL_PRESSED = 4
LEFT_CTRL_PRESSED  = 8
SHIFT_PRESSED      = 10h
NUMLOCK_ON         = 20h
SCROLLLOCK_ON      = 40h
CAPSLOCK_ON        = 80h
ENHANCED_KEY       = 100h
ALT_MASK           = RIGHT_ALT_PRESSED OR LEFT_ALT_PRESSED
CTRL_MASK          = RIGHT_CTRL_PRESSED OR LEFT_CTRL_PRESSED
SHIFT_MASK         = SHIFT_PRESSED
KEY_MASKS          = ALT_MASK OR CTRL_MASK OR SHIFT_MASK

; Files
INVALID_HANDLE_VALUE           = -1
DO_NOT_SHARE                   = 0
GENERIC_ALL                    = 10000000h
GENERIC_EXECUTE                = 20000000h
GENERIC_WRITE                  = 40000000h
GENERIC_READ                   = 80000000h
FILE_READ_DATA                 = 1
FILE_WRITE_DATA                = 2
FILE_APPEND_DATA               = 4
FILE_SHARE_READ                = 1
FILE_SHARE_WRITE               = 2
FILE_SHARE_DELETE              = 4
FILE_ATTRIBUTE_READONLY        = 1
FILE_ATTRIBUTE_HIDDEN          = 2
FILE_ATTRIBUTE_SYSTEM          = 4
FILE_ATTRIBUTE_DIRECTORY       = 10h
FILE_ATTRIBUTE_ARCHIVE         = 20h
FILE_ATTRIBUTE_NORMAL          = 80h
FILE_ATTRIBUTE_TEMPORARY       = 100h
CREATE_NEW                     = 1
CREATE_ALWAYS                  = 2
OPEN_EXISTING                  = 3
OPEN_ALWAYS                    = 4
TRUNCATE_EXISTING              = 5
FILE_BEGIN                     = 0
FILE_CURRENT                   = 1
FILE_END                       = 2
FORMAT_MESSAGE_ALLOCATE_BUFFER = 100h
FORMAT_MESSAGE_FROM_SYSTEM     = 1000h

; The heap
HEAP_NO_SERIALIZE          = 1
HEAP_GROWABLE              = 2
HEAP_GENERATE_EXCEPTIONS   = 4
HEAP_ZERO_MEMORY           = 8
HEAP_REALLOC_IN_PLACE_ONLY = 10h

; Message boxes: buttons, icons, other styles and results
MB_OK                = 0
MB_OKCANCEL          = 1
MB_ABORTRETRYIGNORE  = 2
MB_YESNOCANCEL       = 3
MB_YESNO             = 4
MB_RETRYCANCEL       = 5
MB_CANCELTRYCONTINUE = 6
MB_ICONERROR         = 10h
MB_ICONHAND          = 10h
MB_ICONSTOP          = 10h
MB_ICONQUESTION      = 20h
MB_ICONWARNING       = 30h
MB_ICONEXCLAMATION   = 30h
MB_ICONINFORMATION   = 40h
MB_ICONASTERISK      = 40h
MB_DEFBUTTON1        = 0
MB_DEFBUTTON2        = 100h
MB_DEFBUTTON3        = 200h
MB_DEFBUTTON4        = 300h
MB_APPLMODAL         = 0
MB_SYSTEMMODAL       = 1000h
MB_TASKMODAL         = 2000h
MB_HELP              = 4000h
IDOK                 = 1
IDCANCEL             = 2
IDABORT              = 3
IDRETRY              = 4
IDIGNORE             = 5
IDYES                = 6
IDNO                 = 7
IDCLOSE              = 8
IDHELP               = 9
IDTRYAGAIN           = 10
IDCONTINUE           = 11

COORD STRUCT
    X WORD ?
    Y WORD ?
COORD ENDS

SMALL_RECT STRUCT
    Left   WORD ?
    Top    WORD ?
    Right  WORD ?
    Bottom WORD ?
SMALL_RECT ENDS

CONSOLE_CURSOR_INFO STRUCT
    dwSize   DWORD ?
    bVisible DWORD ?
CONSOLE_CURSOR_INFO ENDS

CONSOLE_SCREEN_BUFFER_INFO STRUCT
    dwSize              COORD <>
    dwCursorPosition    COORD <>
    wAttributes         WORD ?
    srWindow            SMALL_RECT <>
    dwMaximumWindowSize COORD <>
CONSOLE_SCREEN_BUFFER_INFO ENDS

SYSTEMTIME STRUCT
    wYear         WORD ?
    wMonth        WORD ?
    wDayOfWeek    WORD ?
    wDay          WORD ?
    wHour         WORD ?
    wMinute       WORD ?
    wSecond       WORD ?
    wMilliseconds WORD ?
SYSTEMTIME ENDS

FILETIME STRUCT
    loDateTime DWORD ?
    hiDateTime DWORD ?
FILETIME ENDS

KEY_EVENT_RECORD STRUCT
    bKeyDown         DWORD ?
    wRepeatCount     WORD ?
    wVirtualKeyCode  WORD ?
    wVirtualScanCode WORD ?
    UNION uChar
        UnicodeChar WORD ?
        AsciiChar   BYTE ?
    ENDS
    dwControlKeyState DWORD ?
KEY_EVENT_RECORD ENDS

MOUSE_EVENT_RECORD STRUCT
    dwMousePosition        COORD <>
    dwButtonState          DWORD ?
    dwMouseControlKeyState DWORD ?
    dwEventFlags           DWORD ?
MOUSE_EVENT_RECORD ENDS

; A key or a mouse event. Only key presses ever come.
INPUT_RECORD STRUCT DWORD
    EventType WORD ?
    UNION Event
        DWORD ?
        KEY_EVENT_RECORD <>
        MOUSE_EVENT_RECORD <>
    ENDS
INPUT_RECORD ENDS

; A function that takes text has one version for bytes, whose name ends in A.
CreateFile                  TEXTEQU <CreateFileA>
FormatMessage               TEXTEQU <FormatMessageA>
GetCommandLine              TEXTEQU <GetCommandLineA>
MessageBox                  TEXTEQU <MessageBoxA>
PeekConsoleInput            TEXTEQU <PeekConsoleInputA>
ReadConsole                 TEXTEQU <ReadConsoleA>
ReadConsoleInput            TEXTEQU <ReadConsoleInputA>
SetConsoleTitle             TEXTEQU <SetConsoleTitleA>
WriteConsole                TEXTEQU <WriteConsoleA>
WriteConsoleOutputCharacter TEXTEQU <WriteConsoleOutputCharacterA>
wsprintf                    TEXTEQU <wsprintfA>

; The process and the clock
ExitProcess   PROTO :DWORD
GetLastError  PROTO
Sleep         PROTO :DWORD
GetTickCount  PROTO
GetLocalTime  PROTO :PTR
GetSystemTime PROTO :PTR
MessageBoxA   PROTO :DWORD, :PTR, :PTR, :DWORD

; Handles
GetStdHandle  PROTO :DWORD
CreateFileA   PROTO :PTR, :DWORD, :DWORD, :DWORD, :DWORD, :DWORD, :DWORD
ReadFile      PROTO :DWORD, :PTR, :DWORD, :PTR, :PTR
WriteFile     PROTO :DWORD, :PTR, :DWORD, :PTR, :PTR
ReadConsoleA  PROTO :DWORD, :PTR, :DWORD, :PTR, :DWORD
WriteConsoleA PROTO :DWORD, :PTR, :DWORD, :PTR, :DWORD
CloseHandle   PROTO :DWORD

SetFilePointer PROTO :DWORD, :DWORD, :PTR, :DWORD

; The console
SetConsoleCursorPosition     PROTO :DWORD, :COORD
SetConsoleTextAttribute      PROTO :DWORD, :WORD
GetConsoleCursorInfo         PROTO :DWORD, :PTR
SetConsoleCursorInfo         PROTO :DWORD, :PTR
GetConsoleScreenBufferInfo   PROTO :DWORD, :PTR
WriteConsoleOutputCharacterA PROTO :DWORD, :PTR, :DWORD, :COORD, :PTR
WriteConsoleOutputAttribute  PROTO :DWORD, :PTR, :DWORD, :COORD, :PTR
GetConsoleMode               PROTO :DWORD, :PTR
SetConsoleMode               PROTO :DWORD, :DWORD
GetConsoleCP                 PROTO
SetConsoleTitleA             PROTO :PTR
SetConsoleScreenBufferSize   PROTO :DWORD, :COORD
SetConsoleWindowInfo         PROTO :DWORD, :DWORD, :PTR
FlushConsoleInputBuffer      PROTO :DWORD

; The keyboard
GetKeyState                   PROTO :DWORD
GetNumberOfConsoleInputEvents PROTO :DWORD, :PTR
PeekConsoleInputA             PROTO :DWORD, :PTR, :DWORD, :PTR
ReadConsoleInputA             PROTO :DWORD, :PTR, :DWORD, :PTR

; The heap
GetProcessHeap PROTO
HeapCreate     PROTO :DWORD, :DWORD, :DWORD
HeapAlloc      PROTO :DWORD, :DWORD, :DWORD
HeapFree       PROTO :DWORD, :DWORD, :DWORD
HeapDestroy    PROTO :DWORD

; Declared so that a use is reported as unsupported.
FileTimeToDosDateTime         PROTO :PTR, :PTR, :PTR
FileTimeToSystemTime          PROTO :PTR, :PTR
FormatMessageA                PROTO :DWORD, :DWORD, :DWORD, :DWORD, :PTR, :DWORD, :DWORD
GetCommandLineA               PROTO
GetFileTime                   PROTO :DWORD, :PTR, :PTR, :PTR
HeapSize                      PROTO :DWORD, :DWORD, :DWORD
LocalFree                     PROTO :DWORD
SetLocalTime                  PROTO :PTR
SystemTimeToFileTime          PROTO :PTR, :PTR
printf                        PROTO C :PTR, :VARARG
scanf                         PROTO C :PTR, :VARARG
wsprintfA                     PROTO C :PTR, :PTR, :VARARG
