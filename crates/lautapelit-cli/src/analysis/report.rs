//! Assessments as annotations, and as a list of each player's worst moves.

use lautapelit_core::{Color, Position};
use lautapelit_play::{Language, shortened};
use lautapelit_records::{Annotation, Item, Record};

use super::annotator::{Assessment, Mistake};
use crate::failure::Failure;
use crate::output::counted;
use crate::quoting::printable;

const WORST: usize = 3;

pub fn annotated(record: &Record, assessments: &[Assessment]) -> Result<Record, Failure> {
    let annotation = |assessment: &Assessment| {
        let scored = Annotation::new().comment(assessment.score.to_string());
        let Some(mistake) = &assessment.mistake else { return scored };
        scored
            .mark(mistake.mark)
            .variation(mistake.better.clone())
            .variation_comment(mistake.score.to_string())
    };
    let mut record = record.clone();
    record.annotate(assessments.iter().map(annotation)).map_err(Failure::input)?;
    if record.tag("Annotator").is_none() {
        record.set_tag("Annotator", "lautapelit").map_err(Failure::input)?;
    }
    Ok(record)
}

pub fn summary(record: &Record, game: u64, assessments: &[Assessment]) -> String {
    let steps = || record.walk().filter(|step| step.depth() == 0 && matches!(step.item(), Item::Move(_)));
    let mut text = format!("Game {game}\n");
    for side in Color::ALL {
        let own = steps().zip(assessments).filter(|(_, assessment)| assessment.position.turn() == side);
        let mut mistakes: Vec<_> =
            own.filter_map(|(step, own)| Some((step.move_number(), own, own.mistake.as_ref()?))).collect();
        mistakes.sort_by(|(.., a), (.., b)| b.loss.total_cmp(&a.loss));
        let tag = Language::English.side(side);
        let name = record.tag(tag).filter(|name| !name.is_empty());
        let name = name.map_or(String::new(), |name| format!(", {}", printable(&shortened(name))));
        text += &format!("  {tag}{name}: {}\n", counted(mistakes.len() as u64, "mistake", "mistakes"));
        let dots = if side == record.variant().first() { "." } else { "..." };
        for (number, Assessment { position, played, score, .. }, mistake) in mistakes.iter().take(WORST) {
            let (played, better) = (position.notate(*played), position.notate(mistake.better[0]));
            let Mistake { mark, score: best, .. } = mistake;
            text += &format!("    {number}{dots} {played}{mark} ({score}); better is {better} ({best})\n");
        }
    }
    text
}
