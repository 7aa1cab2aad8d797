//! The shape of a token on the bitmap display, where a point is an address and the length of a row is not known.

use super::surface::Point;

/// The bytes in the longest row that a display can have.
pub(super) const LONGEST_ROW: i64 = 4096;

/// A token's pixels, by rows and columns from one of them.
pub(super) struct Shape {
    /// The bytes in a row of the display.
    row: i64,
    pub(super) pixels: Vec<Point>,
}

impl Shape {
    /// A row is a power of two bytes long: the most that keeps the token narrower than `pitch`.
    pub(super) fn of(offsets: &[Point], pitch: i64) -> Option<Self> {
        let unfolded = |row: i64| {
            let pixel = |at: &Point| Point {
                y: (at.x + row / 2).div_euclid(row),
                x: ((at.x + row / 2).rem_euclid(row) - row / 2) / 4,
            };
            let pixels: Vec<Point> = offsets.iter().map(pixel).collect();
            pixels.iter().all(|at| 4 * at.x.abs() < pitch).then_some(Self { row, pixels })
        };
        let rows = std::iter::successors(Some(LONGEST_ROW), |row| Some(row / 2));
        rows.take_while(|&row| row > 2 * pitch).find_map(unfolded)
    }

    pub(super) fn offset(&self, pixel: Point) -> Point {
        Point::across(pixel.y * self.row + 4 * pixel.x)
    }

    /// The middle row and column of the box round it. They meet any other token that is drawn in the same place.
    pub(super) fn cross_hairs(&self) -> Vec<Point> {
        let [rows, columns] = spans(&self.pixels);
        let [y, x] = [&rows, &columns].map(|span| span.start().midpoint(*span.end()));
        let pixels = rows.map(|y| Point { y, x }).chain(columns.map(|x| Point { y, x }));
        pixels.map(|pixel| self.offset(pixel)).collect()
    }
}

pub(super) fn box_round(shape: &[Point]) -> impl Iterator<Item = Point> + use<> {
    let [rows, columns] = spans(shape);
    rows.flat_map(move |y| columns.clone().map(move |x| Point { y, x }))
}

/// The rows and the columns that some points cover.
fn spans(points: &[Point]) -> [std::ops::RangeInclusive<i64>; 2] {
    [|at: &Point| at.y, |at: &Point| at.x].map(|of| {
        points.iter().map(of).min().unwrap_or(0)..=points.iter().map(of).max().unwrap_or(0)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cross_hairs_of_a_cross_meet_a_ring_in_its_place() {
        let at = |y: i64, x: i64| Point::across(512 * y + 4 * x);
        let cross = Vec::from_iter((0..5).flat_map(|y| [at(y, y), at(y, 4 - y)]));
        let hairs = Shape::of(&cross, 32).unwrap().cross_hairs();
        assert!([at(0, 2), at(2, 0), at(2, 4), at(4, 2)].iter().all(|ring| hairs.contains(ring)));
        assert_eq!(hairs.len(), 10);
    }
}
