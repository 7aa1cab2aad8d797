; Macro operators, macro functions, conditional and repeat blocks, and the text directives.
INCLUDE Irvine32.inc
INCLUDE Macros.inc
show MACRO value:REQ
    mov  eax, value
    call WriteInt
    mWriteSpace
ENDM
total MACRO items:VARARG
    LOCAL sum
    sum = 0
    FOR item, <items>
        sum = sum + item
    ENDM
    EXITM %sum
ENDM
factorial MACRO n
    IF n LE 1
        EXITM <1>
    ENDIF
    EXITM %n * factorial(%n - 1)
ENDM
describe MACRO thing, other
    IFB <thing>
        mWrite "blank "
    ELSEIFIDNI <thing>, <EAX>
        mWrite "accumulator "
    ELSEIF (OPATTR (thing)) AND 4
        mWrite "constant &thing "
    ELSE
        mWrite "memory "
    ENDIF
    IFNB <other>
        mWrite "and more "
        EXITM
    ENDIF
    mWrite "alone "
ENDM
maker MACRO called, number
    called MACRO
        show number
    ENDM
ENDM
numbered MACRO index
    cell&index DWORD index * index
ENDM
joined  CATSTR <ab>, <cd>, %3 + 4
size1   SIZESTR joined
middle  SUBSTR joined, 2, 3
where   INSTR joined, <cd>
greet   EQU <"a, b", 0>
clear   TEXTEQU <xor eax, eax>
.data
count = 0
REPEAT 3
    count = count + 1
    numbered %count
ENDM
powers LABEL DWORD
value = 1
WHILE value LT 100
    DWORD value
    value = value * 3
ENDM
POWER_COUNT = ($ - powers) / 4
letters LABEL BYTE
FORC letter, <x!>z>
    BYTE "&letter"
ENDM
    BYTE 0
message BYTE greet
.code
main PROC
    show total(1, 2, 3, 4)
    show factorial(5)
    show cell3
    show POWER_COUNT
    show powers[16]
    show size1
    show where
    show @SizeStr(<four>)
    show @InStr(, <abc>, <c>)
    maker seven, 7
    seven
    call Crlf
    describe
    describe eax, 1
    describe 12
    describe cell1
    call Crlf
    mWriteString letters
    mWriteString message
%   mWrite " &joined &middle"
    call Crlf
    clear
    IFDEF clear
        inc eax
    ENDIF
    IFNDEF nothingSoNamed
        inc eax
    ENDIF
    IF IsDefined(RealMode)
        inc eax
    ENDIF
    show eax
    show (HIGH 1234h) + (LOWWORD 12345678h)
    show (-7 / 2) * 10 + (-7 MOD 2)
    show (3 GT 2) AND NOT 1 XOR 8
    call Crlf
    mWrite "one!"
    mWrite <"two!!", "three!">
    mWriteLn "four!"
    mov  bl, -2
    mShow bl, HDIB
    mShow cell2
    mShowRegister sum, 255
    call Crlf
    exit
main ENDP
END main
