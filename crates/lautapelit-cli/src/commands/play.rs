//! `lautapelit play`.

use std::io::{self, IsTerminal, Write};
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use lautapelit_core::Position;
use lautapelit_play::{Language, Player, Players, is_yes};
use lautapelit_tables::Tables;

use crate::endings::TablesArg;
use crate::failure::Failure;
use crate::input::{PositionArgs, parse_variant_in};
use crate::locale::LanguageArg;
use crate::play::loading::Loaded;
use crate::play::menu::Menu;
use crate::play::saving::SaveFile;
use crate::play::session::Session;
use crate::play::{lines, screen};

/// Play against a person or the computer
#[derive(Debug, clap::Args)]
pub struct Args {
    /// A preset with any house rules: tammi, myllari, "english,flying-kings=yes" [default: ask]
    variant: Option<String>,

    /// Who plays White: human, or a level (beginner, easy, medium, hard, expert, perfect, or 1 to 6)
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

    /// Resume the game in this PDN file, or step through it if it is finished
    #[arg(long, value_name = "FILE")]
    load: Option<PathBuf>,

    /// Which game of the file to load, from 1 [default: the last]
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
        let loaded = self.loaded(language)?;
        let mut session = self.session(loaded.as_ref(), language)?;
        let file = self.save.as_ref().map(|path| self.save_file(path, loaded, language)).transpose()?;
        let mut menu = Menu::new(Players::completing([self.white, self.black]), language, self.seed);
        menu.tables = self.tables.folder().ok().map(|folder| Arc::new(Tables::new(folder)));
        session.iter_mut().for_each(|session| session.tables = menu.tables.clone());

        let dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
        if io::stdin().is_terminal() && io::stdout().is_terminal() && !dumb && !self.plain {
            return screen::play(session, menu, file);
        }
        let session = if session.is_some() { session } else { lines::choose(menu)? };
        session.map_or(Ok(()), |session| lines::play(session, file))
    }

    fn loaded(&self, language: Language) -> Result<Option<Loaded>, Failure> {
        let Some(path) = &self.load else { return Ok(None) };
        let variant = self.variant.as_ref().map(|text| parse_variant_in(language, text)).transpose()?;
        Loaded::read(path, variant, self.game, language).map(Some)
    }

    /// The game that the arguments name, unless they leave that to the menu.
    fn session(&self, loaded: Option<&Loaded>, language: Language) -> Result<Option<Session>, Failure> {
        let given = [self.white, self.black];
        let (game, players) = match (loaded, &self.variant) {
            (Some(loaded), _) => {
                let changed = |Players(saved)| Players([0, 1].map(|side| given[side].unwrap_or(saved[side])));
                (loaded.game.clone(), loaded.players().map(changed).or(Players::completing(given)))
            }
            (None, Some(variant)) => {
                let start = PositionArgs::new(variant.clone(), self.position.clone(), self.after.clone());
                (start.game_in(language)?, Players::completing(given))
            }
            (None, None) => return Ok(None),
        };
        let players = players.unwrap_or(Players::against(Player::USUAL_OPPONENT, game.position().turn()));
        let mut session = Session::new(game, players, language, self.seed);
        if let Some(loaded) = loaded {
            session.names = loaded.names();
            if session.is_over() {
                session.look_at(0);
            }
        }
        Ok(Some(session))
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
