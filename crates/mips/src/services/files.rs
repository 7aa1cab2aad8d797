//! Syscalls 13 to 16. The console's three descriptors are served here, and the rest by the host.

use super::text::rest_of_page;
use super::{Outcome, Services};
use crate::Dialect;
use crate::Register::{A0, A1, A2, V0};
use crate::cpu::Cpu;
use crate::exception::Exception;
use inarow_machine::{
    Control, Expect, FileAccess, FileMode, FileRequest, Output, Read, Reply, Request,
};
use inarow_source::Diagnostic;

const OPEN: u32 = 13;
const READ: u32 = 14;
const WRITE: u32 = 15;
const CLOSE: u32 = 16;
const FAILED: i64 = -1;
const LONGEST_NAME: u32 = 1024;
/// MARS has this many descriptors for files.
const MOST_NAMES: usize = 29;

/// MARS opens no name that it holds already, and it holds one even after it has failed to open it.
#[derive(Debug, Clone, Default)]
pub(crate) struct Names {
    /// Each with its descriptor, or with -1.
    held: Vec<(String, i64)>,
    /// The name that is being opened.
    asked: Option<String>,
    has_warned: bool,
    /// For the machine to show, at the line of the syscall.
    pub(crate) warning: Option<Box<Diagnostic>>,
}

impl Names {
    fn ask(&mut self, name: &str) {
        self.asked = Some(name.into());
        let Some(&(_, descriptor)) = self.held.iter().find(|(held, _)| held == name) else {
            return;
        };
        if std::mem::replace(&mut self.has_warned, true) {
            return;
        }
        let (when, tip) = match descriptor {
            FAILED => (
                "once an open of it has failed",
                "spell it another way this time, such as with `./` before it",
            ),
            _ => ("while it is open", "close it first, with syscall 16"),
        };
        let warning = Diagnostic::warning(format!("MARS will not open `{name}` again {when}"));
        self.warning = Some(Box::new(warning.with_tip(tip.to_string())));
    }

    fn answer(&mut self, descriptor: i64) {
        let name = self.asked.take().filter(|_| self.held.len() < MOST_NAMES);
        self.held.extend(name.map(|name| (name, descriptor)));
    }
}

impl Services {
    pub(super) fn call_file(
        &mut self,
        cpu: &mut Cpu,
        output: &mut Output,
    ) -> Result<Outcome, Exception> {
        let [a0, a1, length] = [A0, A1, A2].map(|register| cpu.registers[register]);
        let arguments = match cpu.registers[V0] {
            CLOSE => 1,
            OPEN => 2,
            _ => 3,
        };
        [A0, A1, A2][..arguments].iter().for_each(|&register| cpu.note_read(register as usize));
        let descriptor = a0 as i32;
        let ask = |request| Ok(Outcome::Ask(Request::File(request)));
        let result = match (cpu.registers[V0], descriptor) {
            (OPEN, _) => match self.open_request(name_at(cpu, a0)?, a1) {
                Some(request) => return ask(request),
                None => FAILED,
            },
            (CLOSE, 0..=2) if self.dialect == Dialect::Spim => 0,
            (CLOSE, 0..=2) => return Ok(Outcome::Done),
            (CLOSE, _) => {
                self.file_names.held.retain(|&(_, held)| held != a0.into());
                return ask(FileRequest::Close { descriptor });
            }
            _ if (length as i32) < 0 => FAILED,
            (READ, 0) if self.unread.is_empty() && length > 0 => {
                return Ok(Outcome::Ask(Request::Read(Read::Line(Expect::Bytes(length)))));
            }
            (READ, 0) => self.hand_over_unread(cpu)?,
            (READ, 1 | 2) | (WRITE, 0) => FAILED,
            (READ, _) => return ask(FileRequest::Read { descriptor, length }),
            (_, 1) => {
                output.print(&bytes_at(cpu, a1, length)?);
                length.into()
            }
            (_, 2) => {
                output.control(Control::ErrorText(bytes_at(cpu, a1, length)?));
                length.into()
            }
            _ => return ask(FileRequest::Write { descriptor, bytes: bytes_at(cpu, a1, length)? }),
        };
        cpu.set(V0, result as u32);
        Ok(Outcome::Done)
    }

    pub(super) fn resume_file(&mut self, cpu: &mut Cpu, reply: Reply) -> Result<(), Exception> {
        let result = match reply {
            _ if cpu.registers[V0] == CLOSE && self.dialect != Dialect::Spim => return Ok(()),
            Reply::Number(number) => {
                self.file_names.answer(number);
                number
            }
            Reply::Bytes(bytes) if cpu.get(A0) != 0 => {
                cpu.write(cpu.get(A1), &bytes)?;
                bytes.len() as i64
            }
            Reply::Bytes(bytes) => {
                self.unread = bytes;
                self.hand_over_unread(cpu)?
            }
            Reply::Line(line) => {
                self.unread = (line + "\n").into();
                self.hand_over_unread(cpu)?
            }
            _ => 0,
        };
        cpu.set(V0, result as u32);
        Ok(())
    }

    fn open_request(&mut self, name: Option<Vec<u8>>, flags: u32) -> Option<FileRequest> {
        if self.dialect == Dialect::Spim {
            let name = String::from_utf8_lossy(&name?).into();
            return Some(FileRequest::Open { name, mode: FileMode::Custom(linux_access(flags)) });
        }
        let (name, mode): (String, _) = (name?.into_iter().map(char::from).collect(), mode(flags)?);
        self.file_names.ask(&name);
        Some(FileRequest::Open { name, mode })
    }

    fn hand_over_unread(&mut self, cpu: &mut Cpu) -> Result<i64, Exception> {
        let length = self.unread.len().min(cpu.get(A2) as usize);
        cpu.write(cpu.get(A1), self.unread.drain(..length).as_slice())?;
        Ok(length as i64)
    }
}

fn mode(flags: u32) -> Option<FileMode> {
    match flags {
        0 => Some(FileMode::Read),
        1 => Some(FileMode::Write),
        9 => Some(FileMode::Append),
        _ => None,
    }
}

/// SPIM hands the flags to the system that it runs on.
fn linux_access(flags: u32) -> FileAccess {
    let mut access = FileAccess::default();
    (access.reads, access.writes) = (matches!(flags & 3, 0 | 2), matches!(flags & 3, 1 | 2));
    access.creates = flags & 0x40 != 0;
    access.must_be_new = access.creates && flags & 0x80 != 0;
    access.empties = flags & 0x200 != 0;
    access.appends = flags & 0x400 != 0;
    access
}

fn name_at(cpu: &Cpu, address: u32) -> Result<Option<Vec<u8>>, Exception> {
    let mut name = Vec::new();
    for offset in 0..LONGEST_NAME {
        match cpu.load(address.wrapping_add(offset))? {
            [0] => return Ok(Some(name)),
            [byte] => name.push(byte),
        }
    }
    Ok(None)
}

/// Grows page by page, so that a wild length meets the end of the segment before it takes much memory.
fn bytes_at(cpu: &Cpu, address: u32, length: u32) -> Result<Vec<u8>, Exception> {
    let mut bytes = Vec::new();
    while bytes.len() < length as usize {
        let page = rest_of_page(cpu, address.wrapping_add(bytes.len() as u32))?;
        bytes.extend_from_slice(&page[..page.len().min(length as usize - bytes.len())]);
    }
    cpu.note_load(address, &bytes);
    Ok(bytes)
}
