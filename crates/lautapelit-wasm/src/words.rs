//! The command's sentences, for the page.

use lautapelit_core::{Game, Position, Switch};
use lautapelit_play::{Command, Language, Player, capitalized};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::error::{InputError, Result};
use crate::values::{self, from_js, parse, to_js};

/// What players read, in the first of their locales that is served.
#[wasm_bindgen]
pub struct Words(pub(crate) Language);

/// A switch, with the variant that each of its values gives.
#[derive(Serialize, Tsify)]
struct HouseRule {
    label: &'static str,
    changed: bool,
    choices: Vec<Choice>,
}

#[derive(Serialize, Tsify)]
struct Choice {
    label: String,
    variant: String,
}

/// Passes on the phrases that take nothing but text.
macro_rules! phrases {
    ($($name:ident $js_name:ident($($argument:ident),*);)*) => {
        #[wasm_bindgen]
        impl Words {
            $(#[wasm_bindgen(js_name = $js_name)]
            pub fn $name(&self $(, $argument: &str)*) -> String {
                self.0.$name($($argument),*)
            })*
        }
    };
}

phrases! {
    which_game whichGame();
    which_opponent whichOpponent();
    which_side whichSide();
    another_person anotherPerson();
    taking_turns takingTurns();
    you_start youStart();
    it_starts itStarts();
    house_rules houseRules();
    seeking_hint seekingHint();
    moves_heading movesHeading();
    no_moves_yet noMovesYet();
    confirm_draw confirmDraw(side);
    game_of gameOf(number, games);
    removable removable();
    confirm_resign confirmResign(side);
    can_move canMove();
    chosen chosen();
    can_go_here canGoHere();
    last_move lastMove();
    taken taken();
    the_hint theHint();
    cannot_load cannotLoad(file, cause);
}

#[wasm_bindgen]
impl Words {
    #[wasm_bindgen(constructor)]
    pub fn new(locales: Vec<String>) -> Self {
        Self(Language::of_locales(locales.into_iter()))
    }

    #[wasm_bindgen(getter, unchecked_return_type = "Language")]
    pub fn language(&self) -> String {
        self.0.pick("en", "fi").to_owned()
    }

    pub fn side(&self, color: &str) -> Result<String> {
        Ok(self.0.side(parse(color)?).to_owned())
    }

    #[wasm_bindgen(js_name = toMove)]
    pub fn to_move(&self, color: &str) -> Result<String> {
        Ok(self.0.to_move(parse(color)?).to_owned())
    }

    /// Says that a game is over already, and why, if it is.
    pub fn ending(
        &self,
        #[wasm_bindgen(unchecked_param_type = "GameJson")] game: JsValue,
    ) -> Result<Option<String>> {
        let game: Game = from_js("game", game)?;
        Ok(game
            .outcome()
            .map(|end| format!("{} {}", self.0.game_is_over(), self.0.outcome(end, game.start().variant()))))
    }

    pub fn level(&self, level: &str) -> Result<String> {
        Ok(self.0.level(parse(level)?).to_owned())
    }

    pub fn strength(&self, level: &str) -> Result<String> {
        Ok(self.0.strength(parse(level)?).to_owned())
    }

    /// A player is `"human"` or a level.
    pub fn player(&self, player: &str) -> Result<String> {
        Ok(parse::<Player>(player)?.name(self.0))
    }

    /// The word for a command such as `"undo"`, and what it does.
    #[wasm_bindgen(unchecked_return_type = "[string, string]")]
    pub fn command(&self, name: &str) -> Result<Vec<String>> {
        let command = Command::of_word(name).ok_or_else(|| InputError::of("there is no such command"))?;
        Ok([command.word(self.0), command.meaning(self.0)].map(capitalized).into())
    }

    #[wasm_bindgen(unchecked_return_type = "HouseRule[]")]
    pub fn switches(&self, variant: &str) -> Result<JsValue> {
        let variant = values::variant(variant)?;
        let choice = |value| {
            Some(Choice { label: self.0.switch_value(value), variant: variant.with(value).ok()?.to_string() })
        };
        let rule = |switch: Switch| HouseRule {
            label: self.0.switch_label(switch),
            changed: variant.house_rules().any(|rule| rule == switch),
            choices: switch.values().filter_map(choice).collect(),
        };
        to_js(&variant.switches().map(rule).collect::<Vec<_>>())
    }
}

/// The level that is offered first.
#[wasm_bindgen(js_name = usualOpponent)]
pub fn usual_opponent() -> String {
    Player::USUAL_LEVEL.to_string()
}
