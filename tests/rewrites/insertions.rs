//! Code to put into any program. It needs no data, and leaves the registers and the flags as it found them.

/// The comment on each added line.
pub(crate) const ADDED: &str = "(added)";

/// Instructions are separated by `;`, and `@` becomes a label that is unique in the program.
/// The MIPS uses no pseudo-instruction that needs `$at`.
pub(crate) struct Insertion {
    /// What it prints first.
    says: &'static str,
    mips: &'static str,
    masm: &'static str,
}

pub(crate) const SLEEP: Insertion = Insertion {
    says: "",
    mips: "li $a0, 400; li $v0, 32; syscall",
    masm: "mov eax, 400; call Delay",
};

pub(crate) const COUNT: Insertion = Insertion {
    says: "",
    mips: "lui $a0, 3; @: addiu $a0, $a0, -1; bne $a0, $zero, @",
    masm: "mov ecx, 30000h; @: dec ecx; jnz @",
};

pub(crate) const CLOCK: Insertion = Insertion {
    says: "",
    mips: "li $v0, 30; syscall; move $a2, $a0; \
           @: syscall; subu $a0, $a0, $a2; sltiu $a0, $a0, 300; bne $a0, $zero, @",
    masm: "call GetMseconds; mov ebx, eax; @: call GetMseconds; sub eax, ebx; cmp eax, 300; jb @",
};

pub(crate) const PAGE: Insertion =
    Insertion { says: "A course project\n\nPress any key to begin. ", ..GO_ON };

pub(crate) const NAME: Insertion = Insertion {
    says: "Who is at the keyboard? ",
    mips: "addiu $a0, $sp, 16; li $a1, 32; li $v0, 8; syscall",
    masm: "sub esp, 32; mov edx, esp; mov ecx, 31; call ReadString; add esp, 32",
};

pub(crate) const GO_ON: Insertion = Insertion {
    says: "Do you like it so far? (y/n) ",
    mips: "li $v0, 12; syscall; li $a0, 10; li $v0, 11; syscall",
    masm: "call ReadChar; call Crlf",
};

/// All that the insertions print.
pub(crate) fn texts() -> [String; 3] {
    [format!("{}\n", PAGE.says), format!("{}\n", GO_ON.says), NAME.says.into()]
}

const MIPS_SAVE: &str =
    "addiu $sp, $sp, -1024; sw $v0, 0($sp); sw $a0, 4($sp); sw $a1, 8($sp); sw $a2, 12($sp)";
const MIPS_RESTORE: &str =
    "lw $v0, 0($sp); lw $a0, 4($sp); lw $a1, 8($sp); lw $a2, 12($sp); addiu $sp, $sp, 1024";
const MIPS_POLL: &str = "@: lui $v0, 0xffff; lw $v0, 0($v0); andi $v0, $v0, 1; beq $v0, $zero, @; \
                         lui $v0, 0xffff; lw $v0, 4($v0)";
const MASM_POLL: &str = "pushfd; push ebx; push edx; push eax; \
                         @: mov eax, 10; call Delay; call ReadKey; jz @; \
                         mov [esp], ax; pop eax; pop edx; pop ebx; popfd";

/// A source file. Its lines keep their numbers, from 1, while code is put between them.
pub(crate) struct Code {
    name: String,
    lines: Vec<String>,
    is_masm: bool,
}

impl Code {
    pub(crate) fn new(name: &str, text: &str, is_masm: bool) -> Self {
        let name = name.replace(|c: char| !c.is_ascii_alphanumeric(), "");
        Self { name, lines: text.split('\n').map(String::from).collect(), is_masm }
    }

    pub(crate) fn into_text(self) -> String {
        self.lines.join("\n")
    }

    pub(crate) fn before(&mut self, line: usize, insertion: &Insertion) {
        let (label, statement) = split_label(&self.lines[line - 1]);
        self.lines[line - 1] = format!("{label}\n{}{statement}", self.added(line, insertion));
    }

    pub(crate) fn after(&mut self, line: usize, insertion: &Insertion) {
        self.lines[line - 1] = format!("{}\n{}", self.lines[line - 1], self.added(line, insertion));
    }

    /// Puts code before the first instruction, and outside any loop that starts with it.
    pub(crate) fn at_start(&mut self, mut line: usize, insertion: &Insertion) {
        let is_masm = self.is_masm;
        let code = |line: usize| {
            let text = self.lines.get(line - 1).map_or("", String::as_str);
            text.split(if is_masm { ';' } else { '#' }).next().unwrap().trim().to_lowercase()
        };
        let has_word = |line, word| code(line).split_whitespace().any(|other| other == word);
        if has_word(line, "proc") || has_word(line, "local") {
            let head = (line..=self.lines.len())
                .take_while(|&at| at == line || has_word(at, "local") || code(at).is_empty());
            return self.after(head.last().unwrap_or(line), insertion);
        }
        while !code(line).starts_with("main:") {
            if line == 1 || !split_label(&code(line - 1)).1.is_empty() {
                let added = self.added(line, insertion);
                return self.lines[line - 1].insert_str(0, &added);
            }
            line -= 1;
        }
        self.before(line, insertion);
    }

    /// The polling stands for the program's own read, so it is not marked as added.
    pub(crate) fn poll_instead(&mut self, line: usize) {
        let polling = self.spell(line, if self.is_masm { MASM_POLL } else { MIPS_POLL }, "");
        self.lines[line - 1] = format!("{}\n{polling}", split_label(&self.lines[line - 1]).0);
    }

    fn added(&self, line: usize, Insertion { says, mips, masm }: &Insertion) -> String {
        let print = |byte: u8| match (self.is_masm, byte) {
            (true, b'\n') => "call Crlf; ".into(),
            (true, _) => format!("mov al, {byte}; call WriteChar; "),
            (false, _) => format!("li $a0, {byte}; li $v0, 11; syscall; "),
        };
        let prints: String = says.bytes().map(print).collect();
        if self.is_masm {
            let code = format!("pushfd; pushad; {prints}{masm}; popad; popfd");
            self.spell(line, &code, &format!(" ; {ADDED}"))
        } else {
            let code = format!("{MIPS_SAVE}; {prints}{mips}; {MIPS_RESTORE}");
            self.spell(line, &code, &format!(" # {ADDED}"))
        }
    }

    fn spell(&self, line: usize, code: &str, comment: &str) -> String {
        let code = code.replace('@', &format!("again_{}_{line}", self.name));
        code.split("; ").flat_map(|instruction| ["    ", instruction, comment, "\n"]).collect()
    }
}

/// A line's label with its colon, if it has one, and the rest.
pub(crate) fn split_label(line: &str) -> (&str, &str) {
    let is_name = |name: &str| name.chars().all(|c| c.is_alphanumeric() || "_@.$".contains(c));
    let colon = line.find(':').filter(|&colon| is_name(line[..colon].trim()));
    line.split_at(colon.map_or(0, |colon| colon + 1))
}
