//! Where the next game comes from.

use lautapelit_play::{Command, Session};

use super::game_list::GameList;
use super::menu::Menu;
use super::{Settings, status};

pub enum Next<'a> {
    Game(Box<Session>),
    Menu(Menu),
    /// With the index of the game that was open.
    List(&'a GameList, Option<usize>),
}

impl<'a> Next<'a> {
    /// What `new` or a command that needs the list leads to, or why it leads nowhere.
    pub fn after(
        command: Command,
        last: &Session,
        settings: &Settings,
        list: Option<&'a GameList>,
    ) -> Result<Self, String> {
        if command == Command::New {
            // The players are asked anew.
            return Ok(Self::Menu(Menu::new(Settings { players: [None; 2], ..settings.clone() })));
        }
        let (list, (index, games)) = list.zip(status::place(last)).ok_or_else(|| last.language.no_list())?;
        let open = |index| list.open(index).ok();
        let nearest = match command {
            Command::Games => return Ok(Self::List(list, Some(index))),
            Command::NextGame => (index + 1..games).find_map(open),
            _ => (0..index).rev().find_map(open),
        };
        Ok(Self::Game(Box::new(nearest.ok_or_else(|| last.language.no_further_game())?)))
    }
}
