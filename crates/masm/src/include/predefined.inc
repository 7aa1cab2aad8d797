; The names that the assembler itself provides.

@Version  TEXTEQU <1400>
@WordSize TEXTEQU <4>
@Model    EQU 7                 ; flat
; Fixed, so that a program prints the same on every day.
@Date     TEXTEQU <01/01/25>
@Time     TEXTEQU <12:00:00>

@CatStr MACRO parts:VARARG
    LOCAL joined
    joined TEXTEQU <>
    FOR part, <parts>
        joined CATSTR joined, <part>
    ENDM
    EXITM joined
ENDM

@SizeStr MACRO text
    LOCAL count
    count SIZESTR <text>
    EXITM %count
ENDM

@InStr MACRO start:=<1>, text, wanted
    LOCAL position
    position INSTR start, <text>, <wanted>
    EXITM %position
ENDM

@SubStr MACRO text, start, count
    LOCAL part
    IFB <count>
        part SUBSTR <text>, start
    ELSE
        part SUBSTR <text>, start, count
    ENDIF
    EXITM part
ENDM
