//! The binary on a real pseudo-terminal, with an independent emulator to say what a person would see.

use crate::support::{BINARY, Desk};
use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use std::io::{Read, Write};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

/// Only a test that is failing waits this long.
const PATIENCE: Duration = Duration::from_secs(60);
const SIZE: PtySize = PtySize { rows: 60, cols: 120, pixel_width: 0, pixel_height: 0 };

pub(crate) struct Terminal {
    master: Box<dyn MasterPty>,
    modes_at_start: String,
    child: Box<dyn Child>,
    keyboard: Box<dyn Write>,
    output: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
    pub(crate) bytes: Vec<u8>,
}

impl Terminal {
    pub(crate) fn open(desk: &Desk, arguments: &str) -> Self {
        Self::with_variables(desk, arguments, &[])
    }

    pub(crate) fn with_variables(desk: &Desk, arguments: &str, variables: &[(&str, &str)]) -> Self {
        Self::start(desk, arguments, variables, SIZE)
    }

    /// The size that a terminal opens with.
    pub(crate) fn small(desk: &Desk, arguments: &str) -> Self {
        Self::start(desk, arguments, &[], PtySize { rows: 24, cols: 80, ..SIZE })
    }

    fn start(desk: &Desk, arguments: &str, variables: &[(&str, &str)], size: PtySize) -> Self {
        let mut command = CommandBuilder::new(BINARY);
        command.args(shlex::split(arguments).unwrap());
        command.cwd(desk.path(""));
        command.env_remove("NO_COLOR");
        command.env_remove("TERM_PROGRAM");
        command.env("TERM", "xterm");
        variables.iter().for_each(|(name, value)| command.env(name, value));

        let pty = native_pty_system().openpty(size).unwrap();
        let modes_at_start = format!("{:?}", pty.master.get_termios().unwrap());
        let (sender, output) = channel();
        let mut reader = pty.master.try_clone_reader().unwrap();
        let child = pty.slave.spawn_command(command).unwrap();
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..length].to_vec());
            }
        });
        Self {
            keyboard: pty.master.take_writer().unwrap(),
            master: pty.master,
            modes_at_start,
            child,
            output,
            emulator: vt100::Parser::new(size.rows, size.cols, 0),
            bytes: Vec::new(),
        }
    }

    pub(crate) fn screen(&self) -> &vt100::Screen {
        self.emulator.screen()
    }

    pub(crate) fn text(&self) -> String {
        self.screen().contents()
    }

    pub(crate) fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    #[track_caller]
    pub(crate) fn shows(&mut self, text: &str) -> &mut Self {
        while !self.text().contains(text) {
            assert!(self.receive(), "it ended without {text:?}:\n{}", self.text());
        }
        self
    }

    pub(crate) fn signal(&mut self, name: &str) -> &mut Self {
        let command = format!("kill -s {name} {}", self.child.process_id().unwrap());
        assert!(
            std::process::Command::new("sh").args(["-c", &command]).status().unwrap().success()
        );
        self
    }

    /// Waits for the end, and checks that the terminal is as it was at the start.
    #[track_caller]
    pub(crate) fn ends_restored(&mut self) -> ExitStatus {
        while self.receive() {}
        let status = self.child.wait().unwrap();
        assert_eq!(format!("{:?}", self.master.get_termios().unwrap()), self.modes_at_start);
        let colours = (self.screen().fgcolor(), self.screen().bgcolor());
        assert_eq!(colours, Default::default());
        assert!(!self.screen().hide_cursor());
        status
    }

    #[track_caller]
    pub(crate) fn exits(&mut self, status: u32) -> &mut Self {
        assert_eq!(self.ends_restored().exit_code(), status, "{}", self.text());
        self
    }

    /// Takes more output, unless the program has ended.
    #[track_caller]
    fn receive(&mut self) -> bool {
        let bytes = match self.output.recv_timeout(PATIENCE) {
            Ok(bytes) => bytes,
            Err(RecvTimeoutError::Disconnected) => return false,
            Err(RecvTimeoutError::Timeout) => panic!("stuck at:\n{}", self.text()),
        };
        self.emulator.process(&bytes);
        self.bytes.extend(bytes);
        true
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
        }
    }
}
