//! What a [`Host`] does at each turn of the loop that all hosts share.

use super::polls::Look;
use super::shutter::Moment;
use super::{Clock, Console, Halt, Host};
use inarow_console::Ending;
use inarow_display::Monitor;
use inarow_machine::{
    Fault, Guest, Limit, Limits, Output, Pause, Piece, Read, Reply, Request, drive,
};
use std::time::Duration;

/// The instructions between two looks at the console, about a hundredth of a second.
const SLICE: u64 = 4_000_000;

/// Sees the guest at each request and at its end, and is told whether it has exited.
pub(super) type Watch<'a> = dyn FnMut(&dyn Guest, bool) -> Result<(), Halt> + 'a;

pub(super) struct Run<'a> {
    host: &'a mut Host,
    console: &'a mut dyn Console,
    watch: &'a mut Watch<'a>,
    slice_end: u64,
}

impl<'a> Run<'a> {
    pub(super) fn new(
        host: &'a mut Host,
        console: &'a mut dyn Console,
        watch: &'a mut Watch<'a>,
    ) -> Self {
        Self { host, console, watch, slice_end: SLICE }
    }

    pub(super) fn finish(mut self) -> Result<Ending, Halt> {
        let (limits, used) = (self.host.limits, self.host.used());
        let mut left = Limits::new(
            limits.steps.saturating_sub(used.steps),
            limits.output_bytes.saturating_sub(used.output_bytes),
        );
        drive(&mut self, &mut left, &mut Output::default())
    }

    fn steps(&self) -> u64 {
        self.host.guest.steps()
    }

    fn end(&mut self, ending: Ending) -> Result<Ending, Halt> {
        (self.watch)(&*self.host.guest, matches!(ending, Ending::Exit(_)))?;
        self.refresh(Moment::Stop);
        Ok(ending)
    }

    /// Hands the console the display's picture, if it has changed and this is a good moment.
    fn refresh(&mut self, moment: Moment) {
        let Host { shutter: Some(shutter), monitor: Some(monitor), guest, pace, .. } = self.host
        else {
            return;
        };
        if let Some(view) = shutter.expose(moment, || monitor.new_view(&**guest)) {
            pace.note_picture();
            self.console.show_view(view);
        }
    }

    fn answer(&mut self, request: Request) -> Result<Reply, Halt> {
        (self.watch)(&*self.host.guest, false)?;
        let Host { keyboard, polls, guest, .. } = self.host;
        if keyboard.is_too_soon(&request, guest.steps()) {
            return Ok(Reply::Done);
        }
        if let Some(look) = polls.as_mut().and_then(|polls| polls.see(&request, &**guest)) {
            return self.poll(look);
        }
        Ok(match request {
            Request::Read(read) => {
                self.refresh(Moment::Stop);
                self.read(read)?
            }
            Request::Sleep(ms) => self.sleep(ms).map(|()| Reply::Done)?,
            Request::Time => Reply::Number(self.time()?),
            Request::File(request) => {
                let reply = self.host.files.serve(&request);
                if let Some(notice) = self.host.files.take_notice() {
                    self.console.show(Piece::Control(&notice))?;
                }
                reply
            }
            _ => Reply::Done,
        })
    }

    fn read(&mut self, read: Read) -> Result<Reply, Halt> {
        let reply = self.console.read(read)?;
        if reply == Reply::Done {
            let ms = self.host.keyboard.note_no_key(self.host.guest.steps());
            self.host.clock.sleep(ms);
        }
        self.host.gave_line_for_key = matches!((read, &reply), (Read::Key { .. }, Reply::Line(_)));
        Ok(reply)
    }

    /// Answers a look at MARS's keyboard.
    fn poll(&mut self, look: Look) -> Result<Reply, Halt> {
        self.host.pace.note_poll();
        match look {
            Look::InPassing => self.refresh(Moment::Glance),
            Look::Waiting => {
                self.refresh(Moment::Stop);
                self.console.wait_for_key()?;
            }
        }
        let reply = self.console.read(Read::Poll)?;
        match (&reply, &mut self.host.polls) {
            (Reply::Key(_), Some(polls)) => polls.note_activity(),
            _ => _ = self.host.keyboard.note_no_key(self.host.guest.steps()),
        }
        Ok(reply)
    }

    fn sleep(&mut self, ms: u32) -> Result<(), Halt> {
        self.refresh(Moment::Sleep(Duration::from_millis(ms.into())));
        let Some(duration) = self.host.clock.sleep(ms) else { return Ok(()) };
        let steps = self.steps();
        self.console.sleep(self.host.pace.lead_after_sleep(steps, duration))
    }

    fn time(&mut self) -> Result<i64, Halt> {
        self.refresh(Moment::Glance);
        let steps = self.steps();
        // The virtual clock moves only while the guest runs, so that one must be let spin.
        if self.host.pace.spins_on_clock(steps) && matches!(self.host.clock, Clock::Real) {
            self.console.wait(Duration::from_millis(1))?;
        }
        Ok(self.host.clock.now(steps))
    }
}

impl inarow_machine::Host for Run<'_> {
    type Stop = Result<Ending, Halt>;

    fn guest(&self) -> &dyn Guest {
        &*self.host.guest
    }

    fn run(&mut self, fuel: u64, output: &mut Output) -> Pause {
        let steps = self.steps();
        let Host { guest, pace, monitor, scrutiny, .. } = self.host;
        self.slice_end = self.slice_end.min(steps.saturating_add(pace.stretch()));
        let fuel = fuel.min(self.slice_end.saturating_sub(steps));
        scrutiny.run(&mut **guest, fuel, output, monitor.as_mut().and_then(Monitor::observer))
    }

    fn show(&mut self, output: &Output, mut room: usize) -> Result<(), Self::Stop> {
        if let Some(polls) = self.host.polls.as_mut().filter(|_| !output.is_empty()) {
            polls.note_activity();
        }
        self.host.printed = self.host.printed.saturating_add(output.len());
        for piece in output.pieces() {
            let (piece, size) = match piece {
                _ if room == 0 => break,
                Piece::Text(text) => (Piece::Text(&text[..text.len().min(room)]), text.len()),
                Piece::Control(_) => (piece, 1),
            };
            self.console.show(piece).map_err(Err)?;
            room = room.saturating_sub(size);
        }
        Ok(())
    }

    fn serve(&mut self, request: Request, _: &mut Limits) -> Result<(), Self::Stop> {
        let reply = self.answer(request).map_err(Err)?;
        self.host.scrutiny.reply(&mut *self.host.guest, reply);
        Ok(())
    }

    fn rest(&mut self) -> Result<(), Self::Stop> {
        self.refresh(Moment::Busy);
        let steps = self.steps();
        self.slice_end = steps + SLICE;
        self.console.wait(self.host.pace.lead(steps)).map_err(Err)
    }

    fn exit(&mut self, status: i32) -> Self::Stop {
        self.end(Ending::Exit(status))
    }

    fn fault(&mut self, fault: Box<Fault>) -> Self::Stop {
        self.end(Ending::Fault(fault))
    }

    fn limit(&mut self, limit: Limit) -> Self::Stop {
        if limit == Limit::Steps {
            self.refresh(Moment::Stop);
        }
        Ok(Ending::Limit(limit))
    }
}
