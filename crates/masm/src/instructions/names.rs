//! The spellings of instructions.

use inarow_x86::{Condition, Mnemonic, Repeat, Size, StringOp};
use rustc_hash::FxHashMap;
use std::sync::LazyLock;

/// An operation, and its size if the spelling gives one.
type Meaning = (Mnemonic, Option<Size>);

#[rustfmt::skip]
const PLAIN: &[(&str, Mnemonic)] = {
    use Mnemonic::*;
    &[
        ("mov", Mov), ("movzx", Movzx), ("movsx", Movsx), ("lea", Lea), ("xchg", Xchg), ("xadd", Xadd),
        ("cmpxchg", Cmpxchg), ("bswap", Bswap), ("xlat xlatb", Xlat), ("push", Push), ("pop", Pop),
        ("lahf", Lahf), ("sahf", Sahf), ("enter", Enter), ("leave", Leave),
        ("add", Add), ("adc", Adc), ("sub", Sub), ("sbb", Sbb), ("cmp", Cmp), ("inc", Inc), ("dec", Dec),
        ("neg", Neg), ("mul", Mul), ("imul", Imul), ("div", Div), ("idiv", Idiv),
        ("and", And), ("or", Or), ("xor", Xor), ("not", Not), ("test", Test),
        ("shl sal", Shl), ("shr", Shr), ("sar", Sar), ("rol", Rol), ("ror", Ror), ("rcl", Rcl), ("rcr", Rcr),
        ("shld", Shld), ("shrd", Shrd), ("bt", Bt), ("bts", Bts), ("btr", Btr), ("btc", Btc),
        ("bsf", Bsf), ("bsr", Bsr), ("popcnt", Popcnt),
        ("daa", Daa), ("das", Das), ("aaa", Aaa), ("aas", Aas), ("aam", Aam), ("aad", Aad),
        ("clc", Clc), ("stc", Stc), ("cmc", Cmc), ("cld", Cld), ("std", Std), ("nop pause", Nop),
        ("jmp", Jmp), ("call", Call), ("ret retn", Ret), ("jecxz", Jcxz), ("loop loopd", Loop),
        ("loope loopz looped loopzd", Loope), ("loopne loopnz loopned loopnzd", Loopne),
        ("hlt cli sti in out", Privileged), ("int", Breakpoint),
    ]
};

/// The 16-bit spelling and the 32-bit one.
const SIZED: [(&str, &str, Mnemonic); 9] = [
    ("pushw", "pushd", Mnemonic::Push),
    ("pusha", "pushad", Mnemonic::Pusha),
    ("popa", "popad", Mnemonic::Popa),
    ("pushf", "pushfd", Mnemonic::Pushf),
    ("popf", "popfd", Mnemonic::Popf),
    ("cbw", "cwde", Mnemonic::Cbw),
    ("cwd", "cdq", Mnemonic::Cwd),
    ("jcxz", "jecxz", Mnemonic::Jcxz),
    ("loopw", "loopd", Mnemonic::Loop),
];

/// In the order of [`Condition::ALL`].
#[rustfmt::skip]
const CONDITIONS: [&str; 16] = [
    "o", "no", "b c nae", "ae nb nc", "e z", "ne nz", "be na", "a nbe",
    "s", "ns", "p pe", "np po", "l nge", "ge nl", "le ng", "g nle",
];

const STRINGS: [(&str, StringOp); 5] = [
    ("movs", StringOp::Movs),
    ("cmps", StringOp::Cmps),
    ("scas", StringOp::Scas),
    ("lods", StringOp::Lods),
    ("stos", StringOp::Stos),
];

static TABLE: LazyLock<FxHashMap<String, Meaning>> = LazyLock::new(|| {
    let mut table = FxHashMap::default();
    for &(names, mnemonic) in PLAIN {
        table.extend(names.split(' ').map(|name| (name.into(), (mnemonic, None))));
    }
    for (narrow, wide, mnemonic) in SIZED {
        table.extend(
            [(narrow, Size::Word), (wide, Size::Dword)]
                .map(|(name, size)| (name.into(), (mnemonic, Some(size)))),
        );
    }
    for (suffixes, condition) in CONDITIONS.into_iter().zip(Condition::ALL) {
        for (stem, mnemonic) in [
            ("j", Mnemonic::Jump(condition)),
            ("set", Mnemonic::Set(condition)),
            ("cmov", Mnemonic::Cmov(condition)),
        ] {
            table.extend(
                suffixes.split(' ').map(|suffix| (format!("{stem}{suffix}"), (mnemonic, None))),
            );
        }
    }
    for (stem, operation) in STRINGS {
        let sizes = [
            ("", None),
            ("b", Some(Size::Byte)),
            ("w", Some(Size::Word)),
            ("d", Some(Size::Dword)),
        ];
        table.extend(sizes.map(|(suffix, size)| {
            (format!("{stem}{suffix}"), (Mnemonic::String(operation, Repeat::Once), size))
        }));
    }
    let floats = super::float::spellings();
    table.extend(floats.map(|(name, float)| (name.into(), (Mnemonic::Float(float), None))));
    table
});

pub(crate) fn mnemonic_named(key: &str) -> Option<Meaning> {
    TABLE.get(key).copied()
}

pub(crate) fn mnemonic_names() -> impl Iterator<Item = &'static str> {
    TABLE.keys().map(String::as_str)
}

pub(crate) fn is_prefix(key: &str) -> bool {
    matches!(key, "rep" | "repe" | "repz" | "repne" | "repnz" | "lock")
}
