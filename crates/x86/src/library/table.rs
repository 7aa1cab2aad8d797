//! Every routine, with how it is called.

use super::{
    Call, Interrupt, Outcome, cells, clock, console, files, float, heap, keys, message_box, read,
    text, write,
};
use crate::Register;

type Registers = &'static [Register];
type Run = fn(&mut Call) -> Outcome;

pub(super) struct Row {
    pub(super) name: &'static str,
    pub(super) inputs: Registers,
    pub(super) outputs: Registers,
    /// How many DWORDs it takes off the stack.
    pub(super) arguments: u32,
    pub(super) run: Run,
}

const EAX: Register = Register::EAX;
const EBX: Register = Register::EBX;
const ECX: Register = Register::ECX;
const EDX: Register = Register::EDX;
const ESI: Register = Register::ESI;
const AL: Register = Register::AL;
const AX: Register = Register::AX;
const DX: Register = Register::DX;

const fn registers(name: &'static str, inputs: Registers, outputs: Registers, run: Run) -> Row {
    Row { name, inputs, outputs, arguments: 0, run }
}

const fn stack(name: &'static str, arguments: u32, outputs: Registers, run: Run) -> Row {
    Row { name, inputs: &[], outputs, arguments, run }
}

const fn win32(name: &'static str, arguments: u32, run: Run) -> Row {
    stack(name, arguments, &[EAX], run)
}

/// For sound, and for settings that the host's terminal keeps to itself, such as its title and size.
fn succeed(call: &mut Call) -> Outcome {
    call.returns(1)
}

#[rustfmt::skip]
pub(super) static ROUTINES: &[Row] = &[
    registers("WriteString", &[EDX], &[], write::string),
    registers("WriteChar", &[AL], &[], write::character),
    registers("Crlf", &[], &[], write::new_line),
    registers("WriteDec", &[EAX], &[], write::unsigned),
    registers("WriteInt", &[EAX], &[], write::signed),
    registers("WriteHex", &[EAX], &[], |call| write::hexadecimal(call, 4)),
    registers("WriteHexB", &[EAX, EBX], &[], |call| write::hexadecimal(call, call.get(EBX))),
    registers("WriteBin", &[EAX], &[], |call| write::binary(call, 4)),
    registers("WriteBinB", &[EAX, EBX], &[], |call| write::binary(call, call.get(EBX))),
    registers("DumpMem", &[ESI, ECX, EBX], &[], write::dump_memory),
    registers("DumpRegs", &[], &[], write::dump_registers),

    registers("ReadString", &[EDX, ECX], &[EAX], read::string),
    registers("ReadDec", &[], &[EAX], read::unsigned),
    registers("ReadInt", &[], &[EAX], read::signed),
    registers("ReadHex", &[], &[EAX], read::hexadecimal),
    registers("ParseDecimal32", &[EDX, ECX], &[EAX], read::parse_unsigned),
    registers("ParseInteger32", &[EDX, ECX], &[EAX], read::parse_signed),
    registers("ReadChar", &[], &[EAX], keys::read_char),
    registers("ReadKey", &[], &[EAX, DX, EBX], keys::read_key),
    registers("ReadKeyFlush", &[], &[EAX], keys::flush),
    registers("WaitMsg", &[], &[], keys::wait_message),
    registers("MsgBox", &[EDX, EBX], &[], message_box::message),
    registers("MsgBoxAsk", &[EDX, EBX], &[EAX], message_box::question),

    registers("Clrscr", &[], &[], console::clear),
    registers("Gotoxy", &[DX], &[], console::go_to),
    registers("SetTextColor", &[AL], &[], console::set_colour),
    registers("GetTextColor", &[], &[AX], console::colour),
    registers("GetMaxXY", &[], &[AX, DX], console::size),

    registers("Random32", &[], &[EAX], clock::random),
    registers("RandomRange", &[EAX], &[EAX], clock::random_below),
    registers("Randomize", &[], &[], clock::randomize),
    registers("Delay", &[EAX], &[], |call| clock::sleep(call, call.get(EAX))),
    registers("GetMseconds", &[], &[EAX], clock::since_midnight),
    stack("GetDateTime", 1, &[], clock::file_time),

    registers("IsDigit", &[AL], &[], text::is_digit),
    registers("StrLength", &[EDX], &[EAX], |call| text::length(call, call.get(EDX))),
    stack("Str_length", 1, &[EAX], |call| text::length(call, call.arguments::<1>()?[0])),
    stack("Str_copy", 2, &[], text::copy),
    stack("Str_compare", 2, &[], text::compare),
    stack("Str_trim", 2, &[], text::trim),
    stack("Str_ucase", 1, &[], text::upper_case),
    registers("GetCommandTail", &[EDX], &[], text::command_tail),

    registers("CreateOutputFile", &[EDX], &[EAX], files::create_output),
    registers("OpenInputFile", &[EDX], &[EAX], files::open_input),
    registers("ReadFromFile", &[EAX, EDX, ECX], &[EAX], files::read_from),
    registers("WriteToFile", &[EAX, EDX, ECX], &[EAX], files::write_to),
    registers("CloseFile", &[EAX], &[EAX], |call| files::close(call, call.get(EAX))),
    registers("WriteWindowsMsg", &[], &[], files::explain_error),

    win32("ExitProcess", 1, |call| Err(Interrupt::Exit(call.arguments::<1>()?[0]))),
    win32("GetLastError", 0, |call| call.returns(call.system.last_error)),
    win32("Sleep", 1, |call| clock::sleep(call, call.arguments::<1>()?[0])),
    win32("GetTickCount", 0, clock::since_midnight),
    win32("GetLocalTime", 1, clock::calendar),
    win32("GetSystemTime", 1, clock::calendar),
    win32("Beep", 2, |call| clock::sleep(call, call.arguments::<2>()?[1])),
    win32("PlaySoundA", 3, succeed),
    win32("MessageBoxA", 4, message_box::with_style),

    win32("GetStdHandle", 1, files::standard_handle),
    win32("CreateFileA", 7, files::create_file),
    win32("ReadFile", 5, files::read_file),
    win32("ReadConsoleA", 5, files::read_file),
    win32("WriteFile", 5, files::write_file),
    win32("WriteConsoleA", 5, files::write_file),
    win32("CloseHandle", 1, |call| files::close(call, call.arguments::<1>()?[0])),

    win32("SetConsoleCursorPosition", 2, console::set_position),
    win32("SetConsoleTextAttribute", 2, console::set_attribute),
    win32("GetConsoleCursorInfo", 2, console::cursor_info),
    win32("SetConsoleCursorInfo", 2, console::set_cursor_info),
    win32("GetConsoleScreenBufferInfo", 2, console::buffer_info),
    win32("WriteConsoleOutputCharacterA", 5, cells::write_characters),
    win32("GetConsoleMode", 2, console::mode),
    win32("SetConsoleMode", 2, console::set_mode),
    win32("GetConsoleCP", 0, |call| call.returns(437)),
    win32("SetConsoleTitleA", 1, succeed),
    win32("SetConsoleScreenBufferSize", 2, succeed),
    win32("SetConsoleWindowInfo", 3, succeed),
    win32("SetConsoleOutputCP", 1, console::set_code_page),
    win32("FillConsoleOutputCharacterA", 5, cells::fill_characters),

    win32("ReadConsoleInputA", 4, keys::read_event),
    win32("PeekConsoleInputA", 4, keys::peek_event),
    win32("GetNumberOfConsoleInputEvents", 2, keys::count_events),
    win32("FlushConsoleInputBuffer", 1, keys::flush),

    win32("GetProcessHeap", 0, heap::handle),
    win32("HeapCreate", 3, heap::handle),
    win32("HeapAlloc", 3, heap::allocate),
    win32("HeapFree", 3, heap::free),
    win32("HeapDestroy", 1, succeed),

    registers("ReadFloat", &[], &[], float::read),
    registers("WriteFloat", &[], &[], |call| float::write(call, 0)),
    registers("ShowFPUStack", &[], &[], float::show_stack),

    win32("SetFilePointer", 4, files::seek),
    win32("WriteConsoleW", 5, console::write_wide),
    win32("GetConsoleOutputCP", 0, console::code_page),
    win32("WriteConsoleOutputAttribute", 5, cells::write_attributes),
    win32("FillConsoleOutputAttribute", 5, cells::fill_attributes),
    win32("ReadConsoleOutputCharacterA", 5, cells::read_characters),
    win32("GetKeyState", 1, keys::state),
    win32("GetAsyncKeyState", 1, keys::state),
];
