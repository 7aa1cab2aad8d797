//! Learns to play an unseen Connect Three or Four program and checks it against the rules.
