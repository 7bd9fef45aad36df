//! Searching each position of a game, from the last, so that the engine knows what a move led to.

use lautapelit_core::{AnyPosition, Game, Move, Position};
use lautapelit_records::{Item, Record};
use lautapelit_search::{Computer, Request};

use super::white_score::WhiteScore;
use crate::failure::Failure;
use crate::flags::search::{SearchArgs, check_tables};
use crate::progress;

/// Each mark, and the least share of a point that a move must lose to get it.
const MARKS: [(&str, f64); 3] = [("??", 0.25), ("?", 0.15), ("?!", 0.09)];

/// The end of a longer line is guesswork.
const LONGEST_LINE: usize = 10;

pub struct Assessment {
    pub position: AnyPosition,
    pub played: Move,
    /// Of the position after the move.
    pub score: WhiteScore,
    pub mistake: Option<Mistake>,
}

pub struct Mistake {
    pub mark: &'static str,
    /// In points out of 1.
    pub loss: f64,
    pub better: Vec<Move>,
    /// Of the position after the better move.
    pub score: WhiteScore,
}

pub struct Annotator {
    computer: Computer,
    request: Request,
}

impl Annotator {
    pub fn new(args: &SearchArgs) -> Result<Self, Failure> {
        Ok(Self { computer: args.computer()?, request: args.request() })
    }

    /// An assessment for each move of the main line.
    pub fn main_line(&mut self, record: &Record, number: u64) -> Result<Vec<Assessment>, Failure> {
        let (bar, mut assessments) = (progress::bar(format!("game {number} ")), Vec::new());
        bar.set_length(record.main_line().count() as u64);
        self.computer.engine_mut().clear();
        for mut game in stretches(record)?.into_iter().rev() {
            self.computer.engine_mut().check_weights(game.position().variant()).map_err(Failure::input)?;
            let mut score = self.search(&game).0;
            while let Some(played) = game.undo() {
                check_tables(&self.computer)?;
                let assessment;
                (assessment, score) = self.assess(&mut game, played, score);
                assessments.push(assessment);
                bar.inc(1);
            }
        }
        check_tables(&self.computer)?;
        assessments.reverse();
        Ok(assessments)
    }

    /// Given the score after a move, gives its assessment and the score before it.
    fn assess(&mut self, game: &mut Game, played: Move, after: WhiteScore) -> (Assessment, WhiteScore) {
        let position = game.position();
        let mut assessment = Assessment { position, played, score: after, mistake: None };
        if position.nth_move(1).is_none() {
            return (assessment, after.a_ply_earlier());
        }
        let loss = |best: WhiteScore| best.points(position.turn()) - after.points(position.turn());
        let mark =
            |best: WhiteScore| MARKS.iter().find(|(_, least)| loss(best) >= *least).map(|(mark, _)| *mark);
        let (mut best, line) = self.search(game);
        let Some(&choice) = line.first().filter(|&&choice| choice != played && loss(best) > 0.0) else {
            return (assessment, after.a_ply_earlier());
        };
        // The played move was searched a ply deeper, so the other gets the same before it is called better.
        if mark(best).is_some() && game.play(choice).is_ok() {
            let (score, reply) = self.search(game);
            game.undo();
            let better = [choice].into_iter().chain(reply).take(LONGEST_LINE).collect();
            assessment.mistake = mark(score).map(|mark| Mistake { mark, loss: loss(score), better, score });
            best = if loss(score) > 0.0 { score } else { after }.a_ply_earlier();
        }
        (assessment, best)
    }

    fn search(&mut self, game: &Game) -> (WhiteScore, Vec<Move>) {
        match self.computer.analyse(game, self.request.clone(), |_| ()) {
            Ok(lines) => {
                (WhiteScore::of_score(lines[0].score(), game.position().turn()), lines[0].line().to_vec())
            }
            Err(over) => (WhiteScore::of_outcome(over.outcome()), Vec::new()),
        }
    }
}

/// The main line as games. A set-up begins another, and so does a move after a draw that the players did not claim.
fn stretches(record: &Record) -> Result<Vec<Game>, Failure> {
    let mut games: Vec<Game> = Vec::new();
    for step in record.walk().filter(|step| step.depth() == 0) {
        let Item::Move(m) = step.item() else { continue };
        let goes_on = |game: &mut Game| game.position() == step.position() && game.outcome().is_none();
        let mut game = games.pop_if(goes_on).unwrap_or_else(|| Game::new(step.position()));
        game.play(m).map_err(Failure::input)?;
        games.push(game);
    }
    Ok(games)
}
