//! Where things go. Everything is in view at 80 by 24, and the panes grow with the terminal.

use super::panes::{HAS_COLOUR, plain, tinted};
use super::{Entry, Pane, Session, keys};
use crate::host::draw_picture;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders, Clear, Paragraph, Wrap};
use unicode_width::UnicodeWidthStr;

const MESSAGE_ROWS: u16 = 2;

impl Session {
    pub(super) fn draw(&mut self, frame: &mut Frame<'_>) {
        let rows = [Constraint::Fill(1), Constraint::Length(MESSAGE_ROWS), Constraint::Length(2)];
        let [panes, message, legend] = Layout::vertical(rows).areas(frame.area());
        for (pane, area) in self.arrange(panes) {
            let style =
                if pane == self.focus { Style::new().reversed() } else { Style::new().bold() };
            let title = Span::styled(format!(" {} ", self.title(pane)), style);
            let block = Block::new().borders(Borders::TOP).title(title);
            let inside = block.inner(area);
            let (lines, column) = (self.lines(pane, inside), self.scrolls[pane as usize].1);
            frame
                .render_widget(Paragraph::new(lines).scroll((0, column as u16)).block(block), area);
            if let (Pane::Display, Some(picture)) = (pane, &self.picture) {
                draw_picture(picture, inside, *HAS_COLOUR, frame.buffer_mut());
            }
        }
        self.draw_message(frame, panes.union(message));
        frame.render_widget(
            Paragraph::new(keys::legend(&self.entry).map(legend_row).to_vec()),
            legend,
        );
    }

    fn arrange(&self, area: Rect) -> Vec<(Pane, Rect)> {
        if self.is_zoomed {
            return vec![(self.focus, area)];
        }
        let [left, right] = Layout::horizontal([Constraint::Percentage(61), Constraint::Fill(1)])
            .spacing(1)
            .areas(area);
        let registers = Constraint::Length(1 + self.register_lines(left.width).len() as u16);
        let [source, registers] = Layout::vertical([Constraint::Fill(1), registers]).areas(left);
        let calls = Constraint::Length((area.height / 6).max(3));
        // The boards of a failed check stay whole, since a picture can shrink and they cannot.
        let boards = self.brief.boards.len() as u16 + 1;
        let data = if self.picture.is_some() && boards > area.height / 4 {
            Constraint::Length(boards.min(area.height / 2))
        } else {
            Constraint::Fill(2)
        };
        let mut column = vec![
            (Pane::Display, Constraint::Fill(3)),
            (Pane::Screen, Constraint::Fill(2)),
            (Pane::Data, data),
            (Pane::Calls, calls),
        ];
        column.retain(|&(pane, _)| self.has(pane));
        let (panes, heights): (Vec<_>, Vec<_>) = column.into_iter().unzip();
        let areas = Layout::vertical(heights).split(right);
        let on_right = panes.into_iter().zip(areas.iter().copied());
        [(Pane::Source, source), (Pane::Registers, registers)].into_iter().chain(on_right).collect()
    }

    /// A long message covers the lower part of the panes, until the next key.
    fn draw_message(&self, frame: &mut Frame<'_>, room: Rect) {
        let mark = self.brief.marks.iter().find(|(line, _)| Some(*line) == self.cursor);
        let message = match mark {
            Some((_, reason)) if self.message.is_empty() => reason,
            _ => &self.message,
        };
        let prompt = match &self.entry {
            Entry::Shortcuts => None,
            Entry::Command(line) => Some(format!(": {line}")),
            Entry::Input(_) if self.debugger.wants_key() => Some("Press it: ".into()),
            Entry::Input(line) => Some(format!("Type it, then Enter: {line}")),
        };
        let width = usize::from(room.width.max(1));
        let lines: Vec<_> = message.lines().flat_map(|line| folded(line, width)).collect();
        let height = (lines.len() + usize::from(prompt.is_some())).min(room.height.into()) as u16;
        let height = if height > MESSAGE_ROWS { height + 1 } else { MESSAGE_ROWS }.min(room.height);
        let area = Rect { y: room.bottom() - height, height, ..room };
        let block =
            Block::new().borders(if height > MESSAGE_ROWS { Borders::TOP } else { Borders::NONE });
        let style = tinted(if message.starts_with("error") { Color::Red } else { Color::Yellow });
        frame.render_widget(Clear, area);
        frame.render_widget(Paragraph::new(lines).style(style).block(block), area);
        if let Some(prompt) = prompt.filter(|_| height > 0) {
            let row = Rect { y: area.bottom() - 1, height: 1, ..area };
            let hidden = (prompt.width() + 1).saturating_sub(width) as u16;
            frame.render_widget(
                Paragraph::new(plain(&prompt)).style(Style::reset()).scroll((0, hidden)),
                row,
            );
            frame.set_cursor_position((
                row.x + (prompt.width() as u16).saturating_sub(hidden),
                row.y,
            ));
        }
    }
}

pub(super) fn draw_running(frame: &mut Frame<'_>) {
    let [_, last] =
        Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(frame.area());
    frame.render_widget(
        Paragraph::new("Running. Esc or Ctrl-C stops it.").wrap(Wrap::default()),
        last,
    );
}

fn legend_row(keys: &[(&'static str, &'static str)]) -> Line<'static> {
    let entry = |&(key, meaning)| {
        [Span::styled(key, tinted(Color::Cyan).bold()), format!(" {meaning}  ").into()]
    };
    keys.iter().flat_map(entry).collect()
}

/// Breaks a line between words, so that the height of a message is known before it is drawn.
fn folded(line: &str, width: usize) -> Vec<Line<'static>> {
    let mut rows = vec![String::new()];
    for word in line.split_inclusive(' ') {
        match rows.last_mut() {
            Some(row) if row.is_empty() || row.width() + word.trim_end().width() <= width => {
                *row += word
            }
            _ => rows.push(word.into()),
        }
    }
    rows.iter().map(|row| plain(row)).collect()
}
