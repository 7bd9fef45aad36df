//! Choosing a game, an opponent and a side.

use std::sync::Arc;

use lautapelit_core::{AnyPosition, Color, Game, Preset, Variant};
use lautapelit_play::{Language, Player, Players, capitalized};
use lautapelit_tables::Tables;

use super::session::Session;

/// The questions, of which those that the command line has answered are skipped.
#[derive(Clone, Debug)]
pub struct Menu {
    pub language: Language,
    pub tables: Option<Arc<Tables>>,
    seed: Option<u64>,
    players: Option<Players>,
    answers: Vec<Answer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Game(Variant),
    Opponent(Player),
    Side(Color),
}

#[derive(Debug)]
pub struct Question {
    pub text: String,
    pub options: Vec<Answer>,
    pub default: usize,
}

impl Menu {
    pub fn new(players: Option<Players>, language: Language, seed: Option<u64>) -> Self {
        Self { language, tables: None, seed, players, answers: Vec::new() }
    }

    /// For the game that follows one.
    pub fn after(last: &Session) -> Self {
        Self { tables: last.tables.clone(), ..Self::new(None, last.language, last.seed) }
    }

    pub fn variant(&self) -> Option<Variant> {
        match self.answers.first() {
            Some(&Answer::Game(variant)) => Some(variant),
            _ => None,
        }
    }

    /// The next question. `last` is the game just played, which is offered again.
    pub fn question(&self, last: Option<&Session>) -> Question {
        let (text, options, usual) = match self.answers[..] {
            [] => {
                let mut presets = Preset::ALL.to_vec();
                presets.sort_by_key(|preset| !matches!(preset, Preset::Tammi | Preset::Myllari));
                let house =
                    last.map(Session::variant).filter(|variant| variant.house_rules().next().is_some());
                let games = presets.into_iter().map(Preset::variant).chain(house).map(Answer::Game).collect();
                (self.language.which_game(), games, last.map(|last| Answer::Game(last.variant())))
            }
            [_] => {
                let usual = last.map_or(Player::USUAL_OPPONENT, |last| {
                    last.players[!last.players.lone_human().unwrap_or(Color::White)]
                });
                (
                    self.language.which_opponent(),
                    Player::all().map(Answer::Opponent).collect(),
                    Some(Answer::Opponent(usual)),
                )
            }
            _ => {
                let first = self.variant().map_or(Color::White, Variant::first);
                (self.language.which_side(), vec![Answer::Side(first), Answer::Side(!first)], None)
            }
        };
        let default = options.iter().position(|&option| Some(option) == usual).unwrap_or(0);
        Question { text, options, default }
    }

    /// An option's name, and a few words about it.
    pub fn describe(&self, answer: Answer) -> (String, String) {
        let language = self.language;
        match answer {
            Answer::Game(variant) if variant.house_rules().next().is_some() => {
                (language.house_rules(), format!("{}: {variant}", language.title(variant.preset())))
            }
            Answer::Game(variant) => {
                (language.title(variant.preset()).to_owned(), language.summary(variant.preset()).to_owned())
            }
            Answer::Opponent(Player::Human) => (language.another_person(), language.taking_turns()),
            Answer::Opponent(player @ Player::Computer(level)) => {
                (capitalized(&player.name(language)), language.strength(level).to_owned())
            }
            Answer::Side(color) => {
                let starts = self.variant().is_some_and(|variant| variant.first() == color);
                (
                    language.side(color).to_owned(),
                    if starts { language.you_start() } else { language.it_starts() },
                )
            }
        }
    }

    /// Takes an answer, and returns the game once nothing is left to ask.
    pub fn answer(&mut self, answer: Answer) -> Option<Session> {
        self.answers.push(answer);
        let players = match self.answers[..] {
            [_, Answer::Opponent(Player::Human)] => Players([Player::Human; 2]),
            [_, Answer::Opponent(opponent), Answer::Side(side)] => Players::against(opponent, side),
            _ => self.players?,
        };
        let mut session =
            Session::new(Game::new(AnyPosition::new(self.variant()?)), players, self.language, self.seed);
        session.tables = self.tables.clone();
        Some(session)
    }

    /// Withdraws the last answer, and returns it.
    pub fn back(&mut self) -> Option<Answer> {
        self.answers.pop()
    }
}
