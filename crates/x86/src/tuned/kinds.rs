//! The table of the fast path's ops. Each kind of op is run by the method of the same name.

use super::{Op, Outcome, Rest, branch};
use crate::cpu::Cpu;
use crate::{Condition, Mnemonic, Size};

/// From one table: the kinds, the choice among them, the regular kinds' methods, and the interpreter's `match`.
macro_rules! kinds {
    (
        updates { $($mnemonic:ident $size:ident: $from_value:ident $from_memory:ident $to_memory:ident,)* }
        jumps { $($condition:ident: $jump:ident,)* }
        others { $($other:ident)* }
        pairs { $($pair:ident: $first:ident $second:ident,)* }
    ) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        #[allow(non_camel_case_types, reason = "each is also the name of its method")]
        pub(super) enum Kind {
            $($from_value, $from_memory, $to_memory,)*
            $($jump,)*
            $($other,)*
            $($pair,)*
            /// Left to the plain path.
            plain,
        }

        impl Kind {
            /// For a register from a register or a constant, a register from memory, and memory.
            pub(super) fn of_update(mnemonic: Mnemonic, size: Size) -> Option<[Self; 3]> {
                match (mnemonic, size) {
                    $((Mnemonic::$mnemonic, Size::$size) => Some([Self::$from_value, Self::$from_memory, Self::$to_memory]),)*
                    _ => None,
                }
            }

            pub(super) fn of_jump(condition: Condition) -> Self {
                match condition {
                    $(Condition::$condition => Self::$jump,)*
                }
            }

            pub(super) fn of_pair(first: Self, second: Self) -> Option<Self> {
                match (first, second) {
                    $((Self::$first, Self::$second) => Some(Self::$pair),)*
                    _ => None,
                }
            }
        }

        impl Cpu {
            #[inline(always)]
            pub(super) fn dispatch(&mut self, op: &Op, rest: &mut Rest) -> Outcome {
                match op.kind {
                    $(
                        Kind::$from_value => self.$from_value(op, rest),
                        Kind::$from_memory => self.$from_memory(op, rest),
                        Kind::$to_memory => self.$to_memory(op, rest),
                    )*
                    $(Kind::$jump => self.$jump(op, rest),)*
                    $(Kind::$other => self.$other(op, rest),)*
                    $(Kind::$pair => {
                        let onward = self.$first(op, rest)?;
                        rest.next().map_or(Some(onward), |next| self.$second(next, rest))
                    })*
                    Kind::plain => None,
                }
            }

            $(
                #[inline(always)]
                fn $from_value(&mut self, op: &Op, rest: &mut Rest) -> Outcome {
                    self.update_register(op, rest, Mnemonic::$mnemonic, Size::$size, self.value(op, Size::$size))
                }

                #[inline(always)]
                fn $from_memory(&mut self, op: &Op, rest: &mut Rest) -> Outcome {
                    self.update_register(op, rest, Mnemonic::$mnemonic, Size::$size, self.fetch(op, Size::$size)?)
                }

                #[inline(always)]
                fn $to_memory(&mut self, op: &Op, rest: &mut Rest) -> Outcome {
                    self.update_memory(op, rest, Mnemonic::$mnemonic, Size::$size)
                }
            )*

            $(
                #[inline(always)]
                fn $jump(&mut self, op: &Op, _: &mut Rest) -> Outcome {
                    branch(op, self.flags.holds(Condition::$condition))
                }
            )*
        }
    };
}

kinds! {
    updates {
        Mov Dword: mov32 mov32_from mov32_to,
        Add Dword: add32 add32_from add32_to,
        Sub Dword: sub32 sub32_from sub32_to,
        Cmp Dword: cmp32 cmp32_from cmp32_to,
        Inc Dword: inc32 inc32_from inc32_to,
        Dec Dword: dec32 dec32_from dec32_to,
        And Dword: and32 and32_from and32_to,
        Or Dword: or32 or32_from or32_to,
        Xor Dword: xor32 xor32_from xor32_to,
        Test Dword: test32 test32_from test32_to,
        Shl Dword: shl32 shl32_from shl32_to,
        Shr Dword: shr32 shr32_from shr32_to,
        Sar Dword: sar32 sar32_from sar32_to,
        Imul Dword: imul32 imul32_from imul32_to,
        Mov Byte: mov8 mov8_from mov8_to,
        Add Byte: add8 add8_from add8_to,
        Sub Byte: sub8 sub8_from sub8_to,
        Cmp Byte: cmp8 cmp8_from cmp8_to,
        Inc Byte: inc8 inc8_from inc8_to,
        Dec Byte: dec8 dec8_from dec8_to,
        And Byte: and8 and8_from and8_to,
        Or Byte: or8 or8_from or8_to,
        Xor Byte: xor8 xor8_from xor8_to,
        Test Byte: test8 test8_from test8_to,
        Mov Word: mov16 mov16_from mov16_to,
        Cmp Word: cmp16 cmp16_from cmp16_to,
    }
    jumps {
        Overflow: jo, NoOverflow: jno, Below: jb, AboveOrEqual: jae, Equal: je, NotEqual: jne,
        BelowOrEqual: jbe, Above: ja, Sign: js, NoSign: jns, Parity: jp, NoParity: jnp,
        Less: jl, GreaterOrEqual: jge, LessOrEqual: jle, Greater: jg,
    }
    others {
        lea movzx8 movzx8_from movzx16_from imul_constant mul32 div32
        push32 push32_from pop32 leave32 jmp loop32 call ret
    }
    // Neighbours that are common in loops, calls and frames run as one op. The first never jumps.
    pairs {
        inc_cmp: inc32 cmp32,
        add_cmp: add32 cmp32,
        dec_jne: dec32 jne,
        load_cmp: mov32_from cmp32,
        load_add: mov32_from add32,
        load_sub: mov32_from sub32,
        load_load: mov32_from mov32_from,
        mov_load: mov32 mov32_from,
        store_jmp: mov8_to jmp,
        push_mov: push32 mov32,
        push_load: push32 mov32_from,
        push_call: push32 call,
        push_memory_call: push32_from call,
        pop_leave: pop32 leave32,
        leave_ret: leave32 ret,
    }
}
