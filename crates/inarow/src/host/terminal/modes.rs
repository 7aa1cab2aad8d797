//! What we change about the terminal, and how it is put back after an exit, a signal or a panic.

use crate::common::print;
use crossterm::terminal::{disable_raw_mode, enable_raw_mode};
use std::io;
use std::sync::atomic::{AtomicBool, Ordering};

/// Whether colour or a hidden cursor may have been left on the screen.
static IS_STYLED: AtomicBool = AtomicBool::new(false);

/// Restores the terminal when it is dropped.
pub(super) struct Guard(());

impl Guard {
    pub(super) fn new() -> io::Result<Self> {
        static IS_WATCHING: AtomicBool = AtomicBool::new(false);
        if !IS_WATCHING.swap(true, Ordering::SeqCst) {
            restore_before_a_panic_is_reported();
            restore_on_signals()?;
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

fn restore() {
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
