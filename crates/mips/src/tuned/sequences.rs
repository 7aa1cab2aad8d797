//! The neighbours that run as one op.

use super::actions::*;
use crate::cpu::Cpu;
use inarow_machine::{sequence_among, threaded};

pub(super) type Handler = threaded::Handler<Cpu>;

/// The handler that runs the most of `kinds`, from the first on. `None` stands for an instruction that has no action.
pub(super) fn longest(kinds: &[Option<Kind>]) -> Option<Handler> {
    let triples = [step_and_branch, test_and_branch, access_by_label, procedure];
    triples
        .iter()
        .find_map(|triple| triple(kinds))
        .or_else(|| pair(kinds))
        .or_else(|| single(kinds))
}

fn pair(kinds: &[Option<Kind>]) -> Option<Handler> {
    sequence_among!(kinds:
        [Constant Copy Add Addu Sub Subu Addi Addiu Slt Sltu Slti Andi Ori Xori Sll Srl Mul Div Divu Mfhi Mflo
            Lb Lbu Lw LwStack Sb Sw SwStack Beq Bne]
        [Constant Copy Add Addu Sub Subu Addi Addiu Slt Sltu Slti Andi Ori Xori Sll Srl Mul Mfhi Mflo
            Lb Lbu Lw LwStack Sb Sw SwStack Beq Bne Bgtz J Jal Jr Syscall]
    )
}

/// The end of a loop.
fn step_and_branch(kinds: &[Option<Kind>]) -> Option<Handler> {
    sequence_among!(kinds: [Add Addu Addi Addiu Lb Lbu Lw Sb Sw] [Add Addu Addi Addiu] [Beq Bne J])
}

/// It includes what `blt` and the like become, and a branch on a constant.
fn test_and_branch(kinds: &[Option<Kind>]) -> Option<Handler> {
    sequence_among!(kinds:
        [Constant Copy Add Addu Subu Addi Addiu Lb Lbu Lw Beq Bne]
        [Constant Slt Sltu Slti Lb Lbu Lw]
        [Beq Bne]
    )
}

/// What `lw $t0, board($t1)` becomes, and the indexing that people write out.
fn access_by_label(kinds: &[Option<Kind>]) -> Option<Handler> {
    sequence_among!(kinds: [Constant Sll] [Add Addu] [Lb Lbu Lw Sb Sw])
}

/// Calls, and the saving and restoring of registers.
fn procedure(kinds: &[Option<Kind>]) -> Option<Handler> {
    sequence_among!(kinds:
        [Constant Copy Addi Addiu LwStack SwStack]
        [Constant Copy Addi Addiu LwStack SwStack]
        [LwStack SwStack Jal Jr]
    )
}
