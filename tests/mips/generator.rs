//! Random programs that use every kind of instruction on awkward values, and print all that they changed.

use inarow_mips::Dialect;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Mnemonics, and the operands that they all take. Each capital letter is filled in by [`Generator::operand`].
const SHAPES: &[(&str, &[&str])] = &[
    ("add addu sub subu mul mulu mulo mulou div divu rem remu", &["R, R, R", "R, R, I"]),
    ("seq sne sgt sgtu sge sgeu sle sleu", &["R, R, R", "R, R, I"]),
    ("and or xor nor slt sltu sllv srlv srav movn movz rol ror", &["R, R, R"]),
    ("addi addiu subi subiu andi ori xori", &["R, R, I"]),
    ("slti sltiu addi addiu", &["R, R, H"]),
    ("sll srl sra rol ror", &["R, R, S"]),
    ("move not neg negu abs clo clz movf movt", &["R, R"]),
    ("mult multu madd maddu msub msubu div divu teq tne tge tgeu tlt tltu", &["R, R"]),
    ("teqi tnei tgei tgeiu tlti tltiu", &["R, H"]),
    ("mfhi mflo mthi mtlo", &["R"]),
    ("li", &["R, I"]),
    ("lb lbu lh lhu lw lwl lwr ll ulw ulh ulhu ld la", &["R, A"]),
    ("sb sh sw swl swr sc usw ush sd", &["R, A"]),
    ("beq bne blt bltu bge bgeu bgt bgtu ble bleu", &["R, R, L", "R, I, L"]),
    ("beqz bnez bgez bgtz blez bltz", &["R, L"]),
    ("bc1t bc1f", &["L", "C, L"]),
    ("jal", &["leaf", "nested"]),
    ("add.s sub.s mul.s div.s add.d sub.d mul.d div.d", &["F, F, F"]),
    ("sqrt.s sqrt.d abs.s abs.d neg.s neg.d mov.s mov.d movf.s movt.d", &["F, F"]),
    ("cvt.s.w cvt.d.w cvt.s.d cvt.d.s cvt.w.s cvt.w.d", &["F, F"]),
    ("round.w.s round.w.d trunc.w.s trunc.w.d ceil.w.s ceil.w.d floor.w.s floor.w.d", &["F, F"]),
    ("c.eq.s c.lt.s c.le.s c.eq.d c.lt.d c.le.d", &["F, F", "C, F, F"]),
    ("movn.s movz.s movn.d movz.d", &["F, F, R"]),
    ("mfc1 mtc1", &["R, F"]),
    ("l.s s.s l.d s.d", &["F, A"]),
];

/// What takes the place of a mnemonic that SPIM lacks, or that faults there on a NaN.
const IN_SPIM: [(&str, &str); 7] = [
    ("subi", "sub"),
    ("subiu", "subu"),
    ("mulu", "nor"),
    ("c.lt.s", "c.olt.s"),
    ("c.le.s", "c.ule.s"),
    ("c.lt.d", "c.ult.d"),
    ("c.le.d", "c.ole.d"),
];

const SPIM_SHAPES: &[(&str, &[&str])] = &[
    ("add addu sub subu and or xor slt sltu addi addiu slti sltiu", &["R, I", "R, R, I"]),
    ("sll srl sra", &["R, R, R"]),
    ("sllv srlv srav", &["R, S", "R, R, S"]),
    ("bgezal bltzal", &["R, L"]),
    // Each has one whole instruction to skip. Half of a store would make a wild address.
    ("beql bnel", &["R, R, L; not R, R", "R, I, L; not R, R"]),
    ("bgezl bgtzl blezl bltzl bgezall bltzall", &["R, L; not R, R"]),
    ("bc1tl bc1fl", &["L; not R, R"]),
    ("li.s li.d", &["F, 2.5", "F, -0.75"]),
    ("la", &["R, L"]),
    ("li addu", &["R, area+4", "R, L+4"]),
];

const REGISTERS: [&str; 9] = ["$t0", "$t1", "$t2", "$t3", "$t4", "$t5", "$t6", "$t7", "$zero"];
const EDGES: [i32; 12] = [0, 1, -1, 2, 31, 32, 0x7fff, 0x8000, -0x8000, 0xffff, i32::MAX, i32::MIN];

/// `leaf` and `nested` fold the registers into a checksum. The handler adds each exception to it, and goes on.
const FRAME: &str = "
        addi $s7, $s7, -1
        bgtz $s7, again
        li $v0, 34
        move $a0, $s6
        syscall
        jal save
        li $s0, 0
show:   li $a0, ' '
        li $v0, 11
        syscall
        lw $a0, area($s0)
        li $v0, 34
        syscall
        addi $s0, $s0, 4
        blt $s0, 160, show
        li $v0, 10
        syscall
nested: addiu $sp, $sp, -4
        sw $ra, ($sp)
        jal leaf
        lw $ra, ($sp)
        addiu $sp, $sp, 4
leaf:   rol $s6, $s6, 5
        xor $s6, $s6, $t0
        addu $s6, $s6, $t1
        xor $s6, $s6, $t2
        addu $s6, $s6, $t3
        jr $ra
        .ktext 0x80000180
        mfc0 $k0, $13
        addu $s6, $s6, $k0
        mfc0 $k0, $8
        xor $s6, $s6, $k0
        mfc0 $k0, $14
        addu $s6, $s6, $k0
        addiu $k0, $k0, 4
        mtc0 $k0, $14
        eret
";

pub(crate) fn program(seed: u64, length: usize, dialect: Dialect) -> String {
    let mut generator = Generator(ChaCha8Rng::seed_from_u64(seed), dialect);
    let words: Vec<_> = (0..8).map(|_| generator.integer().to_string()).collect();
    let mut text = format!(
        "# Generated from seed {seed}.\n        .data\narea:   .word {}\n        .float 2.5, -3.5, 0.1, 3e9\n        .double 1e-3, -7.5\n        .space 128\n        .text\n        la $s0, area\n        li $s7, 3\n",
        words.join(", ")
    );
    for (index, register) in REGISTERS.iter().enumerate() {
        text += &format!(
            "        li {register}, {}\n        l.s $f{index}, area+{}\n",
            generator.integer(),
            28 + 4 * index
        );
    }
    text += "again:\n";
    for line in 0..length {
        text += &format!("{:8}{}\n", format!("l{line}:"), generator.line(length.min(line + 3)));
    }
    text += &format!("l{length}:{FRAME}        .text\nsave:\n");
    for (index, register) in REGISTERS.iter().enumerate() {
        text += &format!(
            "        sw {register}, {}($s0)\n        s.s $f{index}, {}($s0)\n",
            80 + 8 * index,
            84 + 8 * index
        );
    }
    text += "        jr $ra\n";
    let with_main = text.replacen(".text\n", ".text\n        .globl main\nmain:\n", 1);
    match dialect {
        Dialect::Spim => {
            with_main.replace("3e9", "3.0e9").replace("1e-3", "0.001").replace("$v0, 34", "$v0, 1")
        }
        Dialect::Cs0447 => with_main.replace("$t", "t").replace("$f", "f"),
        _ => text,
    }
}

struct Generator(ChaCha8Rng, Dialect);

impl Generator {
    fn line(&mut self, label: usize) -> String {
        let is_spim = self.1 == Dialect::Spim;
        let table = if is_spim && self.0.random_bool(0.25) { SPIM_SHAPES } else { SHAPES };
        let (mnemonics, shapes) = table.choose(&mut self.0).unwrap();
        let mnemonic = *mnemonics.split(' ').collect::<Vec<_>>().choose(&mut self.0).unwrap();
        let instead = IN_SPIM.iter().find(|&&(name, _)| is_spim && name == mnemonic);
        let mnemonic = instead.map_or(mnemonic, |(_, instead)| instead);
        let mut shape = shapes.choose(&mut self.0).unwrap().to_string();
        if is_spim && (mnemonic.starts_with("movf") || mnemonic.starts_with("movt")) {
            shape += ", C";
        }
        format!(
            "{mnemonic} {}",
            shape.chars().map(|c| self.operand(c, mnemonic, label)).collect::<String>()
        )
    }

    fn operand(&mut self, kind: char, mnemonic: &str, label: usize) -> String {
        match kind {
            // The register after `$t7` is the base of every address, so it must not be half of a pair.
            'R' if mnemonic == "ld" => REGISTERS[self.0.random_range(0..7)].into(),
            'R' => REGISTERS.choose(&mut self.0).unwrap().to_string(),
            // An odd register sets no return address for the handler, so doubles keep to even ones.
            'F' if mnemonic.contains(".d") => format!("$f{}", 2 * self.0.random_range(0..4)),
            'F' => format!("$f{}", self.0.random_range(0..8)),
            'I' if self.1 == Dialect::Spim
                && ["div", "rem"].contains(&&mnemonic[..3.min(mnemonic.len())]) =>
            {
                (self.integer() | 1).to_string()
            }
            'I' => self.integer().to_string(),
            // SPIM crashes on a negative one.
            'H' if self.1 == Dialect::Spim && mnemonic.starts_with('t') => {
                (self.integer() & 0x7fff).to_string()
            }
            'H' => (self.integer() as i16).to_string(),
            'S' => self.0.random_range(1..32).to_string(),
            // SPIM 8 compares into the wrong flag unless it is the first.
            'C' if self.1 == Dialect::Spim => "0".into(),
            'C' => self.0.random_range(0..8).to_string(),
            'L' => format!("l{label}"),
            'A' if self.1 == Dialect::Cs0447
                && matches!(mnemonic, "la" | "ld" | "ulw" | "ulh" | "ulhu" | "l.s" | "l.d") =>
            {
                format!("area+{}", self.0.random_range(0..16) * 4)
            }
            'A' => self.address(mnemonic),
            other => other.into(),
        }
    }

    fn address(&mut self, mnemonic: &str) -> String {
        let mut offset = self.0.random_range(0..64) & [!0, !3, !7].choose(&mut self.0).unwrap();
        // SPIM goes on with these on its way to the handler, and we do not.
        if self.1 == Dialect::Spim
            && matches!(mnemonic, "lh" | "lhu" | "lw" | "ll" | "ld" | "l.s" | "l.d" | "s.d")
        {
            offset &= !3;
        }
        match self.0.random_range(0..8) {
            0 => "($s0)".into(),
            1 => "area".into(),
            2 => format!("area+{offset}"),
            3 => format!("{}", 0x1001_0000 + offset),
            4 => format!("{}($gp)", 0x8000 + offset),
            _ => format!("{offset}($s0)"),
        }
    }

    fn integer(&mut self) -> i32 {
        match self.0.random_range(0..3) {
            0 => *EDGES.choose(&mut self.0).unwrap(),
            1 => self.0.random_range(-100..100),
            _ => self.0.random(),
        }
    }
}
