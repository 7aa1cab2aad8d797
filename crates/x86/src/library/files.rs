//! Files and the standard handles. A file's handle is the host's descriptor.

use super::{Call, Outcome, keys, read};
use crate::Register;
use crate::fault::Trap;
use inarow_machine::{Control, Expect, FileMode, FileRequest, Reply, Request};

pub(super) const INPUT: u32 = 0x90;
const OUTPUT: u32 = 0x94;
const ERROR: u32 = 0x98;
const NO_HANDLE: u32 = u32::MAX;

const NOT_FOUND: u32 = 2;
const INVALID_HANDLE: u32 = 6;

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
    match serve(call, FileRequest::Open { name, mode }, NOT_FOUND)? {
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
    let [name, access, _, _, disposition] = call.arguments()?;
    match (access, disposition) {
        (0x8000_0000 | 1, _) => open(call, name, FileMode::Read),
        (0x4000_0000 | 2, 1 | 2 | 5) => open(call, name, FileMode::Write),
        (4, _) => open(call, name, FileMode::Append),
        _ => Err(Trap::Unsupported("opening a file to change it in place").into()),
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
            [&read::line(call, Expect::Text)?[..], b"\r\n"].concat()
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
    match handle {
        OUTPUT => call.print(&bytes),
        ERROR => call.output.control(Control::ErrorText(bytes)),
        _ => {
            let request = FileRequest::Write { descriptor: handle as i32, bytes };
            return Ok(serve(call, request, INVALID_HANDLE)?.map(|_| length));
        }
    }
    Ok(Some(length))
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
        _ => "The parameter is incorrect.",
    };
    write!(call, "Error {code}: {message}\r\n");
    Ok(())
}
