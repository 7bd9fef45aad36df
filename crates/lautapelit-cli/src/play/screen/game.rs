//! The state of the game's screen, and the commands that change it.

use std::ops::ControlFlow::{self, Break, Continue};
use std::time::Instant;

use lautapelit_core::Square;
use lautapelit_play::{Command, Player, Reply, Session};

use super::hotspots::Hotspots;
use super::pacing::Pacing;
use super::page::Page;
use crate::picture::Theme;
use crate::play::thinking::Opponent;
use crate::play::{SaveFile, status};

/// The chosen piece, while the mouse button is down on it.
#[derive(Clone, Copy, Debug)]
pub struct Drag {
    pub square: Square,
    /// It was chosen before, so letting go in place puts it down.
    pub again: bool,
}

pub struct GameScreen {
    pub session: Session,
    pub opponent: Opponent,
    pub file: Option<SaveFile>,
    pub theme: Theme,
    /// Hidden until an arrow or Tab is pressed.
    pub cursor: Option<Square>,
    pub typed: String,
    /// Why the last thing asked for was refused.
    pub refusal: Option<String>,
    /// Why the game is not in its file.
    pub save_fault: Option<String>,
    /// A command that waits for a yes, and the question.
    pub asking: Option<(Command, String)>,
    pub pacing: Pacing,
    pub page: Option<Page>,
    pub hotspots: Hotspots,
    pub drag: Option<Drag>,
}

impl GameScreen {
    pub fn new(session: Session, opponent: Opponent, file: Option<SaveFile>, theme: Theme) -> Self {
        Self {
            session,
            opponent,
            file,
            theme,
            cursor: None,
            typed: String::new(),
            refusal: None,
            save_fault: None,
            asking: None,
            pacing: Pacing::Idle,
            page: None,
            hotspots: Hotspots::default(),
            drag: None,
        }
    }

    pub fn turn_to(&mut self, next: Session) {
        self.file.iter_mut().for_each(|file| file.turn(&self.session, &next));
        *self = Self::new(next, self.opponent.fresh(), self.file.take(), self.theme);
    }

    /// Changes the session. If that changes what is on the board, any search is out of date.
    pub fn act(&mut self, action: impl FnOnce(&mut Session) -> Reply) {
        let state = |session: &Session| (session.shown_node(), session.mover());
        let before = state(&self.session);
        self.refusal = action(&mut self.session).err();
        if state(&self.session) != before {
            self.pacing = Pacing::Idle;
        }
    }

    /// Asks first if the command would end or lose a game.
    pub fn request(&mut self, command: Command) -> ControlFlow<Command> {
        let (session, language) = (&self.session, self.session.language);
        let saved = self.file.is_some() && self.save_fault.is_none();
        let at_stake = !saved && !session.is_over() && session.problem().is_none() && session.is_changed();
        let question = match (command, session.acting_side()) {
            (Command::Resign, Ok(side)) => language.confirm_resign(language.side(side)),
            (Command::Draw, Ok(side)) if session.players[!side] == Player::Human => {
                language.confirm_draw(language.side(!side))
            }
            (Command::Draw, Ok(_)) => language.confirm_offer(),
            _ if at_stake && self.leaves(command) => language.confirm_leave(),
            _ => return self.execute(command),
        };
        self.asking = Some((command, question));
        Continue(())
    }

    /// Whether a command ends this screen, whose result it then is.
    fn leaves(&self, command: Command) -> bool {
        matches!(command, Command::Quit | Command::New)
            || command.needs_list() && status::place(&self.session).is_some()
    }

    fn execute(&mut self, command: Command) -> ControlFlow<Command> {
        match command {
            _ if self.leaves(command) => return Break(command),
            _ if command.needs_list() => self.refusal = Some(self.session.language.no_list()),
            Command::Help | Command::Rules | Command::Moves | Command::Notes => {
                self.page = Some(Page { topic: command, scroll: 0 })
            }
            Command::Hint => match self.session.expect_hint() {
                Ok(()) => self.pacing = Pacing::think(&self.session, &self.opponent, Instant::now()),
                Err(refusal) => self.refusal = Some(refusal),
            },
            Command::Draw => {
                let opponent = self.opponent.fresh();
                self.act(|session| opponent.execute(session, command));
            }
            _ => self.act(|session| session.execute(command)),
        }
        Continue(())
    }

    pub fn answer(&mut self, yes: bool) -> ControlFlow<Command> {
        self.asking.take().filter(|_| yes).map_or(Continue(()), |(command, _)| self.execute(command))
    }
}
