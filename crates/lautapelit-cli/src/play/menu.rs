//! Choosing a game, an opponent and a side.

use lautapelit_core::{AnyPosition, Color, Game, Preset, Variant};
use lautapelit_play::{Player, Players, Session, capitalized};

use super::Settings;

/// The questions, of which those that the command line has answered are skipped.
#[derive(Clone, Debug)]
pub struct Menu {
    pub settings: Settings,
    pub answers: Vec<Answer>,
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
    pub fn new(settings: Settings) -> Self {
        Self { settings, answers: Vec::new() }
    }

    pub fn variant(&self) -> Option<Variant> {
        match self.answers.first() {
            Some(&Answer::Game(variant)) => Some(variant),
            _ => None,
        }
    }

    /// The next question. `last` is the game just played, which is offered again.
    pub fn question(&self, last: Option<&Session>) -> Question {
        let language = self.settings.language;
        let (text, options, usual) = match self.answers[..] {
            [] => {
                let mut presets = Preset::ALL.to_vec();
                presets.sort_by_key(|preset| !matches!(preset, Preset::Tammi | Preset::Myllari));
                let house =
                    last.map(Session::variant).filter(|variant| variant.house_rules().next().is_some());
                let games = presets.into_iter().map(Preset::variant).chain(house).map(Answer::Game).collect();
                (language.which_game(), games, last.map(|last| Answer::Game(last.variant())))
            }
            [_] => {
                let usual = last.map_or(Player::USUAL_OPPONENT, |last| {
                    last.players[!last.players.lone_human().unwrap_or(Color::White)]
                });
                let opponents = Player::all().map(Answer::Opponent).collect();
                (language.which_opponent(), opponents, Some(Answer::Opponent(usual)))
            }
            _ => {
                let first = self.variant().map_or(Color::White, Variant::first);
                (language.which_side(), vec![Answer::Side(first), Answer::Side(!first)], None)
            }
        };
        let default = options.iter().position(|&option| Some(option) == usual).unwrap_or(0);
        Question { text, options, default }
    }

    /// An option's name, and a few words about it.
    pub fn describe(&self, answer: Answer) -> (String, String) {
        let language = self.settings.language;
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
                let detail = if starts { language.you_start() } else { language.it_starts() };
                (language.side(color).to_owned(), detail)
            }
        }
    }

    /// Takes an answer, and returns the game once nothing is left to ask.
    pub fn answer(&mut self, answer: Answer) -> Option<Session> {
        self.answers.push(answer);
        let players = match self.answers[..] {
            [_, Answer::Opponent(Player::Human)] => Players([Player::Human; 2]),
            [_, Answer::Opponent(opponent), Answer::Side(side)] => Players::against(opponent, side),
            _ => Players::completing(self.settings.players)?,
        };
        Some(self.settings.session(Game::new(AnyPosition::new(self.variant()?)), players.0.map(Some)))
    }
}
