//! What each pane holds. Whatever a colour marks is marked by a character too.

use super::{Pane, Session};
use crate::common::wants_colour;
use inarow_console::Cell;
use inarow_debugger::RegisterView;
use inarow_source::inert;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use std::sync::LazyLock;

/// Eight digits and a mark.
const VALUE_WIDTH: usize = 9;

pub(super) static HAS_COLOUR: LazyLock<bool> = LazyLock::new(|| wants_colour(&std::io::stdout()));

pub(super) fn tinted(colour: Color) -> Style {
    if *HAS_COLOUR { Style::new().fg(colour) } else { Style::new() }
}

/// Text that may come from the program.
pub(super) fn plain(text: &str) -> Line<'static> {
    inert(text).replace('\t', " ").into()
}

impl Session {
    pub(super) fn title(&self, pane: Pane) -> String {
        match pane {
            Pane::Source => {
                let path = self.cursor.map(|line| self.debugger.sources().path(line.file));
                let name =
                    path.and_then(|path| path.file_name()).unwrap_or_default().to_string_lossy();
                let marks = if self.brief.marks.is_empty() { "" } else { ", ! finds the marks" };
                format!("{}{marks}", inert(&name))
            }
            Pane::Display => "Display".into(),
            Pane::Screen => "Screen".into(),
            Pane::Data => "Data".into(),
            Pane::Calls => "Calls".into(),
            Pane::Registers => format!("Registers after {} steps", self.debugger.steps()),
        }
    }

    /// The lines that are in view.
    pub(super) fn lines(&mut self, pane: Pane, area: Rect) -> Vec<Line<'static>> {
        let (height, scroll) = (usize::from(area.height), self.scrolls[pane as usize].0);
        let mut lines = match pane {
            Pane::Source => return self.source_lines(height),
            Pane::Display => Vec::new(),
            Pane::Screen => return self.screen_lines(area),
            Pane::Registers => self.register_lines(area.width),
            Pane::Data => {
                let data = self.debugger.data(scroll + height);
                self.brief.boards.iter().chain(&data).map(|line| plain(line)).collect()
            }
            Pane::Calls => {
                let line = |(place, name): (String, String)| {
                    plain(&format!("{name}, line {}", place.rsplit(':').next().unwrap_or_default()))
                };
                self.debugger.calls().into_iter().map(line).collect()
            }
        };
        let scroll = scroll.min(lines.len().saturating_sub(height));
        self.scrolls[pane as usize].0 = scroll;
        lines.split_off(scroll)
    }

    fn source_lines(&self, height: usize) -> Vec<Line<'static>> {
        let Some(cursor) = self.cursor else { return Vec::new() };
        let text = self.debugger.sources().text(cursor.file);
        let last_top = text.lines().count().saturating_sub(height);
        let top = (cursor.number - 1).saturating_sub(height / 2).min(last_top);
        let digits = (top + height).to_string().len();
        let row = |(number, text): (usize, &str)| {
            let line = inarow_debugger::Line::new(cursor.file, number);
            let sign = |is_shown, sign| if is_shown { sign } else { " " };
            let is_present = self.debugger.line() == Some(line);
            let has_breakpoint = self.debugger.breakpoints().any(|(_, at)| at == line);
            let is_marked = self.brief.marks.iter().any(|&(at, _)| at == line);
            let style = if is_present { tinted(Color::Green).bold() } else { Style::new() };
            let number_style =
                if line == cursor { Style::new().reversed() } else { Style::new().dim() };
            Line::from(vec![
                Span::styled(sign(is_marked, "!"), tinted(Color::Yellow).bold()),
                Span::styled(sign(has_breakpoint, "●"), tinted(Color::Red)),
                Span::styled(format!("{number:>digits$}"), number_style),
                Span::styled(sign(is_present, ">"), style),
                Span::styled(untabbed(text), style),
            ])
        };
        (1..).zip(text.lines()).skip(top).take(height).map(row).collect()
    }

    pub(super) fn register_lines(&self, width: u16) -> Vec<Line<'static>> {
        let registers = self.debugger.registers();
        let name = |register: &RegisterView| register.name.trim_start_matches('$');
        let name_width =
            registers.iter().map(|register| name(register).len() + 1).max().unwrap_or(0);
        let columns = (usize::from(width) / (name_width + VALUE_WIDTH)).max(1);
        let rows = registers.len().div_ceil(columns);
        let cell = |register: &RegisterView| {
            let (mark, style) = match register.has_changed {
                true => ('*', tinted(Color::Yellow).bold()),
                false => (' ', Style::new()),
            };
            let name = name(register);
            let value = format!("{}{mark}", register.short_value());
            [
                Span::styled(format!("{name} "), tinted(Color::Cyan)),
                Span::styled(format!("{value:VALUE_WIDTH$}"), style),
            ]
        };
        let row =
            |row| registers.iter().skip(row).step_by(rows).flat_map(cell).collect::<Line<'_>>();
        (0..rows).map(row).chain(self.debugger.flags().map(Line::from)).collect()
    }

    fn screen_lines(&mut self, area: Rect) -> Vec<Line<'static>> {
        let (screen, height) = (self.debugger.screen(), usize::from(area.height));
        let mut rows: Vec<_> = (0..screen.height()).map(|row| screen.row(row)).collect();
        // Folding would spoil a board, but the last row is a question with its answer at the far end.
        let last = rows.pop_if(|row| !row.is_empty()).unwrap_or_default();
        rows.extend(last.chunks(area.width.max(1).into()));
        let last_top = rows.len().saturating_sub(height);
        let scroll = &mut self.scrolls[Pane::Screen as usize].0;
        *scroll = last_top.min(*scroll);
        let shown = rows[last_top - *scroll..].iter().take(height);
        shown.map(|row| row.iter().map(cell_span).collect()).collect()
    }
}

fn cell_span(cell: &Cell) -> Span<'static> {
    let colour = |colour: inarow_console::Colour| Color::Indexed(colour.ansi());
    let mut style = Style::new();
    if *HAS_COLOUR {
        (style.fg, style.bg) =
            (cell.style.foreground.map(colour), cell.style.background.map(colour));
    }
    Span::styled(
        inert(&cell.glyph.to_string()),
        if cell.style.reverse { style.reversed() } else { style },
    )
}

/// Tab stops are close together, because the pane is narrow.
fn untabbed(line: &str) -> String {
    let mut text = String::new();
    for (index, part) in inert(line).split('\t').enumerate() {
        if index > 0 {
            text += &" ".repeat(4 - text.chars().count() % 4);
        }
        text += part;
    }
    text
}
