//! Searching each position of a game, from the last, so that the engine knows what a move led to.

use std::sync::Arc;

use lautapelit_core::{AnyPosition, Game, Move, Position};
use lautapelit_records::{Item, Record};
use lautapelit_search::Engine;
use lautapelit_tables::Prober;

use super::worth::Worth;
use crate::failure::Failure;
use crate::progress::Progress;
use crate::thinker::{self, ThinkArgs};

/// Each mark, and the least share of a point that a move must lose to get it.
const MARKS: [(&str, f64); 3] = [("??", 0.25), ("?", 0.15), ("?!", 0.09)];

/// The end of a longer line is guesswork.
const LONGEST_LINE: usize = 10;

pub struct Verdict {
    pub position: AnyPosition,
    pub played: Move,
    /// Of the position after the move.
    pub worth: Worth,
    pub mistake: Option<Mistake>,
}

pub struct Mistake {
    pub mark: &'static str,
    /// In points out of 1.
    pub loss: f64,
    pub better: Vec<Move>,
    /// Of the position after the better move.
    pub worth: Worth,
}

pub struct Judge<'a> {
    args: &'a ThinkArgs,
    engine: Engine,
    prober: Option<Arc<Prober>>,
}

impl<'a> Judge<'a> {
    pub fn new(args: &'a ThinkArgs) -> Result<Self, Failure> {
        Ok(Self { args, engine: args.engine()?, prober: None })
    }

    /// A verdict for each move of the main line.
    pub fn main_line(&mut self, record: &Record, number: u64) -> Result<Vec<Verdict>, Failure> {
        let (total, mut verdicts) = (record.main_line().count() as u64, Vec::new());
        let progress = Progress::named(format!("game {number} "));
        self.engine.clear();
        for mut game in stretches(record)?.into_iter().rev() {
            self.meet_ending(&game)?;
            let mut worth = self.search(&game).0;
            while let Some(played) = game.undo() {
                if played.is_capture() || played.crowns() || played.from().is_none() {
                    self.meet_ending(&game)?;
                }
                let verdict;
                (verdict, worth) = self.judge(&mut game, played, worth);
                verdicts.push(verdict);
                progress.set(verdicts.len() as u64, total);
            }
        }
        thinker::check(self.prober.as_ref())?;
        verdicts.reverse();
        Ok(verdicts)
    }

    /// Takes up the tables anew, since the game's material may be a small ending that is not built yet.
    fn meet_ending(&mut self, game: &Game) -> Result<(), Failure> {
        thinker::check(self.prober.as_ref())?;
        self.prober = self.args.prober(&game.position())?;
        Ok(())
    }

    /// Given the worth after a move, gives its verdict and the worth before it.
    fn judge(&mut self, game: &mut Game, played: Move, after: Worth) -> (Verdict, Worth) {
        let position = game.position();
        let mut verdict = Verdict { position, played, worth: after, mistake: None };
        if position.nth_move(1).is_none() {
            return (verdict, after.a_ply_earlier());
        }
        let loss = |best: Worth| best.points(position.turn()) - after.points(position.turn());
        let mark = |best: Worth| MARKS.iter().find(|(_, least)| loss(best) >= *least).map(|(mark, _)| *mark);
        let (mut best, line) = self.search(game);
        let Some(&choice) = line.first().filter(|&&choice| choice != played && loss(best) > 0.0) else {
            return (verdict, after.a_ply_earlier());
        };
        // The played move was searched a ply deeper, so the other gets the same before it is called better.
        if mark(best).is_some() && game.play(choice).is_ok() {
            let (worth, reply) = self.search(game);
            game.undo();
            let better = [choice].into_iter().chain(reply).take(LONGEST_LINE).collect();
            verdict.mistake = mark(worth).map(|mark| Mistake { mark, loss: loss(worth), better, worth });
            best = if loss(worth) > 0.0 { worth } else { after }.a_ply_earlier();
        }
        (verdict, best)
    }

    fn search(&mut self, game: &Game) -> (Worth, Vec<Move>) {
        match self.engine.run(game, &self.args.request(self.prober.as_ref())) {
            Ok(lines) => {
                (Worth::of_score(lines[0].score(), game.position().turn()), lines[0].line().to_vec())
            }
            Err(over) => (Worth::of_outcome(over.outcome()), Vec::new()),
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
