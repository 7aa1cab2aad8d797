//! The handler of each action, and the neighbours that run as one op.

use super::actions::*;
use super::places::{Constant, Global, Indexed, Local, Readable, Source, Spot, Target};
use crate::cpu::Cpu;
use inarow_machine::sequence_among;
use inarow_machine::threaded::{self, handle};

pub(super) type Handler = threaded::Handler<Cpu>;

type Set = Update<Mov, Target, Constant>;
type Move = Update<Mov, Target, Source>;
type Load = Update<Mov, Target, Global>;
type LoadLocal = Update<Mov, Target, Local>;
type LoadByte = Update<Mov8, Target, Global>;
type LoadWidened = WidenByte<Global>;
type Store = Update<Mov, Global, Source>;
type StoreLocal = Update<Mov, Local, Source>;
type StoreByte = Update<Mov8, Global, Source>;
type SetByte = Update<Mov8, Global, Constant>;
type Increase = Update<Inc, Target, Constant>;
type Decrease = Update<Dec, Target, Constant>;
type AddConstant = Update<Add, Target, Constant>;
type AddRegister = Update<Add, Target, Source>;
type SubConstant = Update<Sub, Target, Constant>;
type CmpConstant = Update<Cmp, Target, Constant>;
type CmpRegister = Update<Cmp, Target, Source>;
type CmpGlobal = Update<Cmp, Global, Constant>;
type CmpWithGlobal = Update<Cmp, Target, Global>;
type CmpWithLocal = Update<Cmp, Target, Local>;
type CmpByte = Update<Cmp8, Target, Constant>;
type CmpBytes = Update<Cmp8, Target, Source>;
type CmpGlobalByte = Update<Cmp8, Global, Constant>;
type PushRegister = Push<Source>;
type PushConstant = Push<Constant>;
type PushLocal = Push<Local>;
type CmpLocal = Update<Cmp, Local, Constant>;
type IncreaseLocal = Update<Inc, Local, Constant>;
type SetLowByte = Update<Mov8, Target, Constant>;

/// The handler that runs the most of `kinds`, from the first on. `None` stands for an instruction that has no action.
pub(super) fn longest(kinds: &[Option<Kind>]) -> Option<Handler> {
    let first = (*kinds.first()?)?;
    let longer = [step_and_test, procedure, invoke, print, test, pair];
    longer.iter().find_map(|sequence| sequence(kinds)).or_else(|| single(first))
}

fn single(kind: Kind) -> Option<Handler> {
    type WidenSource = WidenByte<Source>;
    type WidenLocal = WidenByte<Local>;
    type WidenIndexed = WidenByte<Indexed>;
    type WidenLocalWord = WidenWord<Local>;
    type WidenGlobalWord = WidenWord<Global>;
    type WidenIndexedWord = WidenWord<Indexed>;
    type PushGlobal = Push<Global>;
    type PushIndexed = Push<Indexed>;
    type ScaleSource = Scale<Source>;
    type ScaleLocal = Scale<Local>;
    type ScaleGlobal = Scale<Global>;
    type MulSource = Mul<Source>;
    type MulLocal = Mul<Local>;
    type MulGlobal = Mul<Global>;
    type MulSourceWord = MulWord<Source>;
    type MulSourceByte = MulByte<Source>;
    type MulLocalByte = MulByte<Local>;
    type MulGlobalByte = MulByte<Global>;
    if let Kind::Update(verb, to, from) = kind {
        return verb.single(to, from);
    }
    let kinds = [Some(kind)];
    sequence_among!(kinds: [
        WidenSource WidenLocal LoadWidened WidenIndexed WidenLocalWord WidenGlobalWord WidenIndexedWord
        PushRegister PushConstant PushLocal PushGlobal PushIndexed Lea Div Pop Leave Jmp Loop Call Print Ret
        ScaleSource ScaleLocal ScaleGlobal MulSource MulLocal MulGlobal MulSourceWord MulSourceByte MulLocalByte MulGlobalByte
        Jo Jno Jb Jae Je Jne Jbe Ja Js Jns Jp Jnp Jl Jge Jle Jg
    ])
}

/// The handler of one operation, alone.
pub(super) fn update<O: Operation>(to: Spot, from: Spot) -> Option<Handler> {
    macro_rules! among {
        ($($to:ident: $($from:ident)*;)*) => {
            match (to, from) {
                $($(($to::SPOT, $from::SPOT) => Some(handle::<Cpu, (Update<O, $to, $from>, ())>),)*)*
                _ => None,
            }
        };
    }
    among! {
        Target: Source Constant Local Global Indexed;
        Local: Source Constant;
        Global: Source Constant;
        Indexed: Source Constant;
    }
}

fn pair(kinds: &[Option<Kind>]) -> Option<Handler> {
    sequence_among!(kinds:
        [Set Move Load LoadLocal LoadByte Store StoreLocal StoreByte SetByte
            Increase Decrease AddConstant AddRegister SubConstant PushRegister Pop Leave]
        [Set Move Load LoadLocal Store StoreByte Increase Decrease AddConstant AddRegister SubConstant
            PushRegister Pop Jmp Loop Call Ret]
    )
}

/// A comparison and its jump.
fn test(kinds: &[Option<Kind>]) -> Option<Handler> {
    sequence_among!(kinds:
        [CmpConstant CmpRegister CmpGlobal CmpLocal CmpWithGlobal CmpWithLocal CmpByte CmpBytes CmpGlobalByte Decrease]
        [Je Jne Jl Jge Jle Jg Jb Jae Jbe Ja]
    )
}

/// The same, after the instruction that gives it its value.
fn step_and_test(kinds: &[Option<Kind>]) -> Option<Handler> {
    let of_dword = sequence_among!(kinds:
        [Increase Decrease AddConstant AddRegister Load LoadLocal LoadWidened]
        [CmpConstant CmpRegister]
        [Je Jne Jl Jge Jle Jg Jb Jae Jbe Ja]
    );
    let of_local = || sequence_among!(kinds: [IncreaseLocal] [CmpLocal] [Jne Jl Jle Jb Jbe]);
    let of_byte = || sequence_among!(kinds: [LoadByte] [CmpByte CmpBytes] [Je Jne]);
    of_dword.or_else(of_local).or_else(of_byte)
}

/// Calls, and the start and the end of a procedure.
fn procedure(kinds: &[Option<Kind>]) -> Option<Handler> {
    let start = || sequence_among!(kinds: [PushRegister] [PushRegister Move] [PushRegister AddConstant LoadLocal]);
    let end = || sequence_among!(kinds: [Pop] [Pop Leave] [Pop Ret]);
    let call = || sequence_among!(kinds: [Set Move Load LoadLocal Increase Decrease AddConstant SubConstant PushRegister] [PushRegister] [Call]);
    start().or_else(end).or_else(call)
}

/// The arguments of an INVOKE, and its call.
fn invoke(kinds: &[Option<Kind>]) -> Option<Handler> {
    let last_two = sequence_among!(kinds:
        [PushRegister PushLocal PushConstant] [PushRegister PushLocal PushConstant] [Call]
    );
    last_two.or_else(|| {
        sequence_among!(kinds: [PushLocal PushConstant] [PushRegister PushLocal PushConstant Call])
    })
}

/// A print, after the instruction that says what to print.
fn print(kinds: &[Option<Kind>]) -> Option<Handler> {
    sequence_among!(kinds: [Set SetLowByte Load LoadLocal LoadByte] [Print])
}
