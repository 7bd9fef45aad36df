//! The library's errors in Finnish. Their English is the library's own.

use lautapelit_core::{
    AnyPosition, IllegalMove, ParseErrorKind, Position, SetupError, SwitchError, Violation,
};

use super::{Language, capitalized};

phrases! {
    bad_position(cause) "bad position: {cause}", "virheellinen asema: {cause}";
    bad_moves(cause) "bad moves: {cause}", "virheelliset siirrot: {cause}";
    position_is(position) "the position is {position}", "asema on {position}";
    did_you_mean(name) "did you mean {name}?", "tarkoititko: {name}?";
    choose_one_of(names) "choose one of {names}", "vaihtoehdot ovat {names}";
}

impl Language {
    /// The rule that a move broke, and a move that keeps it where that helps.
    pub fn broken_rule(self, error: &IllegalMove) -> String {
        let (Self::Finnish, Some(rule)) = (self, rule(error.violation())) else { return error.to_string() };
        match error.example() {
            Some(example) => format!("{rule} ({})", error.position().notate(example)),
            None => rule.to_owned(),
        }
    }

    /// The same as a sentence.
    pub fn refusal(self, error: &IllegalMove) -> String {
        format!("{}.", capitalized(&self.broken_rule(error)))
    }

    /// Why a text is refused as a move.
    pub fn refused_move(self, text: &str, position: &AnyPosition, kind: &ParseErrorKind) -> String {
        let verdict = match kind {
            ParseErrorKind::Illegal(_) => self.pick("is illegal", "ei käy"),
            ParseErrorKind::Ambiguous(_) => self.pick("is ambiguous", "on moniselitteinen"),
            _ => self.pick("is not a move", "ei ole siirto"),
        };
        let cause = match (self, kind) {
            (Self::Finnish, ParseErrorKind::Expected(_)) => {
                format!("kirjoita esimerkiksi {}", example_move(position))
            }
            _ => self.fault(kind),
        };
        format!("{text} {verdict}: {cause}")
    }

    /// Why a text is refused.
    pub fn fault(self, kind: &ParseErrorKind) -> String {
        let finnish = (self == Self::Finnish).then(|| parse_fault(kind));
        finnish.flatten().unwrap_or_else(|| kind.to_string())
    }
}

/// A move of this position, or of the start if this has none, to show how moves are written.
pub fn example_move(position: &AnyPosition) -> String {
    let of = |position: AnyPosition| {
        let mut moves: Vec<_> = position.legal_moves().map(|m| position.notate(m).to_string()).collect();
        moves.sort();
        moves.get(moves.len() / 2).cloned()
    };
    of(*position).or_else(|| of(AnyPosition::new(position.variant()))).unwrap_or_default()
}

fn rule(violation: Violation) -> Option<&'static str> {
    Some(match violation {
        Violation::GameOver => "peli on päättynyt",
        Violation::TurnComplete => "siirto on jo valmis",
        Violation::WrongPosition => "siirto ei sovi tähän asemaan",
        Violation::OffBoard => "se ruutu ei ole pelissä mukana",
        Violation::LightSquare => "se on vaalea ruutu, ja vain tummilla pelataan",
        Violation::NoPiece => "siinä ruudussa ei ole omaa nappulaa",
        Violation::PieceBlocked => "se nappula ei pääse liikkumaan",
        Violation::Occupied => "ruutu on varattu",
        Violation::ManStep => "nappula liikkuu yhden ruudun vinottain eteenpäin",
        Violation::KingStep => "kuningatar liikkuu yhden ruudun vinottain",
        Violation::KingSlide => "kuningatar liikkuu vinottain vapaita ruutuja pitkin",
        Violation::CaptureCompulsory => "lyönti on pakollinen",
        Violation::CaptureUnfinished => "lyöntiä on jatkettava",
        Violation::NoSuchJump => "nappula ei voi hypätä siihen ruutuun",
        Violation::ManCapturesBackward => "nappula ei saa lyödä taaksepäin",
        Violation::ManCapturesKing => "nappula ei saa lyödä kuningatarta",
        Violation::FewerPieces => "on lyötävä mahdollisimman monta nappulaa",
        Violation::NotWithKing => "lyönti on tehtävä kuningattarella",
        Violation::FewerKings => "on lyötävä mahdollisimman monta kuningatarta",
        Violation::LaterKing => "kuningatar on lyötävä mahdollisimman aikaisin",
        Violation::WrongSeparator => "siirto merkitään viivalla ja lyönti x:llä",
        Violation::MustPlace => "ensin on asetettava kaikki nappulat laudalle",
        Violation::EmptyHand => "kaikki nappulat on jo asetettu",
        Violation::NotAdjacent => "nappula siirtyy viivaa pitkin viereiseen ruutuun",
        Violation::MustRemove => "myllyn tekijä poistaa vastustajan nappulan",
        Violation::NoMill => "nappulan saa poistaa vain tekemällä myllyn",
        Violation::NoEnemy => "siinä ruudussa ei ole vastustajan nappulaa",
        Violation::ProtectedByMill => "myllystä saa poistaa vain, jos muita nappuloita ei ole",
        Violation::LessValue => "on valittava arvokkain lyönti",
        Violation::LandsTooFar => "kuningattaren on pysähdyttävä heti lyödyn taakse",
        Violation::KingStepLimit => {
            "samaa kuningatarta ei saa siirtää neljästi peräkkäin, kun nappuloita on jäljellä"
        }
        Violation::BarredReturn => "nappula ei saa palata heti myllyyn, josta se lähti toiseen",
        _ => return None,
    })
}

fn parse_fault(kind: &ParseErrorKind) -> Option<String> {
    Some(match kind {
        ParseErrorKind::Expected(_) => "teksti on kirjoitettu väärin tai siitä puuttuu jotakin".to_owned(),
        ParseErrorKind::NoSuchSquare => "laudalla ei ole sellaista ruutua".to_owned(),
        ParseErrorKind::UnknownPreset => "tuntematon peli".to_owned(),
        ParseErrorKind::UnknownSwitch(preset) => format!("pelissä {preset} ei ole sellaista sääntöä"),
        ParseErrorKind::RepeatedSwitch(switch) => format!("sääntö {switch} on annettu kahdesti"),
        ParseErrorKind::Switch(SwitchError::OtherGame { preset, switch, .. }) => {
            format!("pelissä {preset} ei ole sääntöä {switch}")
        }
        ParseErrorKind::Switch(SwitchError::BadValue { switch, allowed, .. }) => {
            let allowed = allowed.replace(", or ", " or ").replace(" or ", " tai ").replace(" to ", "–");
            format!("säännön {switch} arvo on {allowed}")
        }
        ParseErrorKind::Setup(error) => setup_fault(*error)?,
        ParseErrorKind::Illegal(error) => Language::Finnish.broken_rule(error),
        ParseErrorKind::Ambiguous(error) => {
            let moves: Vec<_> = error.candidates().map(|m| error.position().notate(m).to_string()).collect();
            format!("se voi olla {}", moves.join(" tai "))
        }
        _ => return None,
    })
}

fn setup_fault(error: SetupError) -> Option<String> {
    Some(match error {
        SetupError::OffBoard(square) => format!("laudalla ei ole ruutua {square}"),
        SetupError::LightSquare(square) => format!("{square} on vaalea ruutu"),
        SetupError::TwoPieces(square) => format!("ruudussa {square} on kaksi nappulaa"),
        SetupError::ManOnCrowningRow(square) => {
            format!("ruudun {square} nappulan pitäisi jo olla kuningatar")
        }
        SetupError::TooManyPieces { color, most, .. } => {
            format!("{} yli {most} nappulaa", Language::Finnish.side_has(color))
        }
        SetupError::BothSidesLost => "kummallakin on alle kolme nappulaa".to_owned(),
        SetupError::KingInMorris(square) => {
            format!("ruudussa {square} on kuningatar, eikä myllärissä ole niitä")
        }
        SetupError::HandInDraughts => "tammessa ei ole nappuloita kädessä".to_owned(),
        SetupError::BothSidesCrowned => "kummallakin on kuningatar, vaikka jo ensimmäinen voittaa".to_owned(),
        SetupError::KingSteps(square) => {
            format!("ruudussa {square} ei voi olla noin monesti siirrettyä kuningatarta")
        }
        SetupError::BarredReturn(square) => format!("ruudusta {square} ei voi olla paluukieltoa"),
        _ => return None,
    })
}
