//! Works out how many columns and rows a drawing has.
//!
//! In a picture, a change of colour along a row mostly has the same change right below it. That holds only when the
//! words are cut into rows at the true width.

/// The fewest and the most units along a side.
const SIDES: std::ops::RangeInclusive<usize> = 16..=1024;
/// The last hundredth of the pixels may be something else, such as a sprite that is kept behind the picture.
const STRAYS: usize = 100;

/// The number of words up to the last pixel, strays aside.
fn extent(words: &[u32]) -> usize {
    let drawn = || words.iter().enumerate().rev().filter(|&(_, &word)| word != 0);
    drawn().nth(drawn().count() / STRAYS).map_or(1, |(at, _)| at + 1)
}

pub(crate) fn columns(words: &[u32]) -> usize {
    let extent = extent(words);
    let edges: Vec<usize> =
        (1..extent.min(words.len())).filter(|&at| words[at - 1] != words[at]).collect();
    let is_same_edge =
        |at: usize, other: usize| words.get(other - 1..=other) == Some(&words[at - 1..=at]);
    let upright = |width: usize| edges.iter().filter(|&&at| is_same_edge(at, at + width)).count();
    let continued = |width: usize| {
        let weight = |&at: &usize| match at + width {
            below if is_same_edge(at, below) => 2,
            below => usize::from(is_same_edge(at, below - 1) || is_same_edge(at, below + 1)),
        };
        edges.iter().map(weight).sum::<usize>()
    };
    let may_be = |width: usize| {
        SIDES.contains(&width) && width.is_power_of_two() && extent <= 2 * width * width
    };
    // Skipping every other row can line specks up on a slant, but it loses upright edges.
    let is_doubled = |width: usize| may_be(width / 2) && upright(width / 2) > upright(width);
    let widths = SIDES.filter(|&width| may_be(width) && !is_doubled(width));
    // A board repeats itself some rows down, so a multiple of the true width fits too, and makes a thin strip of it.
    let fit = |width: usize| continued(width) * if extent * 8 > width * width { 2 } else { 1 };
    // With nothing to choose between them, the smallest square that holds the drawing wins.
    let rank = |&width: &usize| (fit(width), extent <= width * width, std::cmp::Reverse(width));
    widths.max_by_key(rank).unwrap_or(*SIDES.end())
}

pub(crate) fn rows(words: &[u32], columns: usize) -> usize {
    let drawn = extent(words).div_ceil(columns);
    let square = columns * columns;
    if drawn > columns {
        // A second copy of the picture is a buffer that is not meant to be seen.
        let same = words.iter().zip(words.iter().skip(square)).filter(|(a, b)| **a != 0 && a == b);
        let is_copy = same.count() * 2 > square;
        return if is_copy { columns } else { drawn.next_power_of_two().min(*SIDES.end()) };
    }
    // A drawing that stops well short of the bottom says nothing about the height.
    let flat = drawn.next_power_of_two();
    let reaches_bottom = drawn * 8 > flat * 7 && flat * 4 >= columns;
    if reaches_bottom || columns >= 512 { flat.max(columns / 2) } else { columns }
}
