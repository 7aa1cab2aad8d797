# XOX oyunu
# 0 = bos, 1 = birinci oyuncu, 2 = ikinci oyuncu
.data
k1: .word 0
k2: .word 0
k3: .word 0
k4: .word 0
k5: .word 0
k6: .word 0
k7: .word 0
k8: .word 0
k9: .word 0
sira: .word 1
hamle: .word 0
sor: .asciiz ". oyuncu, kare seciniz (1-9): "
hata: .asciiz "Hatali secim\n"
kaz: .asciiz ". oyuncu kazandi\n"
ber: .asciiz "Berabere\n"
.macro yaz(%k,%son)
 lw $a0,%k
 li $v0,1
 syscall
 li $a0,%son
 li $v0,11
 syscall
.end_macro
.macro bak(%a,%b,%c)
 lw $t1,%a
 lw $t2,%b
 lw $t3,%c
 bne $t1,$s0,gec
 bne $t2,$s0,gec
 beq $t3,$s0,kazandi
gec:
.end_macro
.text
 jal tablo
basla:
 lw $s0,sira
 move $a0,$s0
 li $v0,1
 syscall
 la $a0,sor
 li $v0,4
 syscall
 li $v0,5
 syscall
 la $t0,k1
 beq $v0,1,koy
 la $t0,k2
 beq $v0,2,koy
 la $t0,k3
 beq $v0,3,koy
 la $t0,k4
 beq $v0,4,koy
 la $t0,k5
 beq $v0,5,koy
 la $t0,k6
 beq $v0,6,koy
 la $t0,k7
 beq $v0,7,koy
 la $t0,k8
 beq $v0,8,koy
 la $t0,k9
koy:
 lw $t1,hamle
 addi $t1,$t1,1
 sw $t1,hamle
 lw $t1,($t0)
 beqz $t1,tamam
 la $a0,hata
 li $v0,4
 syscall
 j basla
tamam:
 sw $s0,($t0)
 jal tablo
 bak(k1,k2,k3)
 bak(k4,k5,k6)
 bak(k4,k8,k9)
 bak(k1,k4,k7)
 bak(k2,k5,k8)
 bak(k3,k6,k9)
 bak(k1,k5,k9)
 bak(k3,k5,k7)
 xori $s0,$s0,3
 sw $s0,sira
 lw $t1,hamle
 blt $t1,9,basla
 la $a0,ber
 j bitir
kazandi:
 move $a0,$s0
 li $v0,1
 syscall
 la $a0,kaz
bitir:
 li $v0,4
 syscall
 li $v0,10
 syscall
tablo:
 yaz(k1,9)
 yaz(k2,9)
 yaz(k3,10)
 yaz(k4,9)
 yaz(k5,9)
 yaz(k6,10)
 yaz(k7,9)
 yaz(k8,9)
 yaz(k9,10)
 jr $ra
