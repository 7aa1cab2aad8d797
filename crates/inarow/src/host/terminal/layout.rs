//! Shares the terminal between a picture and the console.

use inarow_display::{Picture, Size};
use ratatui::layout::Rect;

/// The least that a console with text in it gets, beside the picture or below it.
const LEAST_COLUMNS: u16 = 30;
const LEAST_ROWS: u16 = 8;
const GAP: u16 = 2;

pub(super) struct Layout {
    pub(super) picture: Rect,
    /// The picture's size in dots. A cell holds two, one above the other.
    pub(super) dots: Size,
    pub(super) console: Rect,
}

impl Layout {
    /// The console goes wherever that leaves the larger picture.
    pub(super) fn new(terminal: Rect, picture: &Picture, has_text: bool) -> Self {
        let Rect { width, height, .. } = terminal;
        let rows_below = if has_text { LEAST_ROWS } else { 1 };
        let above = fit(picture, width, height.saturating_sub(rows_below));
        let beside = fit(picture, width.saturating_sub(LEAST_COLUMNS + GAP), height);
        let is_beside = beside.width >= above.width;
        let dots = if is_beside { beside } else { above };
        let picture = Rect::new(0, 0, dots.width as u16, dots.height.div_ceil(2) as u16);
        let console = if is_beside {
            Rect { x: picture.width + GAP, ..terminal }
        } else {
            Rect { y: picture.height, ..terminal }
        };
        Self {
            picture: picture.intersection(terminal),
            dots,
            console: console.intersection(terminal),
        }
    }
}

/// The largest size in these cells. A picture grows only by a whole factor, so that its units stay alike.
pub(super) fn fit(picture: &Picture, columns: u16, rows: u16) -> Size {
    let (size, unit) = (picture.size(), picture.unit());
    let pixels_per_dot = unit.width.min(unit.height);
    let [width, height] = [size.width, size.height].map(|side| f64::from(side / pixels_per_dot));
    let scale = (f64::from(columns) / width).min(2.0 * f64::from(rows) / height);
    let scale = if scale >= 1.0 { scale.floor() } else { scale };
    let side = |side: f64| ((side * scale).round() as u32).max(1);
    Size::new(side(width), side(height))
}
