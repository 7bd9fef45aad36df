//! The names of sides, variants and results.

use lautapelit_core::{AnyPosition, Color, Outcome, Position, Preset, Reason};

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
    pub fn outcome(self, outcome: Outcome) -> String {
        let loser = outcome.winner().map_or(Color::White, |winner| !winner);
        let (has, loser) = (self.side_has(loser), self.side(loser));
        let loser = if self == Self::Finnish { loser.to_lowercase() } else { loser.to_owned() };
        let is_draw = outcome.winner().is_none();
        let reason = match outcome.reason() {
            Reason::NoPieces => say!(self, "{has} no pieces left", "{loser} menetti kaikki nappulansa"),
            Reason::Blocked => say!(self, "{loser} cannot move", "{loser} on tukossa eikä voi siirtää"),
            Reason::TwoMen => say!(self, "{has} fewer than three men", "{has} alle kolme nappulaa"),
            Reason::FullBoard => say!(self, "the board is full", "lauta on täynnä"),
            Reason::Repetition => {
                say!(self, "the same position came up too often", "sama asema toistui liian usein")
            }
            Reason::QuietMoves => {
                say!(self, "too many moves made no progress", "peli ei edennyt pitkään aikaan")
            }
            Reason::Ending => say!(self, "the ending was not won in time", "loppupeli ei ratkennut ajoissa"),
            Reason::Resignation => say!(self, "{loser} resigned", "{loser} luovutti"),
            Reason::Agreement => say!(self, "the players agreed", "pelaajat sopivat niin"),
            Reason::Time if is_draw => say!(self, "the time ran out", "aika loppui"),
            Reason::Time => say!(self, "{loser} ran out of time", "{loser} ylitti miettimisaikansa"),
            Reason::Forfeit => say!(self, "{loser} forfeited the game", "{loser} tuomittiin hävinneeksi"),
            Reason::Abandonment if is_draw => say!(self, "the game was abandoned", "peli jätettiin kesken"),
            Reason::Abandonment => say!(self, "{loser} left the game", "{loser} jätti pelin kesken"),
            Reason::Adjudication => say!(self, "the game was adjudicated", "tuomari ratkaisi pelin"),
            other => other.to_string(),
        };
        format!("{}: {reason}.", self.result(outcome))
    }
}
