//! Words that cannot be names, and words that belong to what we do not support.

use crate::instructions::mnemonic_named;
use crate::types::Type;
use inarow_x86::Register;
use rustc_hash::FxHashMap;
use std::sync::LazyLock;

pub(crate) const DOS: &str = "16-bit DOS code";
pub(crate) const X64: &str = "64-bit code";

pub(crate) const DIRECTIVES: &str = "align assume catstr comment echo else elseif end endif endm endp ends equ \
    even exitm extern externdef extrn for forc if ifb ifdef ifdif ifdifi ife ifidn ifidni ifnb ifndef include \
    includelib instr invoke irp irpc label local macro name option org page proc proto public purge repeat rept \
    sizestr struc struct substr subtitle subttl textequ title typedef union while";

const OPERATORS: &str = "addr dup eq ge gt high highword le length lengthof low lowword lt mod ne offset opattr ptr \
    short size sizeof this type near far c stdcall pascal basic fortran syscall vararg flat \
    carry? overflow? parity? sign? zero? $ ? rep repe repz repne repnz lock cs ds es ss st";

const UNSUPPORTED: [(&str, &str); 6] = [
    (
        "MMX, SSE or AVX code",
        "emms mm0 mm1 mm2 mm3 mm4 mm5 mm6 mm7 xmm0 xmm1 xmm2 xmm3 xmm4 xmm5 xmm6 xmm7 \
         ymm0 ymm1 ymm2 ymm3 ymm4 ymm5 ymm6 ymm7 mmword xmmword ymmword ldmxcsr stmxcsr",
    ),
    (DOS, ".startup .exit .dosseg .fardata .fardata? iret iretd retf lds les lfs lgs lss seg"),
    ("a full segment definition", "segment group"),
    ("a record of bit fields", "record mask width"),
    (
        "this part of MASM",
        "goto comm alias pushcontext popcontext lroffset imagerel sectionrel .fpo .safeseh",
    ),
    (
        "this part of the processor",
        "cpuid rdtsc rdtscp rdrand rdseed cmpxchg8b bound into arpl lar lsl sgdt sidt sldt smsw str verr verw \
         sysenter lfence mfence sfence lzcnt tzcnt movbe crc32 fs gs cr0 cr2 cr3 cr4",
    ),
];

/// In 32-bit code these are ordinary names, so they only explain a name that is not defined.
const ONLY_WHEN_UNDEFINED: [(&str, &str); 2] = [
    (
        X64,
        "rax rbx rcx rdx rsi rdi rbp rsp rip r8 r9 r10 r11 r12 r13 r14 r15 r8d r9d r10d r11d r12d r13d r14d r15d \
         sil dil cdqe cqo movsq stosq lodsq movsxd pushfq popfq",
    ),
    (DOS, "@data @code @stack dgroup"),
];

/// Each reserved word, with what it belongs to if that is unsupported.
static WORDS: LazyLock<FxHashMap<&str, Option<&str>>> = LazyLock::new(|| {
    let supported = [DIRECTIVES, OPERATORS].map(|words| (None, words));
    let groups = supported.into_iter().chain(UNSUPPORTED.map(|(what, words)| (Some(what), words)));
    groups
        .flat_map(|(what, words)| words.split_whitespace().map(move |word| (word, what)))
        .collect()
});

/// What sort of reserved word this lower-case word is.
pub(crate) fn sort_of(key: &str) -> Option<&'static str> {
    if Register::named(key).is_some() {
        Some("a register")
    } else if mnemonic_named(key).is_some() {
        Some("an instruction")
    } else if Type::named(key).is_some() {
        Some("a type")
    } else {
        (WORDS.contains_key(key) || key.starts_with('.')).then_some("a reserved word")
    }
}

/// The unsupported thing that a word with no definition belongs to.
pub(crate) fn unsupported(key: &str) -> Option<&'static str> {
    let mut groups = ONLY_WHEN_UNDEFINED.iter();
    match WORDS.get(key) {
        Some(what) => *what,
        None => groups
            .find(|(_, words)| words.split_whitespace().any(|word| word == key))
            .map(|group| group.0),
    }
}
