//! What we change about the terminal, and how it is put back after an exit, a signal or a panic.

use crate::common::print;
use crossterm::terminal::{disable_raw_mode, enable_raw_mode};
use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// Whether colour or a hidden cursor may have been left on the screen.
static IS_STYLED: AtomicBool = AtomicBool::new(false);

static IS_ON_SECOND_SCREEN: AtomicBool = AtomicBool::new(false);

/// Restores the terminal when it is dropped.
pub(super) struct Guard(());

impl Guard {
    pub(super) fn new() -> io::Result<Self> {
        static IS_WATCHING: AtomicBool = AtomicBool::new(false);
        if !IS_WATCHING.swap(true, Ordering::SeqCst) {
            restore_before_a_panic_is_reported();
            restore_on_signals()?;
            leave_with_the_terminal()?;
        }
        Ok(Self(()))
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        restore();
    }
}

pub(super) fn take_single_keys() -> io::Result<()> {
    enable_raw_mode()
}

pub(super) fn note_styling() {
    IS_STYLED.store(true, Ordering::SeqCst);
}

/// Notes that the terminal's second screen is in use, and says whether it has yet to be entered.
pub(super) fn note_second_screen() -> bool {
    note_styling();
    !IS_ON_SECOND_SCREEN.swap(true, Ordering::SeqCst)
}

pub(super) fn leave_second_screen() {
    if IS_ON_SECOND_SCREEN.swap(false, Ordering::SeqCst) {
        let _ = print("\x1b[?1049l");
    }
}

fn restore() {
    leave_second_screen();
    // The terminal may be gone, and then there is nothing to restore.
    let _ = disable_raw_mode();
    if IS_STYLED.swap(false, Ordering::SeqCst) {
        let _ = print("\x1b[0m\x1b[?25h");
    }
}

fn restore_before_a_panic_is_reported() {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        restore();
        report(panic);
    }));
}

#[cfg(unix)]
fn restore_on_signals() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    std::thread::Builder::new().spawn(move || {
        if let Some(signal) = signals.forever().next() {
            // Holding the stream keeps the guest from painting after the terminal is restored.
            let _stdout = io::stdout().lock();
            restore();
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    })?;
    Ok(())
}

#[cfg(not(unix))]
fn restore_on_signals() -> io::Result<()> {
    Ok(())
}

/// A process that misses SIGHUP would otherwise spin for ever on the keyboard of a closed terminal.
fn leave_with_the_terminal() -> io::Result<()> {
    const HUNG_UP: i32 = 129;
    std::thread::Builder::new().spawn(|| {
        while io::stdout().is_terminal() {
            std::thread::sleep(Duration::from_secs(1));
        }
        std::process::exit(HUNG_UP);
    })?;
    Ok(())
}

/// Does what Ctrl-Z does when the terminal is not in raw mode.
pub(super) fn suspend() -> io::Result<()> {
    #[cfg(unix)]
    {
        restore();
        signal_hook::low_level::raise(signal_hook::consts::SIGTSTP)?;
        enable_raw_mode()?;
    }
    Ok(())
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use std::io::Read;

    const IS_CHILD: &str = "INAROW_TEST_PANICS";

    /// No input makes the real program panic, so this test starts itself again on a terminal, and panics there.
    #[test]
    fn a_panic_is_reported_on_a_restored_terminal() {
        if std::env::var_os(IS_CHILD).is_some() {
            std::mem::forget(Guard::new().unwrap());
            take_single_keys().unwrap();
            note_styling();
            panic!("on purpose");
        }
        let pty = portable_pty::native_pty_system().openpty(Default::default()).unwrap();
        let before = pty.master.get_termios();
        let mut command = portable_pty::CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["a_panic_is_reported_on_a_restored_terminal", "--nocapture"]);
        command.env(IS_CHILD, "1");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut shown = String::new();
        pty.master.try_clone_reader().unwrap().read_to_string(&mut shown).unwrap();

        assert!(!child.wait().unwrap().success());
        let (_, after_reset) = shown.split_once("\x1b[0m\x1b[?25h").expect("a reset");
        assert!(after_reset.contains("on purpose\r\n"), "{shown:?}");
        assert_eq!(pty.master.get_termios(), before);
    }
}
