; Call benchmark. Reads N and prints the Nth Fibonacci number, found by plain
; double recursion with a stack frame, as a student would write it.
INCLUDE Irvine32.inc
.code
Fib PROC USES ebx, n:DWORD
    mov    eax, n
    cmp    eax, 2
    jb     done
    dec    eax
    INVOKE Fib, eax
    mov    ebx, eax
    mov    eax, n
    sub    eax, 2
    INVOKE Fib, eax
    add    eax, ebx
done:
    ret
Fib ENDP

main PROC
    call   ReadDec
    INVOKE Fib, eax
    call   WriteDec
    call   Crlf
    exit
main ENDP
END main
