//! `lautapelit play`.

use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::Arc;

use lautapelit_play::{Language, Player, is_yes};
use lautapelit_tables::Tables;

use crate::failure::Failure;
use crate::flags::tables::TablesArg;
use crate::flags::{LanguageArg, game_of, parse_variant};
use crate::play::{GameList, Menu, Next, SaveFile, Settings, lines, screen};

/// Play against a person or the computer
#[derive(Debug, clap::Args)]
pub struct Args {
    /// A preset with any house rules: tammi, myllari, "english,flying-kings=yes" [default: ask]
    variant: Option<String>,

    /// Who plays White: human, or a level (beginner, easy, medium, hard, expert, master, perfect, or 1 to 7)
    #[arg(long, value_name = "PLAYER")]
    white: Option<Player>,

    /// Who plays Black. Unless both are given, a person meets the computer
    #[arg(long, value_name = "PLAYER")]
    black: Option<Player>,

    /// The position to start from, such as W:Wa1,Kc3:Bh8 [default: the start]
    #[arg(long, value_name = "TEXT", requires = "variant", conflicts_with = "load")]
    position: Option<String>,

    /// Moves to play first, in any form that a record may have
    #[arg(long, value_name = "MOVES", requires = "variant", conflicts_with = "load")]
    after: Option<String>,

    /// Write the game to this PDN file after every move
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,

    /// Let --save replace what the file holds, without asking
    #[arg(long, requires = "save")]
    overwrite: bool,

    /// Resume the game in this PDN file, study it if it is finished, or choose among its games
    #[arg(long, value_name = "FILE")]
    load: Option<PathBuf>,

    /// Which game of the file to load, from 1 [default: ask, or the last with --save]
    #[arg(long, value_name = "N", requires = "load", conflicts_with_all = ["position", "after"])]
    game: Option<NonZeroUsize>,

    /// Make the computer's choices repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    #[command(flatten)]
    tables: TablesArg,

    /// Play by plain lines, as when input is not a terminal
    #[arg(long)]
    plain: bool,

    #[command(flatten)]
    language: LanguageArg,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        let language = self.language.get();
        let tables = match self.tables.folder() {
            // A game needs no tables, so it is no fault to have no cache for them.
            Err(_) if Tables::default_folder().is_none() => None,
            folder => Some(Arc::new(Tables::new(folder?))),
        };
        let settings = Settings { language, players: [self.white, self.black], seed: self.seed, tables };
        let variant = self.variant.as_ref().map(|text| parse_variant(text, language)).transpose()?;
        let list = self.load.map(|path| GameList::read(&path, variant, settings.clone())).transpose()?;
        let first = match (&list, variant) {
            (Some(list), _) if list.games() == 1 || self.game.is_some() || self.save.is_some() => {
                let number = self.game.map_or(list.games(), NonZeroUsize::get);
                Next::Game(Box::new(list.open(number - 1).map_err(Failure::input)?))
            }
            (Some(list), _) if list.collection.is_of_puzzles() => {
                Next::Game(Box::new(list.open(0).map_err(Failure::input)?))
            }
            (Some(list), _) => Next::List(list, None),
            (None, Some(variant)) => {
                let game = game_of(variant, self.position.as_deref(), self.after.as_deref(), language)?;
                Next::Game(Box::new(settings.session(game, settings.players)))
            }
            (None, None) => Next::Menu(Menu::new(settings.clone())),
        };
        let loaded =
            if let Next::Game(session) = &first { list.as_ref().zip(Some(&**session)) } else { None };
        let file = self.save.map(|path| SaveFile::open(&path, loaded, language)).transpose()?;
        if let Some(file) = file.as_ref().filter(|file| file.overwrites && !self.overwrite)
            && !confirms_overwrite(file, language)?
        {
            let help = language.overwrite_help(file.shell_word());
            return Err(Failure::input(language.already_exists(file.name())).with_help(help));
        }

        let dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
        let is_screen = io::stdin().is_terminal() && io::stdout().is_terminal() && !dumb && !self.plain;
        if is_screen {
            screen::play(first, file, list.as_ref(), &settings)
        } else {
            lines::play(first, file, list.as_ref(), &settings)
        }
    }
}

/// Only a person at a terminal is asked: a script's first move must not pass for an answer.
fn confirms_overwrite(file: &SaveFile, language: Language) -> io::Result<bool> {
    if !io::stdin().is_terminal() || !io::stderr().is_terminal() {
        return Ok(false);
    }
    write!(io::stderr(), "{}", language.confirm_overwrite(file.name()))?;
    Ok(lines::read_line()?.is_some_and(|answer| is_yes(&answer)))
}
