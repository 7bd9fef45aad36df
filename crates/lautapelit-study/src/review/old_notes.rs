//! The annotations of release 0.1.0, which gave each move a bare score and each mistake one scored variation.
//!
//! Its marks cannot be told from a person's, so they stay.

use lautapelit_records::{Edit, Item, Record};

use super::notes::{bare_variation, main_moves, own_notes};
use super::value::Value;

pub(super) const ANNOTATOR: &str = "lautapelit";
const LONGEST_LINE: usize = 10;

/// The edits that take them away. Each analysis scored every move, so there were as many as the fewest scores on a move.
pub(super) fn edits(record: &Record) -> Vec<Edit> {
    let steps: Vec<_> = record.walk().collect();
    let scores = |at| {
        let is_score = |&note: &usize| matches!(steps[note].item(), Item::Comment(text) if is_score(text));
        own_notes(&steps, at).rev().filter(is_score)
    };
    let is_ours = record.tag("Annotator") == Some(ANNOTATOR);
    let analyses = main_moves(&steps).map(|at| scores(at).count()).min().filter(|_| is_ours).unwrap_or(0);
    let mut edits = vec![Edit::Keep; steps.len()];
    for at in main_moves(&steps) {
        scores(at).take(analyses).for_each(|score| edits[score] = Edit::Remove);
        let (notes, mut next) = (own_notes(&steps, at), own_notes(&steps, at).end);
        let is_marked = steps[notes].iter().any(|step| !matches!(step.item(), Item::Comment(_)));
        for _ in (0..analyses).filter(|_| is_marked) {
            let line = bare_variation(&steps[next..])
                .filter(|(moves, text)| moves.len() <= LONGEST_LINE && is_score(text));
            let Some((moves, _)) = line else { break };
            edits[next] = Edit::Remove;
            next += moves.len() + 3;
        }
    }
    edits
}

fn is_score(text: &str) -> bool {
    match ["White wins", "Black wins"].iter().find_map(|wins| text.strip_prefix(wins)) {
        Some(rest) => {
            rest.is_empty() || rest.strip_prefix(" in ").is_some_and(|plies| plies.parse::<u32>().is_ok())
        }
        None => matches!(Value::parse(text), Some(Value::Estimate(_))),
    }
}
