//! The names of sides, variants and results.

use lautapelit_core::{AnyPosition, Color, Goal, Outcome, Position, Preset, Reason, Variant};

use super::Language;

impl Language {
    /// A side's name.
    pub const fn side(self, color: Color) -> &'static str {
        match color {
            Color::White => self.pick("White", "Valkoinen"),
            Color::Black => self.pick("Black", "Musta"),
        }
    }

    /// "White has", in the middle of a sentence.
    pub(super) const fn side_has(self, color: Color) -> &'static str {
        match color {
            Color::White => self.pick("White has", "valkoisella on"),
            Color::Black => self.pick("Black has", "mustalla on"),
        }
    }

    /// Whose turn it is.
    pub const fn to_move(self, color: Color) -> &'static str {
        match color {
            Color::White => self.pick("White to move", "Valkoisen vuoro"),
            Color::Black => self.pick("Black to move", "Mustan vuoro"),
        }
    }

    /// The men that are yet to be placed, if there are any.
    pub fn hands(self, position: &AnyPosition) -> Option<String> {
        let [white, black] = Color::ALL.map(|color| position.in_hand(color));
        (white + black > 0).then(|| {
            say!(
                self,
                "In hand: White {white}, Black {black}",
                "Kädessä: valkoisella {white}, mustalla {black}"
            )
        })
    }

    /// A preset's name for players.
    pub const fn title(self, preset: Preset) -> &'static str {
        match preset {
            Preset::Tammi => "Tammi",
            Preset::Russian => self.pick("Russian draughts", "Venäläinen tammi"),
            Preset::Brazilian => self.pick("Brazilian draughts", "Brasilialainen tammi"),
            Preset::Pool => self.pick("Pool checkers", "Pool-tammi"),
            Preset::English => self.pick("English draughts", "Englantilainen tammi"),
            Preset::Czech => self.pick("Czech draughts", "Tšekkiläinen tammi"),
            Preset::Spanish => self.pick("Spanish draughts", "Espanjalainen tammi"),
            Preset::Italian => self.pick("Italian draughts", "Italialainen tammi"),
            Preset::International => self.pick("International draughts", "Kansainvälinen tammi"),
            Preset::Myllari => "Mylläri",
            Preset::Morris => self.pick("Nine men's morris", "Lentävä mylläri"),
            Preset::Lasker => self.pick("Lasker morris", "Laskerin mylläri"),
            Preset::Twelve => self.pick("Twelve men's morris", "12 nappulan mylläri"),
            Preset::Antidraughts => self.pick("Antidraughts", "Häviötammi 10×10"),
            Preset::Poddavki => self.pick("Poddavki", "Häviötammi"),
            Preset::Breakthrough => self.pick("Breakthrough", "Läpimurto"),
            Preset::Killer => self.pick("Killer draughts", "Killer-tammi"),
            Preset::Thai => self.pick("Thai draughts", "Thaimaalainen tammi"),
            Preset::Frisian => self.pick("Frisian draughts", "Friisiläinen tammi"),
            Preset::Frysk => "Frysk!",
            Preset::Morabaraba => "Morabaraba",
            _ => preset.name(),
        }
    }

    /// What sets a preset apart, in a few words.
    pub const fn summary(self, preset: Preset) -> &'static str {
        let (english, finnish) = match preset {
            Preset::Tammi => ("the draughts of the Finnish box", "tammi pakkauksen säännöillä"),
            Preset::Russian => ("tammi with limits on endings", "kuin tammi, loppupeleissä siirtorajat"),
            Preset::Brazilian => ("the longest capture is compulsory", "pisin lyönti on pakollinen"),
            Preset::Pool => ("no crowning in mid-capture", "ei kuningatarta kesken lyönnin"),
            Preset::English => ("checkers: kings move one square", "kuningatar liikkuu ruudun kerrallaan"),
            Preset::Czech => ("a king must capture before a man", "kuningatar lyö ennen nappulaa"),
            Preset::Spanish => {
                ("the longest capture; men only forward", "pisin lyönti, nappulat vain eteenpäin")
            }
            Preset::Italian => ("men cannot capture kings", "nappula ei lyö kuningatarta"),
            Preset::International => ("10×10, twenty men a side", "10×10 ruutua, 20 nappulaa"),
            Preset::Myllari => ("the morris of the Finnish box", "mylläri pakkauksen säännöillä"),
            Preset::Morris => ("the last three men may fly", "kolme viimeistä nappulaa saa lentää"),
            Preset::Lasker => ("ten men; place or move at will", "10 nappulaa, saa asettaa tai siirtää"),
            Preset::Twelve => ("twelve men and diagonal lines", "12 nappulaa ja vinoviivat"),
            Preset::Antidraughts => {
                ("10×10; lose all your pieces to win", "10×10, nappuloista pääsevä voittaa")
            }
            Preset::Poddavki => ("8×8; lose all your pieces to win", "nappuloistaan pääsevä voittaa"),
            Preset::Breakthrough => ("10×10; the first king wins", "10×10, ensimmäinen kuningatar voittaa"),
            Preset::Killer => ("10×10; a king stops behind a king", "10×10, kuningatar jää lyödyn taakse"),
            Preset::Thai => ("eight men; victims leave at once", "8 nappulaa, lyöty poistuu heti"),
            Preset::Frisian => ("10×10; captures in eight directions", "10×10, lyönnit kahdeksaan suuntaan"),
            Preset::Frysk => ("Frisian with five men a side", "friisiläinen tammi viidellä nappulalla"),
            Preset::Morabaraba => {
                ("twelve men; no swinging between mills", "12 nappulaa, ei edestakaista myllyä")
            }
            _ => ("", ""),
        };
        self.pick(english, finnish)
    }

    /// Who won.
    pub const fn result(self, outcome: Outcome) -> &'static str {
        match outcome.winner() {
            Some(Color::White) => self.pick("White wins", "Valkoinen voitti"),
            Some(Color::Black) => self.pick("Black wins", "Musta voitti"),
            None => self.pick("Draw", "Tasapeli"),
        }
    }

    /// The result with its reason, as a sentence.
    pub fn outcome(self, outcome: Outcome, variant: Variant) -> String {
        // In giveaway it is the winner who runs out of moves.
        let is_giveaway = variant.draughts().is_some_and(|rules| rules.goal() == Goal::Giveaway);
        let names_winner = match outcome.reason() {
            Reason::NoPieces | Reason::Blocked => is_giveaway,
            reason => reason == Reason::Breakthrough,
        };
        let side =
            outcome.winner().map_or(Color::White, |winner| if names_winner { winner } else { !winner });
        let (has, side) = (self.side_has(side), self.side(side));
        let side = if self == Self::Finnish { side.to_lowercase() } else { side.to_owned() };
        let is_draw = outcome.winner().is_none();
        let reason = match outcome.reason() {
            Reason::NoPieces => say!(self, "{has} no pieces left", "{side} menetti kaikki nappulansa"),
            Reason::Blocked => say!(self, "{side} cannot move", "{side} on tukossa eikä voi siirtää"),
            Reason::TwoMen => say!(self, "{has} fewer than three men", "{has} alle kolme nappulaa"),
            Reason::Breakthrough => {
                say!(self, "{side} made the first king", "{side} sai ensimmäisen kuningattaren")
            }
            Reason::FullBoard => say!(self, "the board is full", "lauta on täynnä"),
            Reason::Repetition => {
                say!(self, "the same position came up too often", "sama asema toistui liian usein")
            }
            Reason::QuietMoves => {
                say!(self, "too many moves made no progress", "peli ei edennyt pitkään aikaan")
            }
            Reason::Ending => say!(self, "the ending was not won in time", "loppupeli ei ratkennut ajoissa"),
            Reason::Resignation => say!(self, "{side} resigned", "{side} luovutti"),
            Reason::Agreement => say!(self, "the players agreed", "pelaajat sopivat niin"),
            Reason::Time if is_draw => say!(self, "the time ran out", "aika loppui"),
            Reason::Time => say!(self, "{side} ran out of time", "{side} ylitti miettimisaikansa"),
            Reason::Forfeit => say!(self, "{side} forfeited the game", "{side} tuomittiin hävinneeksi"),
            Reason::Abandonment if is_draw => say!(self, "the game was abandoned", "peli jätettiin kesken"),
            Reason::Abandonment => say!(self, "{side} left the game", "{side} jätti pelin kesken"),
            Reason::Adjudication => say!(self, "the game was adjudicated", "tuomari ratkaisi pelin"),
            other => other.to_string(),
        };
        format!("{}: {reason}.", self.result(outcome))
    }
}

#[cfg(test)]
mod tests {
    use super::Language::English;
    use super::*;

    #[test]
    fn every_preset_has_words_of_its_own() {
        for &preset in Preset::ALL {
            assert!(
                English.title(preset) != preset.name() && !English.summary(preset).is_empty(),
                "{preset}"
            );
        }
    }

    #[test]
    fn an_outcome_names_the_side_that_its_reason_is_about() {
        for (variant, position, sentence) in [
            ("tammi", "W:W:Bd4", "Black wins: White has no pieces left."),
            ("poddavki", "W:W:Bd4", "White wins: White has no pieces left."),
            ("breakthrough", "B:WK1:B20", "White wins: White made the first king."),
        ] {
            let position = AnyPosition::parse(variant.parse().unwrap(), position).unwrap();
            assert_eq!(English.outcome(position.outcome().unwrap(), position.variant()), sentence);
        }
    }
}
