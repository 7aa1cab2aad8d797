; What INCLUDE Irvine32.inc declares. The routines themselves are in the interpreter.

INCLUDE SmallWin.inc
INCLUDE VirtualKeys.inc

; Colours. A background is a colour times 16.
black        = 0
blue         = 1
green        = 2
cyan         = 3
red          = 4
magenta      = 5
brown        = 6
lightGray    = 7
gray         = 8
lightBlue    = 9
lightGreen   = 10
lightCyan    = 11
lightRed     = 12
lightMagenta = 13
yellow       = 14
white        = 15

; Printing
WriteString PROTO
WriteChar   PROTO
Crlf        PROTO
WriteDec    PROTO
WriteInt    PROTO
WriteHex    PROTO
WriteHexB   PROTO
WriteBin    PROTO
WriteBinB   PROTO
DumpMem     PROTO
DumpRegs    PROTO

; Reading
ReadString     PROTO
ReadDec        PROTO
ReadInt        PROTO
ReadHex        PROTO
ReadChar       PROTO
ReadKey        PROTO
ReadKeyFlush   PROTO
WaitMsg        PROTO
MsgBox         PROTO
MsgBoxAsk      PROTO
ParseDecimal32 PROTO
ParseInteger32 PROTO

; The screen
Clrscr       PROTO
Gotoxy       PROTO
SetTextColor PROTO
GetTextColor PROTO
GetMaxXY     PROTO

; Chance and time
Random32    PROTO
RandomRange PROTO
Randomize   PROTO
Delay       PROTO
GetMseconds PROTO
GetDateTime PROTO :PTR

; Strings
IsDigit        PROTO
StrLength      PROTO
GetCommandTail PROTO
Str_length     PROTO :PTR
Str_copy       PROTO :PTR, :PTR
Str_compare    PROTO :PTR, :PTR
Str_trim       PROTO :PTR, :BYTE
Str_ucase      PROTO :PTR

; Files
CreateOutputFile PROTO
OpenInputFile    PROTO
ReadFromFile     PROTO
WriteToFile      PROTO
CloseFile        PROTO
WriteWindowsMsg  PROTO

; Floating point
ReadFloat    PROTO
WriteFloat   PROTO
ShowFPUStack PROTO

; Declared so that a use is reported as unsupported.
WriteStackFrame     PROTO :DWORD, :DWORD, :DWORD
WriteStackFrameName PROTO :DWORD, :DWORD, :DWORD, :PTR
