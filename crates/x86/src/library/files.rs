//! Files and the standard handles. A file's handle is the host's descriptor.

use super::console::INVALID_PARAMETER;
use super::{Call, Outcome, keys, read};
use crate::{Register, Size};
use inarow_machine::{Control, Expect, FileAccess, FileMode, FileRequest, Reply, Request};
use std::io::SeekFrom;

pub(super) const INPUT: u32 = 0x90;
const OUTPUT: u32 = 0x94;
const ERROR: u32 = 0x98;
const NO_HANDLE: u32 = u32::MAX;

const CREATE_NEW: u32 = 1;
const CREATE_ALWAYS: u32 = 2;
const OPEN_EXISTING: u32 = 3;
const OPEN_ALWAYS: u32 = 4;
const TRUNCATE_EXISTING: u32 = 5;

const NOT_FOUND: u32 = 2;
pub(super) const INVALID_HANDLE: u32 = 6;
const FILE_EXISTS: u32 = 80;
const NEGATIVE_SEEK: u32 = 131;

pub(super) fn standard_handle(call: &mut Call) -> Outcome {
    call.returns(match call.arguments::<1>()?[0] as i32 {
        -10 => INPUT,
        -11 => OUTPUT,
        -12 => ERROR,
        _ => NO_HANDLE,
    })
}

/// The host's answer, unless that is a failure, which leaves `error` for GetLastError.
fn serve(call: &mut Call, request: FileRequest, error: u32) -> Outcome<Option<Reply>> {
    let reply = call.ask(Request::File(request))?;
    let has_worked = matches!(reply, Reply::Number(0..) | Reply::Bytes(_));
    call.system.last_error = if has_worked { 0 } else { error };
    Ok(has_worked.then_some(reply))
}

fn open(call: &mut Call, name: u32, mode: FileMode) -> Outcome {
    let name = String::from_utf8_lossy(&call.string(name)?).into();
    let error = if mode.access().must_be_new { FILE_EXISTS } else { NOT_FOUND };
    match serve(call, FileRequest::Open { name, mode }, error)? {
        Some(Reply::Number(descriptor)) => call.returns(descriptor as u32),
        _ => call.returns(NO_HANDLE),
    }
}

pub(super) fn create_output(call: &mut Call) -> Outcome {
    open(call, call.get(Register::EDX), FileMode::Write)
}

pub(super) fn open_input(call: &mut Call) -> Outcome {
    open(call, call.get(Register::EDX), FileMode::Read)
}

pub(super) fn create_file(call: &mut Call) -> Outcome {
    // GENERIC_READ or GENERIC_WRITE, GENERIC_ALL, and FILE_READ_DATA or FILE_WRITE_DATA.
    const READS: u32 = 0x9000_0001;
    const WRITES: u32 = 0x5000_0002;
    const APPENDS: u32 = 4;
    let [name, rights, _, _, disposition] = call.arguments()?;
    let mut access = FileAccess::default();
    (access.reads, access.writes) = (rights & READS != 0, rights & (WRITES | APPENDS) != 0);
    access.appends = rights & (WRITES | APPENDS) == APPENDS;
    (access.creates, access.must_be_new, access.empties) = match disposition {
        CREATE_NEW => (true, true, false),
        CREATE_ALWAYS => (true, false, true),
        OPEN_EXISTING => (false, false, false),
        OPEN_ALWAYS => (true, false, false),
        TRUNCATE_EXISTING => (false, false, true),
        _ => return call.fails(INVALID_PARAMETER).and(call.returns(NO_HANDLE)),
    };
    open(call, name, FileMode::Custom(access))
}

/// The high half of the distance, if there is one, is behind a pointer, and that of the position goes there.
pub(super) fn seek(call: &mut Call) -> Outcome {
    let [handle, low, high_address, origin] = call.arguments()?;
    let distance = match high_address {
        0 => i64::from(low as i32),
        _ => i64::from(call.cpu.load(high_address, Size::Dword)?) << 32 | i64::from(low),
    };
    let to = match origin {
        0 => SeekFrom::Start(distance as u64),
        1 => SeekFrom::Current(distance),
        2 => SeekFrom::End(distance),
        _ => return call.fails(INVALID_PARAMETER).and(call.returns(u32::MAX)),
    };
    let error = if distance < 0 { NEGATIVE_SEEK } else { INVALID_HANDLE };
    match serve(call, FileRequest::Seek { descriptor: handle as i32, to }, error)? {
        Some(Reply::Number(position)) => {
            call.reports(high_address, (position >> 32) as u32).and(call.returns(position as u32))
        }
        _ => call.returns(u32::MAX),
    }
}

pub(super) fn close(call: &mut Call, handle: u32) -> Outcome {
    let closed = serve(call, FileRequest::Close { descriptor: handle as i32 }, INVALID_HANDLE)?;
    call.returns(closed.is_some().into())
}

/// The number of bytes read, or none for a failure.
fn read_bytes(call: &mut Call, handle: u32, buffer: u32, length: u32) -> Outcome<Option<u32>> {
    let mut bytes = match handle {
        INPUT if call.system.console.reads_lines() => {
            read::await_line(call, Expect::Text)?;
            let unread = &mut call.system.unread;
            unread.drain(..unread.len().min(length as usize)).collect()
        }
        INPUT => vec![keys::wait(call)?.character],
        _ => match serve(
            call,
            FileRequest::Read { descriptor: handle as i32, length },
            INVALID_HANDLE,
        )? {
            Some(Reply::Bytes(bytes)) => bytes,
            _ => return Ok(None),
        },
    };
    bytes.truncate(length as usize);
    call.store_bytes(buffer, &bytes)?;
    Ok(Some(bytes.len() as u32))
}

/// The number of bytes written, or none for a failure.
fn write_bytes(call: &mut Call, handle: u32, buffer: u32, length: u32) -> Outcome<Option<u32>> {
    let bytes = call.bytes(buffer, length)?;
    if write_to_console(call, handle, &bytes) {
        return Ok(Some(length));
    }
    let request = FileRequest::Write { descriptor: handle as i32, bytes };
    Ok(serve(call, request, INVALID_HANDLE)?.map(|_| length))
}

/// Says whether the handle was the console's.
pub(super) fn write_to_console(call: &mut Call, handle: u32, bytes: &[u8]) -> bool {
    match handle {
        OUTPUT => call.print(bytes),
        ERROR => call.output.control(Control::ErrorText(bytes.into())),
        _ => return false,
    }
    true
}

pub(super) fn read_from(call: &mut Call) -> Outcome {
    let [handle, buffer, length] =
        [Register::EAX, Register::EDX, Register::ECX].map(|r| call.get(r));
    let count = read_bytes(call, handle, buffer, length)?;
    call.cpu.flags.carry = count.is_none();
    call.returns(count.unwrap_or(call.system.last_error))
}

pub(super) fn write_to(call: &mut Call) -> Outcome {
    let [handle, buffer, length] =
        [Register::EAX, Register::EDX, Register::ECX].map(|r| call.get(r));
    let count = write_bytes(call, handle, buffer, length)?;
    call.returns(count.unwrap_or(0))
}

type Transfer = fn(&mut Call, u32, u32, u32) -> Outcome<Option<u32>>;

fn transfer(call: &mut Call, move_bytes: Transfer) -> Outcome {
    let [handle, buffer, length, count_address] = call.arguments()?;
    match move_bytes(call, handle, buffer, length)? {
        Some(count) => call.reports(count_address, count),
        None => call.fails(INVALID_HANDLE),
    }
}

pub(super) fn read_file(call: &mut Call) -> Outcome {
    transfer(call, read_bytes)
}

pub(super) fn write_file(call: &mut Call) -> Outcome {
    transfer(call, write_bytes)
}

pub(super) fn explain_error(call: &mut Call) -> Outcome {
    let code = call.system.last_error;
    let message = match code {
        0 => "The operation completed successfully.",
        NOT_FOUND => "The system cannot find the file specified.",
        INVALID_HANDLE => "The handle is invalid.",
        FILE_EXISTS => "The file exists.",
        NEGATIVE_SEEK => {
            "An attempt was made to move the file pointer before the beginning of the file."
        }
        _ => "The parameter is incorrect.",
    };
    write!(call, "Error {code}: {message}\r\n");
    Ok(())
}
