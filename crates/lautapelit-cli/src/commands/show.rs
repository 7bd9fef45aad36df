//! `lautapelit show`.

use std::io::Write;
use std::path::PathBuf;

use lautapelit_core::{Position, Svg};
use lautapelit_play::Scene;

use crate::failure::Failure;
use crate::flags::{LanguageArg, PositionArgs};
use crate::quoting::file_name;
use crate::{atomic, output, picture};

/// Draw a position in the terminal, or as SVG
#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,

    /// Write an SVG picture to this file instead; - is standard output
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,

    /// Put Black at the bottom
    #[arg(long)]
    flip: bool,

    #[command(flatten)]
    language: LanguageArg,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        let (language, mut out) = (self.language.get(), output::stdout());
        let game = self.position.game_in(language)?;
        let position = game.position();
        if let Some(path) = &self.svg {
            let svg =
                Svg::new(position).last_move(game.moves().last().copied()).flipped(self.flip).to_string();
            if path.as_os_str() == "-" {
                return Ok(out.write_all(svg.as_bytes())?);
            }
            return atomic::write(path, svg.as_bytes()).map_err(|error| {
                Failure::input(language.cannot_save(file_name(path), language.io_fault(&error)))
            });
        }
        picture::print(&Scene::of_game(&game, game.moves().len()), self.flip, &mut out)?;
        let state = match game.outcome() {
            Some(outcome) => language.outcome(outcome, game.position().variant()),
            None => format!("{}.", language.to_move(position.turn())),
        };
        let hands = language.hands(&position).map(|hands| format!(" {hands}.")).unwrap_or_default();
        Ok(writeln!(out, "{state}{hands}\n{position}")?)
    }
}
