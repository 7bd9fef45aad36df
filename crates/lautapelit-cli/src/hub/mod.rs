//! The Hub protocol, version 2: commands in, answers out, and a search on a thread of its own.

mod level;
mod notation;
mod searching;
mod settings;
mod wire;

use lautapelit_core::{AnyPosition, Game};
use lautapelit_search::{Engine, Request};

use self::searching::Searching;
use self::settings::Settings;
use self::wire::{Line, complain, say};
use crate::failure::Failure;
use crate::input;

/// Room for a game of a hundred thousand moves.
const LONGEST_LINE: usize = 1 << 20;

struct Hub {
    settings: Settings,
    /// There is none after a `pos` that was refused, since a move for an earlier position would mislead.
    game: Option<Game>,
    level: Request,
    /// A search has it while it runs.
    engine: Option<Engine>,
    searching: Option<Searching>,
}

/// Obeys standard input until it ends or says `quit`.
pub fn serve<'a>(parameters: impl Iterator<Item = (&'a str, &'a str)>) -> Result<(), Failure> {
    let settings = Settings::default();
    let game = Some(Game::new(AnyPosition::new(settings.notation.variant)));
    let mut hub = Hub { settings, game, level: level::usual(), engine: None, searching: None };
    for (name, value) in parameters {
        hub.set(name, value).unwrap_or_else(complain);
    }
    let unreadable = |error| Failure::input(format_args!("cannot read the input: {error}"));
    while let Some(text) = input::read_line(2 * LONGEST_LINE).map_err(unreadable)? {
        let command = text.split_whitespace().next().unwrap_or_default();
        let line = if text.len() > LONGEST_LINE {
            Err("the line is over 1 MiB long".into())
        } else {
            Line::parse(&text)
        };
        if command == "quit" {
            break;
        }
        hub.obey(command, line).unwrap_or_else(complain);
    }
    hub.stop();
    Ok(())
}

impl Hub {
    fn obey(&mut self, command: &str, line: Result<Line<'_>, String>) -> Result<(), String> {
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
                self.engine.iter_mut().for_each(Engine::clear);
            }
            "pos" => {
                self.game = None;
                let line = line?;
                self.game = Some(
                    self.settings.notation.game(line.get("pos"), line.get("moves").unwrap_or_default())?,
                );
            }
            "level" => self.level = level::parse(&line?)?,
            "go" => self.go(line.is_ok_and(|line| line.get("ponder").is_some())),
            "stop" => self.stop(),
            "ponder-hit" => self.searching.iter().for_each(Searching::hit),
            _ => {}
        }
        Ok(())
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        if !Settings::has(name) {
            return Ok(());
        }
        let before = self.settings.notation.variant;
        self.stop();
        self.settings.set(name, value, self.engine.get_or_insert_default())?;
        if self.settings.notation.variant != before {
            self.game = Some(Game::new(AnyPosition::new(self.settings.notation.variant)));
        }
        Ok(())
    }

    /// Clients wait for ever, so every `go` gets its `done`, even if there is no move.
    fn go(&mut self, ponders: bool) {
        self.stop();
        let Some(game) = self.game.clone() else {
            complain("there is no position, since the last was refused".into());
            return say("done");
        };
        let engine = self.engine.take().unwrap_or_default();
        self.searching =
            Some(Searching::start(engine, game, self.level.clone(), self.settings.clone(), ponders));
    }

    /// Ends any search, which sends its `done`.
    fn stop(&mut self) {
        if let Some(searching) = self.searching.take() {
            self.engine = Some(searching.stop());
        }
    }
}
