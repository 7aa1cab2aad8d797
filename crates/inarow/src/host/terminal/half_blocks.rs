//! Draws a picture in text cells, each of which shows two dots as the halves of `▀`.

use super::layout::fit;
use inarow_display::{Picture, Size};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;

const SHADES: [char; 5] = [' ', '░', '▒', '▓', '█'];

/// Draws `picture` as large as it fits, in the top left of `room`.
pub(crate) fn draw_picture(picture: &Picture, room: Rect, colour: bool, buffer: &mut Buffer) {
    let dots = fit(picture, room.width, room.height);
    let area = Rect { width: dots.width as u16, height: dots.height.div_ceil(2) as u16, ..room };
    draw(picture, dots, area.intersection(room), colour, buffer);
}

/// Without colour, a cell shows how bright it is.
pub(super) fn draw(picture: &Picture, dots: Size, area: Rect, colour: bool, buffer: &mut Buffer) {
    for at in area.positions() {
        let dot =
            |half| mean(picture, dots, (at.x - area.x).into(), u32::from(at.y - area.y) * 2 + half);
        let (upper, lower) = (dot(0), dot(1));
        let cell = &mut buffer[at];
        if colour {
            let rgb =
                |dot: Option<[u8; 3]>| dot.map_or(Color::Reset, |[r, g, b]| Color::Rgb(r, g, b));
            // A space fills its cell in every font.
            cell.set_char(if upper == lower { ' ' } else { '▀' })
                .set_fg(rgb(upper))
                .set_bg(rgb(lower));
        } else {
            let channels = upper.into_iter().chain(lower).flatten();
            let light: usize = channels.map(usize::from).sum();
            cell.set_char(SHADES[(light * (SHADES.len() - 1)).div_ceil(6 * 255)]);
        }
    }
}

/// The mean colour of all that a dot covers, so that a thin line fades and does not vanish.
fn mean(picture: &Picture, dots: Size, x: u32, y: u32) -> Option<[u8; 3]> {
    let (mut sums, mut total) = ([0; 3], 0);
    for (row, tall) in covered(y, dots.height, picture.rows()) {
        for (column, wide) in covered(x, dots.width, picture.columns()) {
            let [_, channels @ ..] = picture.at(column, row).to_be_bytes();
            let weight = u64::from(tall * wide);
            sums.iter_mut()
                .zip(channels)
                .for_each(|(sum, channel)| *sum += weight * u64::from(channel));
            total += weight;
        }
    }
    (total > 0).then(|| sums.map(|sum| (sum / total) as u8))
}

/// The units under dot number `dot` of `dots` along one side, each with how much of it.
fn covered(dot: u32, dots: u32, units: u32) -> impl Iterator<Item = (u32, u32)> {
    let (start, end) = (dot * units, (dot + 1) * units);
    let share = move |unit: u32| (unit, end.min((unit + 1) * dots) - start.max(unit * dots));
    (start / dots..end.div_ceil(dots).min(units)).map(share)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_unit_counts_the_same_at_any_scale() {
        for (dots, units) in [(48, 128), (46, 64), (64, 64), (96, 32), (1, 7)] {
            let mut shares = vec![0; units as usize];
            for (unit, share) in (0..=dots).flat_map(|dot| covered(dot, dots, units)) {
                shares[unit as usize] += share;
            }
            assert_eq!(shares, vec![dots; units as usize]);
        }
    }
}
