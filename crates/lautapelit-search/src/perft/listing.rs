//! Pairing the moves that another generator lists with ours.

use lautapelit_core::{AnyPosition, Move, Position, Square};

/// One of our moves, and what the other generator says of it.
pub(super) struct Row {
    pub(super) m: Move,
    pub(super) ours: u128,
    /// The sum of its lines.
    pub(super) theirs: u128,
    pub(super) lines: u64,
}

/// Gives each line to the move that it means. Returns our moves, and the texts that found none.
pub(super) fn pair(
    position: AnyPosition,
    ours: &[(Move, u128)],
    theirs: Vec<(String, u128)>,
    unmerged: bool,
) -> (Vec<Row>, Vec<String>) {
    let mut rows: Vec<_> = ours.iter().map(|&(m, ours)| Row { m, ours, theirs: 0, lines: 0 }).collect();
    let mut lines: Vec<_> =
        theirs.into_iter().map(|(text, nodes)| (meanings(position, &text), text, nodes)).collect();
    // A text with one meaning must not lose its move to a text with several.
    lines.sort_by_key(|(meanings, ..)| meanings.len());
    let most_lines = |m| if unmerged { position.count_orders(m) } else { 1 };
    let mut extra = Vec::new();
    for (meanings, text, nodes) in lines {
        let open = rows.iter_mut().filter(|row| meanings.contains(&row.m) && row.lines < most_lines(row.m));
        // Only its count can tell which of several moves a line means.
        let misfit = |row: &&mut Row| {
            let one_order = row.ours / u128::from(most_lines(row.m));
            (nodes != row.ours && nodes != one_order, row.lines > 0 && row.theirs >= row.ours, row.lines)
        };
        match open.min_by_key(misfit) {
            Some(row) => (row.theirs, row.lines) = (row.theirs.saturating_add(nodes), row.lines + 1),
            None => extra.push(text),
        }
    }
    (rows, extra)
}

/// The move that a text is, and in draughts each that has the text's first two squares for its start and end,
/// and any others for its victims.
fn meanings(position: AnyPosition, text: &str) -> Vec<Move> {
    let (variant, exact) = (position.variant(), position.parse_move(text).ok());
    let squares: Option<Vec<Square>> =
        text.split(['-', 'x', 'X', ':']).map(|name| variant.parse_square(name).ok()).collect();
    let fits = |m: Move| match squares.as_deref() {
        Some([from, to, victims @ ..]) if variant.draughts().is_some() => {
            let captures = m.captures();
            let all_named =
                victims.len() == captures.len() && captures.iter().all(|square| victims.contains(&square));
            (m.from(), m.to()) == (Some(*from), *to) && (victims.is_empty() || all_named)
        }
        _ => false,
    };
    position.legal_moves().filter(|&m| Some(m) == exact || fits(m)).collect()
}
