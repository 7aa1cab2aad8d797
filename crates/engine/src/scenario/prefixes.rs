//! The games found so far, as a trie.

use crate::Rules;

/// A prefix that some game has, or `None` for one that no game has.
pub(super) type Prefix = Option<u32>;

pub(super) struct Prefixes {
    nodes: Vec<Node>,
    games: u32,
}

#[derive(Default)]
struct Node {
    /// By column. The root is nobody's child, so 0 means none.
    children: [u32; Rules::MAX_SIDE as usize],
    latest_game: u32,
}

impl Default for Prefixes {
    fn default() -> Self {
        Self { nodes: vec![Node::default()], games: 0 }
    }
}

impl Prefixes {
    pub(super) const EMPTY: Prefix = Some(0);

    pub(super) fn insert(&mut self, moves: &[u8]) {
        self.games += 1;
        let mut at = 0;
        for &column in moves {
            let fresh = self.nodes.len();
            let child = &mut self.nodes[at].children[usize::from(column)];
            if *child == 0 {
                *child = fresh as u32;
            }
            at = *child as usize;
            if at == fresh {
                self.nodes.push(Node::default());
            }
            self.nodes[at].latest_game = self.games;
        }
    }

    pub(super) fn extend(&self, prefix: Prefix, column: u8) -> Prefix {
        Some(self.nodes[prefix? as usize].children[usize::from(column)]).filter(|&node| node != 0)
    }

    /// How many games ago the prefix was last used. Recent games have similar goals, so they lead furthest.
    pub(super) fn age(&self, prefix: Prefix) -> u32 {
        prefix.map_or(u32::MAX, |node| self.games - self.nodes[node as usize].latest_game)
    }
}
