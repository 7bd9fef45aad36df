//! The page's session of a game.

use lautapelit_core::{Color, Position, Square};
use lautapelit_play::{Command, Language, Places, Player, Players, Saved, Thought, Turn, pdn};
use lautapelit_records::{Reader, Record};
use lautapelit_study::Review;
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::error::{InputError, Result};
use crate::values::{self, from_js, parse, to_js};
use crate::view::View;
use crate::words::Words;

/// The first page wrote 1, which has no `places`.
const VERSION: u32 = 2;

/// A session as the browser keeps it. Every later page must open what this one stores.
#[derive(Deserialize, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Stored {
    version: u32,
    #[tsify(type = "GameJson")]
    game: lautapelit_core::Game,
    players: StoredPlayers,
    #[tsify(type = "Color")]
    bottom: Color,
    steps: Vec<String>,
    viewing: Option<usize>,
    pdn: Option<String>,
    #[serde(default)]
    places: Option<StoredPlaces>,
}

#[derive(Deserialize, Serialize, Tsify)]
struct StoredPlayers {
    white: String,
    black: String,
}

#[derive(Deserialize, Serialize, Tsify)]
struct StoredPlaces {
    played: Vec<usize>,
    shown: Vec<usize>,
    own: bool,
    revealed: bool,
}

pub fn restore(stored: JsValue, language: Language) -> Result<lautapelit_play::Session> {
    let stored =
        from_js::<Stored>("game", stored).ok().filter(|stored| (1..=VERSION).contains(&stored.version));
    let Stored { game, players, bottom, steps, viewing, pdn, places, .. } =
        stored.ok_or_else(|| InputError::saying(None, Language::unknown_save))?;
    let players = Players([parse(&players.white)?, parse(&players.black)?]);
    let places = places.map(|StoredPlaces { played, shown, own, revealed }| Places {
        played,
        shown,
        is_own: own,
        is_revealed: revealed,
    });
    let saved = Saved { game, players, bottom, steps, viewing, pdn, places };
    lautapelit_play::Session::restore(saved, language).map_err(InputError::of)
}

pub fn player_name(player: Player) -> &'static str {
    if let Player::Computer(level) = player { level.name() } else { "human" }
}

/// A game with its players. What it refuses throws an `InputError` in the player's language.
#[wasm_bindgen]
pub struct Session(pub(crate) lautapelit_play::Session);

#[wasm_bindgen]
impl Session {
    /// A player's own game. A player is `"human"` or a level.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "GameJson")] game: JsValue,
        white: &str,
        black: &str,
        words: &Words,
    ) -> Result<Self> {
        Ok(Self(lautapelit_play::Session::new(
            from_js("game", game)?,
            Players([parse(white)?, parse(black)?]),
            words.0,
        )))
    }

    /// The game of a link, seen from the side to move. Its end may have no reason, if it came from a record that gave none.
    #[wasm_bindgen(js_name = ofLink)]
    pub fn of_link(
        #[wasm_bindgen(unchecked_param_type = "GameJson")] game: JsValue,
        is_explained: bool,
        ply: Option<usize>,
        words: &Words,
    ) -> Result<Self> {
        let game: lautapelit_core::Game = from_js("game", game)?;
        let mut record = Record::from_game(&game);
        if !is_explained {
            record.remove_tag("Termination");
        }
        let (is_over, players) = (game.outcome().is_some(), Players([Player::Human; 2]));
        let bottom = if is_over { game.start().variant().first() } else { game.position().turn() };
        let text = is_over.then(|| pdn(&record)).transpose().map_err(InputError::of)?;
        let saved = Saved { game, players, bottom, steps: Vec::new(), viewing: ply, pdn: text, places: None };
        lautapelit_play::Session::restore(saved, words.0).map(Self).map_err(InputError::of)
    }

    pub fn restore(
        #[wasm_bindgen(unchecked_param_type = "unknown")] stored: JsValue,
        words: &Words,
    ) -> Result<Self> {
        restore(stored, words.0).map(Self)
    }

    #[wasm_bindgen(unchecked_return_type = "Stored")]
    pub fn save(&self) -> Result<JsValue> {
        let Saved { game, players, bottom, steps, viewing, pdn, places } =
            self.0.save().map_err(InputError::of)?;
        let [white, black] = players.0.map(|player| player_name(player).to_owned());
        let places = places.map(|Places { played, shown, is_own, is_revealed }| StoredPlaces {
            played,
            shown,
            own: is_own,
            revealed: is_revealed,
        });
        to_js(&Stored {
            version: VERSION,
            game,
            players: StoredPlayers { white, black },
            bottom,
            steps,
            viewing,
            pdn,
            places,
        })
    }

    #[wasm_bindgen(unchecked_return_type = "View")]
    pub fn view(&self) -> Result<JsValue> {
        to_js(&View::of(&self.0))
    }

    /// The line that is on the board, without what a problem hides.
    #[wasm_bindgen(unchecked_return_type = "GameJson")]
    pub fn line(&self) -> Result<JsValue> {
        to_js(self.0.game())
    }

    /// White, Black, the event, the date and how it stands, for a list.
    pub fn heading(&self) -> Vec<String> {
        self.0.heading().into()
    }

    pub fn touch(&mut self, square: &str) -> Result<()> {
        let square = self.square(square)?;
        self.0.touch(square).map_err(InputError::of)
    }

    /// A step of the computer's move.
    pub fn step(&mut self, square: &str) -> Result<()> {
        let square = self.square(square)?;
        self.0.step(square).map_err(InputError::of)
    }

    /// Takes back a person's last touch.
    #[wasm_bindgen(js_name = stepBack)]
    pub fn step_back(&mut self) {
        self.0.step_back();
    }

    /// Drops the steps that the computer has taken of its move.
    #[wasm_bindgen(js_name = startTurn)]
    pub fn start_turn(&mut self) {
        self.0.start_turn();
    }

    /// A command by its English word.
    pub fn execute(&mut self, command: &str) -> Result<()> {
        let command = Command::of_word(command).ok_or_else(|| InputError::of("there is no such command"))?;
        self.0.execute(command).map_err(InputError::of)
    }

    #[wasm_bindgen(js_name = goTo)]
    pub fn go_to(&mut self, node: usize) {
        self.0.tree().ids().nth(node).into_iter().for_each(|node| self.0.go_to(node));
    }

    #[wasm_bindgen(js_name = playFromHere)]
    pub fn play_from_here(&mut self) {
        self.0.play_from_here();
    }

    /// Goes back to before a move, to play on from there against the computer.
    #[wasm_bindgen(js_name = tryAgain)]
    pub fn try_again(&mut self, node: usize) {
        self.0.tree().ids().nth(node).into_iter().for_each(|node| self.0.try_again(node));
    }

    pub fn seat(&mut self, side: &str, player: &str) -> Result<()> {
        self.0.seat(parse(side)?, parse(player)?);
        Ok(())
    }

    pub fn reveal(&mut self) {
        self.0.reveal();
    }

    #[wasm_bindgen(js_name = showHint)]
    pub fn show_hint(&mut self, path: Vec<String>) -> Result<()> {
        let path = path.iter().map(|name| self.square(name)).collect::<Result<Vec<_>>>()?;
        let (position, mut turn) = (self.0.shown(), Turn::new(self.0.shown()));
        path.iter().try_for_each(|&square| turn.step(square).map(drop)).map_err(InputError::illegal)?;
        turn.finished()
            .into_iter()
            .for_each(|m| self.0.show_hint(Thought { path: path.clone(), ..Thought::of(&position, m) }));
        Ok(())
    }

    #[wasm_bindgen(js_name = answerDraw)]
    pub fn answer_draw(&mut self, is_accepted: bool) -> Result<()> {
        self.0.answer_draw(is_accepted).map_err(InputError::of)
    }

    /// Takes the review from the PDN that a `Thinker` gave.
    #[wasm_bindgen(js_name = takeReview)]
    pub fn take_review(&mut self, text: &str) {
        let entry =
            Reader::new(text.as_bytes()).variant(self.0.variant()).next().and_then(std::result::Result::ok);
        entry
            .and_then(|entry| Review::of_record(entry.record().ok()?))
            .inspect(|review| self.0.take_review(review));
    }
}

impl Session {
    fn square(&self, name: &str) -> Result<Square> {
        values::square(self.0.shown().variant(), name)
    }
}
