//! A game being played, apart from how it is shown.

use std::sync::Arc;

use lautapelit_core::{AnyPosition, Color, Game, Move, Position, Square, Variant};
use lautapelit_play::{Command, Language, Player, Players, Stage, Turn, touch};
use lautapelit_tables::Tables;

use super::study::Study;
use super::thinking::{self, Seat, Thinking, Thought};
use super::typing;

/// Nothing, or why the player cannot do that.
pub type Reply = Result<(), String>;

/// What the command line says of every game.
#[derive(Clone, Debug)]
pub struct Settings {
    pub language: Language,
    /// The players that it names.
    pub players: [Option<Player>; 2],
    /// Fixes the computer's choices.
    pub seed: Option<u64>,
    pub tables: Option<Arc<Tables>>,
}

#[derive(Debug)]
pub struct Session {
    pub settings: Settings,
    pub language: Language,
    pub players: Players,
    pub study: Study,
    pub flipped: bool,
    pub hint: Option<Thought>,
    /// What the computer has said of its tables in this game. It says each thing once.
    pub remarks: Vec<String>,
    /// What it has said since a person last moved.
    pub remark: Option<String>,
    seats: [Seat; 2],
    game: Game,
    pub turn: Turn,
    /// The earlier ply that is on the board. Looking back changes nothing in the game.
    looking_at: Option<usize>,
}

impl Session {
    /// With the players that are named, or else a person who moves first against the usual opponent.
    pub fn new(mut game: Game, named: [Option<Player>; 2], settings: &Settings) -> Self {
        game.set_play_on(false);
        let usual = Players::against(Player::USUAL_OPPONENT, game.position().turn());
        let players = Players::completing(named).unwrap_or(usual);
        Self {
            settings: settings.clone(),
            language: settings.language,
            players,
            study: Study::default(),
            flipped: players.lone_human() == Some(Color::Black),
            hint: None,
            remarks: Vec::new(),
            remark: None,
            seats: Default::default(),
            turn: Turn::new(game.position()),
            game,
            looking_at: None,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn variant(&self) -> Variant {
        self.game.start().variant()
    }

    pub fn name(&self, side: Color) -> String {
        let own = self.study.names[side as usize].clone().filter(|_| self.players[side] == Player::Human);
        own.unwrap_or_else(|| self.players[side].name(self.language))
    }

    pub fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    pub fn is_looking_back(&self) -> bool {
        self.looking_at.is_some()
    }

    pub fn shown_ply(&self) -> usize {
        self.looking_at.unwrap_or(self.game.moves().len())
    }

    pub fn shown(&self) -> AnyPosition {
        self.game.positions()[self.shown_ply()]
    }

    /// Who is to move, unless the game is over, is solved, or waits while someone looks back.
    pub fn mover(&self) -> Option<Player> {
        (!self.is_over() && !self.is_solved() && !self.is_looking_back())
            .then(|| self.players[self.game.position().turn()])
    }

    /// Refuses unless a person may move now.
    pub fn expect_human(&self) -> Reply {
        match self.mover() {
            Some(Player::Human) => Ok(()),
            Some(_) => Err(self.language.not_your_turn()),
            None if self.is_over() || self.is_solved() => Err(self.language.game_is_over()),
            None => Err(self.language.return_first()),
        }
    }

    pub fn touch(&mut self, square: Square) -> Reply {
        self.expect_human()?;
        self.step(square)
    }

    /// Takes a step for whoever is to move.
    pub fn step(&mut self, square: Square) -> Reply {
        let m = touch(&mut self.turn, square).map_err(|error| self.language.refusal(&error))?;
        m.map_or(Ok(()), |m| self.play(m))
    }

    pub fn type_in(&mut self, text: &str) -> Reply {
        self.expect_human()?;
        typing::type_in(&mut self.turn, text, self.language)?.map_or(Ok(()), |m| self.play(m))
    }

    pub fn play(&mut self, m: Move) -> Reply {
        let (position, solution) = (self.game.position(), self.solution_move());
        let is_human = self.players[position.turn()] == Player::Human;
        if is_human && solution.is_some_and(|right| right != m) {
            self.start_turn();
            return Err(self.language.not_the_solution(position.notate(m)));
        }
        self.game.play(m).map_err(|error| self.language.refusal(&error))?;
        if is_human {
            self.remark = solution.filter(|_| !self.is_solved()).map(|_| self.language.right_move());
        }
        if self.is_endless() {
            let _ = self.game.agree_draw();
        }
        self.start_turn();
        Ok(())
    }

    /// The next move of a problem's solution, in the position shown.
    fn solution_move(&self) -> Option<Move> {
        self.study.problem.as_ref()?.next(&self.game.moves()[..self.shown_ply()])
    }

    pub fn is_solved(&self) -> bool {
        self.study.problem.as_ref().is_some_and(|problem| problem.is_solved_by(self.game.moves()))
    }

    /// Whether two computers have long made no progress in a game that no rule would end, as can happen in Frisian.
    fn is_endless(&self) -> bool {
        const QUIET_PLIES: u32 = 100;
        let (variant, clock) = (self.variant(), self.game.clock());
        let has_no_limit = variant.draws().repetition().is_none() && clock.plies_left(variant).is_none();
        !self.players.any_human() && has_no_limit && clock.quiet_plies() >= QUIET_PLIES
    }

    /// Returns to the game's last position, with no move begun.
    pub fn start_turn(&mut self) {
        (self.turn, self.hint, self.looking_at) = (Turn::new(self.game.position()), None, None);
    }

    pub fn look_at(&mut self, ply: usize) {
        self.start_turn();
        self.looking_at = Some(ply).filter(|&ply| ply < self.game.moves().len());
    }

    /// Refuses unless there is a move to suggest in the position shown.
    pub fn expect_hint(&self) -> Reply {
        match self.mover() {
            Some(Player::Computer(_)) => Err(self.language.not_your_turn()),
            _ if self.shown().outcome().is_some() => Err(self.language.game_is_over()),
            _ => Ok(()),
        }
    }

    /// Starts the search for the computer's move, or else for a hint in the position shown.
    pub fn think(&self) -> Thinking {
        if let Some(m) = self.solution_move() {
            return Thinking::known(m);
        }
        if let Some(Player::Computer(level)) = self.mover() {
            let seat = self.seats[self.game.position().turn() as usize].clone();
            return Thinking::choice(
                seat,
                level,
                self.game.clone(),
                self.settings.seed,
                self.settings.tables.clone(),
            );
        }
        let mut game = self.game.clone();
        game.reopen();
        (self.shown_ply()..game.moves().len()).for_each(|_| _ = game.undo());
        game.set_play_on(true);
        Thinking::hint(game, self.settings.tables.clone())
    }

    /// Carries out a command that means the same however the game is shown, and ignores the others.
    pub fn execute(&mut self, command: Command) -> Reply {
        match command {
            Command::Undo => self.undo()?,
            Command::Redo => self.redo()?,
            Command::Resign | Command::Draw => self.end_by(command)?,
            Command::Flip => self.flipped ^= true,
            Command::Back => self.look_at(self.shown_ply().saturating_sub(1)),
            Command::Next => self.look_at(self.shown_ply() + 1),
            Command::First => self.look_at(0),
            Command::Last => self.start_turn(),
            _ => {}
        }
        Ok(())
    }

    /// Whether undo and redo stop at a ply: against the computer, they skip its turns.
    fn rests_at(&self, ply: usize) -> bool {
        self.players.lone_human().is_none_or(|human| self.game.positions()[ply].turn() == human)
    }

    /// Takes back the least that there is: a move begun, a resignation, a person's last move. While
    /// looking back, it takes the game back to there.
    fn undo(&mut self) -> Reply {
        let played = self.game.moves().len();
        let begun = self.mover() == Some(Player::Human) && self.turn.steps().len() > 1;
        let keep = match self.looking_at {
            Some(ply) => ply,
            None if begun || Stage::of(&self.turn) == Stage::Remove && self.expect_human().is_ok() => played,
            None if self.game.reopen().is_some() => played,
            None => {
                (0..played).rfind(|&ply| self.rests_at(ply)).ok_or_else(|| self.language.nothing_to_undo())?
            }
        };
        (keep..played).for_each(|_| _ = self.game.undo());
        self.start_turn();
        Ok(())
    }

    fn redo(&mut self) -> Reply {
        self.game.redo().ok_or_else(|| self.language.nothing_to_redo())?;
        if !self.rests_at(self.game.moves().len()) {
            self.game.redo();
        }
        self.start_turn();
        Ok(())
    }

    /// The side that resigns or offers a draw.
    pub fn acting_side(&self) -> Result<Color, String> {
        match self.players.lone_human() {
            _ if self.is_over() => Err(self.language.game_is_over()),
            _ if !self.players.any_human() => Err(self.language.not_your_turn()),
            lone => Ok(lone.unwrap_or(self.game.position().turn())),
        }
    }

    /// Resigns, or offers a draw. Between two people, asking is agreeing.
    fn end_by(&mut self, command: Command) -> Reply {
        let (side, tables) = (self.acting_side()?, self.settings.tables.clone());
        let ended = match self.players[!side] {
            _ if command == Command::Resign => self.game.resign(side),
            Player::Computer(level) if !thinking::accepts_draw(level, &self.game, !side, tables) => {
                return Err(self.language.draw_declined());
            }
            _ => self.game.agree_draw(),
        };
        self.start_turn();
        ended.map(drop).map_err(|_| self.language.game_is_over())
    }
}
