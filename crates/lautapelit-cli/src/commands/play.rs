//! `lautapelit play`.

use std::io::{self, IsTerminal, Write};
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use lautapelit_play::{Language, Player, is_yes};
use lautapelit_tables::Tables;

use crate::endings::TablesArg;
use crate::failure::Failure;
use crate::input::{PositionArgs, parse_variant_in};
use crate::locale::LanguageArg;
use crate::play::game_list::GameList;
use crate::play::loading::Loaded;
use crate::play::menu::Menu;
use crate::play::saving::SaveFile;
use crate::play::session::{Session, Settings};
use crate::play::{lines, screen};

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
    game: Option<NonZeroU64>,

    /// Make the computer's choices repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    #[command(flatten)]
    tables: TablesArg,

    /// Play by plain lines, as when input is not a terminal
    #[arg(long)]
    plain: bool,

    #[command(flatten)]
    pub language: LanguageArg,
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
        let list = self.load.as_ref().map(|path| self.list(path, &settings)).transpose()?;
        let (session, loaded) = match (&list, self.variant.clone()) {
            (Some(list), _) if list.games() == 1 || self.game.is_some() || self.save.is_some() => {
                Some(list.open(list.index(self.game)).map_err(Failure::input)?).unzip()
            }
            (None, Some(variant)) => {
                let start = PositionArgs::new(variant, self.position.clone(), self.after.clone());
                (Some(Session::with_named(start.game_in(language)?, settings.players, &settings)), None)
            }
            // The player chooses from the list or the menu.
            _ => (None, None),
        };
        let file = self.save.as_ref().map(|path| self.save_file(path, loaded, language)).transpose()?;

        let dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
        let is_screen = io::stdin().is_terminal() && io::stdout().is_terminal() && !dumb && !self.plain;
        (if is_screen { screen::play } else { lines::play })(
            session,
            Menu::new(settings),
            file,
            list.as_ref(),
        )
    }

    fn list(&self, path: &Path, settings: &Settings) -> Result<GameList, Failure> {
        let variant = self.variant.as_ref().map(|text| parse_variant_in(settings.language, text));
        GameList::read(path, variant.transpose()?, settings.clone())
    }

    fn save_file(
        &self,
        path: &Path,
        loaded: Option<Loaded>,
        language: Language,
    ) -> Result<SaveFile, Failure> {
        let file = SaveFile::open(path, loaded, language)?;
        if !file.would_overwrite() || self.overwrite || confirms_overwrite(&file, language)? {
            return Ok(file);
        }
        Err(Failure::input(language.already_exists(file.name()))
            .with_help(language.overwrite_help(file.shell_word())))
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
