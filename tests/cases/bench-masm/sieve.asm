; Byte-memory benchmark. Reads N, sieves the numbers below 50000 N times, and
; prints the sum of every prime found, modulo 2^32, as a signed integer.
INCLUDE Irvine32.inc
LIMIT = 50000
.data?
isPrime BYTE LIMIT DUP (?)
.code
main PROC
    call ReadDec
    mov  ecx, eax               ; rounds left
    mov  eax, 0                 ; checksum
    jecxz report
nextRound:
    mov  esi, 0
fill:
    mov  isPrime[esi], 1
    inc  esi
    cmp  esi, LIMIT
    jne  fill

    mov  ebx, 2                 ; candidate
try:
    cmp  isPrime[ebx], 0
    je   advance
    add  eax, ebx
    mov  esi, ebx
strike:
    add  esi, ebx
    cmp  esi, LIMIT
    jae  advance
    mov  isPrime[esi], 0
    jmp  strike
advance:
    inc  ebx
    cmp  ebx, LIMIT
    jne  try
    loop nextRound

report:
    test eax, eax
    js   negative
    call WriteDec               ; WriteInt would print a plus sign
    jmp  done
negative:
    call WriteInt
done:
    call Crlf
    exit
main ENDP
END main
