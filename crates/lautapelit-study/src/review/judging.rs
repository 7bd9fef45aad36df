//! Going through a game from its end, so that what later positions prove is carried back to the move that caused it.
//!
//! Where a search disagrees with what was carried back, the position gets a second look, and so does the next one: the
//! opponent may have missed something too. Only then is a move marked.

use lautapelit_core::{Color, Game, Move, Position, Verdict};
use lautapelit_search::GameValue;

use super::reviewer::{Found, Result, Reviewer};
use super::value::{Line, Outlook, Value};
use super::{Mark, Mistake, ReviewedMove};

/// A difference in points that calls for a second look.
const DOUBT: f64 = 0.8 * Mark::Inaccuracy.least_loss();

/// What is known of one position of the game.
#[derive(Clone)]
struct Known {
    first: Found,
    second: Option<Found>,
    /// With what the later positions have proved.
    outlook: Outlook,
}

/// What a move turns out to be, and the position before it.
type Judged = (Option<Mistake>, Outlook);

struct Judge<'a> {
    reviewer: &'a mut Reviewer,
    /// At the position that is being judged. Its later moves can be redone.
    game: Game,
    /// From the game's last position back.
    known: Vec<Known>,
}

/// Fills in the values and the mistakes of a game's moves. It calls `advance` once for each.
pub(super) fn judge(
    reviewer: &mut Reviewer,
    game: Game,
    moves: &mut [ReviewedMove],
    advance: &mut dyn FnMut(),
) -> Result<()> {
    let mut judge = Judge { reviewer, game, known: Vec::new() };
    judge.meet()?;
    // Counts the plies from the end.
    let mut back = 0;
    loop {
        if back == 0 {
            judge.settle_the_end();
        } else {
            let reviewed = &mut moves[moves.len() - back];
            let Some((mistake, outlook)) = judge.judge(back, reviewed.played)? else {
                judge.game.redo();
                back -= 1;
                judge.look_again(back)?;
                continue;
            };
            (reviewed.value, reviewed.mistake) = (judge.known[back - 1].outlook.value, mistake);
            judge.known[back].outlook = outlook;
        }
        if judge.game.undo().is_none() {
            return Ok(());
        }
        back += 1;
        if back == judge.known.len() {
            judge.meet()?;
            advance();
        }
    }
}

impl Judge<'_> {
    fn meet(&mut self) -> Result<()> {
        let first = self.reviewer.first_look(&self.game, 1)?;
        self.known.push(Known { outlook: first.best.clone(), first, second: None });
        Ok(())
    }

    fn look_again(&mut self, back: usize) -> Result<Found> {
        let known = &mut self.known[back];
        let second = known
            .second
            .take()
            .map_or_else(|| self.reviewer.second_look(&self.game, known.first.nodes), Ok)?;
        Ok(known.second.insert(second).clone())
    }

    fn settle_the_end(&mut self) {
        let settled = self.reviewer.table_values(&self.game).and_then(|values| values[0].1.settled());
        let end = &mut self.known[0];
        end.outlook = end.second.as_ref().unwrap_or(&end.first).best.clone();
        end.outlook.value =
            settled.map_or(end.outlook.value, |value| Value::of_table(value, self.game.position().turn()));
    }

    /// It is `None` if the next position needs a second look first.
    fn judge(&mut self, back: usize, played: Move) -> Result<Option<Judged>> {
        let side = self.game.position().turn();
        let played = Line::through(played, &self.known[back - 1].outlook);
        if let Some(values) = self.reviewer.table_values(&self.game) {
            return self.judge_by_tables(&values, played).map(Some);
        }
        let is_in_doubt =
            |judge: &Self, found: &Found| judge.loss(&found.lines[0], &played, side).abs() >= DOUBT;
        let mut found = self.known[back].first.clone();
        if self.known[back].second.is_some() || is_in_doubt(self, &found) {
            found = self.look_again(back)?;
            if is_in_doubt(self, &found) && self.known[back - 1].second.is_none() {
                return Ok(None);
            }
        }
        let other = found.lines.into_iter().find(|line| line.moves[0] != played.moves[0]);
        let Some(other) = other.filter(|other| other.value.rank(side) > played.value.rank(side)) else {
            return Ok(Some((None, played.into())));
        };
        let is_marked = Mark::of_loss(self.loss(&other, &played, side)).is_some();
        let Some(answer) = self.known[back - 1].second.clone().filter(|_| is_marked) else {
            return Ok(Some((None, other.into())));
        };
        self.verify(back, other, played, &answer.best).map(Some)
    }

    /// The played move has been searched from the position after it, so the other gets the same before it is called better.
    fn verify(&mut self, back: usize, other: Line, played: Line, answer: &Outlook) -> Result<Judged> {
        let (position, side) = (self.game.position(), self.game.position().turn());
        let mut better =
            self.reviewer.second_look_after(&self.game, other.moves[0], self.known[back].first.nodes)?;
        better.value = std::cmp::min_by_key(better.value, other.value, |value| value.rank(side));
        // What only the game's later course shows could lie hidden behind the other move too.
        let searched = Line::through(played.moves[0], answer);
        let worst = Mark::of_loss(self.loss(&better, &searched, side)).max(Some(Mark::Mistake));
        let mistake = Mark::of_loss(self.loss(&better, &played, side)).min(worst).map(|mark| Mistake {
            mark,
            better: better.clone().shown(&position),
            refutation: played.clone().shown(&position),
        });
        Ok((mistake, std::cmp::max_by_key(better, played, |line| line.value.rank(side)).into()))
    }

    /// A move is a blunder if it surely changes the value, and nothing otherwise.
    fn judge_by_tables(&mut self, values: &[(Move, GameValue)], played: Line) -> Result<Judged> {
        let (position, (best, value)) = (self.game.position(), values[0]);
        let mut better = self.reviewer.second_look_after(&self.game, best, 0)?;
        better.value =
            value.settled().map_or(better.value, |value| Value::of_table(value, position.turn()).earlier(-1));
        let own = values.iter().find(|(m, _)| *m == played.moves[0]).map_or(value, |&(_, own)| own);
        let mistake = (bounds(own)[1] < bounds(value)[0]).then(|| Mistake {
            mark: Mark::Blunder,
            better: better.clone().shown(&position),
            refutation: played.shown(&position),
        });
        Ok((mistake, better.into()))
    }

    fn loss(&self, better: &Line, played: &Line, side: Color) -> f64 {
        self.reviewer.points(better.value, side) - self.reviewer.points(played.value, side)
    }
}

/// The worst and the best that a value can turn out to be: -1 for a loss, 0 for a draw and 1 for a win.
pub(super) fn bounds(value: GameValue) -> [i8; 2] {
    match value {
        GameValue::Settled(value) => [value.verdict() as i8; 2],
        GameValue::WinOrDraw => [Verdict::Draw as i8, Verdict::Win as i8],
        GameValue::LossOrDraw => [Verdict::Loss as i8, Verdict::Draw as i8],
    }
}
