//! The Hub protocol, version 2: commands in, answers out, and a search on a thread of its own.

mod output;
mod searching;
mod settings;

use std::error::Error;

use lautapelit_core::{AnyPosition, Game, Position};
use lautapelit_records::hub::{Limits, Line};
use lautapelit_search::{Computer, Engine, Level};

use self::output::{complain, say};
use self::searching::Searching;
use self::settings::Settings;
use crate::failure::Failure;
use crate::input;

/// Room for a game of a hundred thousand moves.
const LONGEST_LINE: usize = 1 << 20;

/// What is refused gets an `error`, and the engine goes on.
type Refusable<T = ()> = Result<T, Box<dyn Error>>;

#[derive(Default)]
struct Hub {
    settings: Settings,
    /// There is none after a `pos` that was refused, since a move for an earlier position would mislead.
    game: Option<Game>,
    limits: Limits,
    /// A search has it while it runs.
    computer: Option<Computer>,
    searching: Option<Searching>,
}

/// Obeys standard input until it ends or says `quit`.
pub fn serve<'a>(parameters: impl Iterator<Item = (&'a str, &'a str)>) -> Result<(), Failure> {
    let mut hub = Hub::default();
    hub.set_up_start();
    for (name, value) in parameters {
        hub.set(name, value).unwrap_or_else(complain);
    }
    let unreadable = |error| Failure::input(format_args!("cannot read the input: {error}"));
    while let Some(text) = input::read_line(2 * LONGEST_LINE).map_err(unreadable)? {
        let line = match text.len() {
            ..=LONGEST_LINE => Line::parse(&text).map_err(Into::into),
            _ => Err("the line is over 1 MiB long".into()),
        };
        // A line that is refused still has its command, which may call for an answer.
        match text.split_whitespace().next().unwrap_or_default() {
            "quit" => break,
            command => hub.obey(command, line).unwrap_or_else(complain),
        }
    }
    hub.stop();
    Ok(())
}

impl Hub {
    fn obey(&mut self, command: &str, line: Refusable<Line<'_>>) -> Refusable {
        match command {
            "hub" => {
                say(format_args!("id name=lautapelit version={}", env!("CARGO_PKG_VERSION")));
                self.settings.declare();
                say("wait");
            }
            "init" => say("ready"),
            "ping" => say("pong"),
            "set-param" => {
                let line = line?;
                let (name, value) =
                    line.get("name").zip(line.get("value")).ok_or("set-param needs a name and a value")?;
                self.set(name, value)?;
            }
            "new-game" => {
                self.stop();
                self.computer.iter_mut().for_each(|computer| computer.engine_mut().clear());
            }
            "pos" => {
                (self.game, self.limits) = (None, Limits::default());
                self.game = Some(self.settings.notation.parse_game(&line?)?);
            }
            "level" => {
                // Even after a line that is refused, the client waits for a move.
                self.limits.infinite = false;
                self.limits.add(&line?)?;
            }
            "go" => self.go(line.is_ok_and(|line| line.get("ponder").is_some())),
            "stop" => self.stop(),
            "ponder-hit" => self.searching.iter().for_each(Searching::hit),
            _ => {}
        }
        Ok(())
    }

    fn set(&mut self, name: &str, value: &str) -> Refusable {
        if !Settings::has(name) {
            return Ok(());
        }
        let before = self.settings.notation.variant();
        self.stop();
        self.settings.set(name, value, self.computer.get_or_insert_with(new_computer).engine_mut())?;
        if self.settings.notation.variant() != before {
            self.set_up_start();
        }
        Ok(())
    }

    fn set_up_start(&mut self) {
        self.game = Some(Game::new(AnyPosition::new(self.settings.notation.variant())));
    }

    /// Clients wait for ever, so every `go` gets its `done`, even if there is no move.
    fn go(&mut self, ponders: bool) {
        self.stop();
        let limits = std::mem::take(&mut self.limits);
        let Some(game) = self.game.clone() else {
            complain("there is no position, since the last was refused");
            return say("done");
        };
        let mut computer = self.computer.take().unwrap_or_else(new_computer);
        computer.set_endgames(Some(self.settings.endgames()));
        computer.engine_mut().check_weights(game.position().variant()).unwrap_or_else(complain);
        self.searching = Some(Searching::start(computer, game, limits, self.settings.notation, ponders));
    }

    /// Ends any search, which sends its `done`.
    fn stop(&mut self) {
        if let Some(searching) = self.searching.take() {
            self.computer = Some(searching.stop());
        }
    }
}

fn new_computer() -> Computer {
    Computer::with_engine(Level::Master, Engine::new())
}
