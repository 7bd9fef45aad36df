//! A variant's draws in prose.

use lautapelit_core::{Ending, EndingLimit, Goal, Preset, Variant};

use super::Language;

phrases! {
    only_agreed_draws() "Play cannot end in a draw, unless the players agree to one.", "Tasapeli tulee vain, jos siitä sovitaan.";
    house_draws() "Your house rules change these draws.", "Kotisäännöt muuttavat näitä tasapelisääntöjä.";
}

impl Language {
    pub(super) fn draws(self, variant: Variant) -> String {
        if variant.draughts().is_some_and(|rules| rules.goal() == Goal::Breakthrough) {
            return self.only_agreed_draws();
        }
        let (times, count) =
            (variant.draws().repetition().unwrap_or(0), variant.draws().quiet_moves().unwrap_or(0));
        let moves = if count == 1 { self.pick("move", "siirron") } else { self.pick("moves", "siirtoa") };
        let progress = match variant.morris() {
            Some(_) => self.pick("no man placed or removed", "asettamatta tai poistamatta nappulaa"),
            None => self.pick("no capture and no man moved", "pelkillä kuningattarilla lyömättä mitään"),
        };
        let endings =
            variant.ending_limits().iter().map(|&limit| self.ending(limit)).collect::<Vec<_>>().join(" ");
        // Two hands of fewer than twelve men cannot fill 24 points.
        let can_fill =
            variant.morris().is_some() && 2 * usize::from(variant.men()) == variant.board().squares().len();
        paragraph! { self;
            if times > 0 =>
                "The game is drawn when a position has come up {times} times with the same side to move.",
                "Peli on tasan, kun sama asema on ollut laudalla {times} kertaa saman pelaajan vuorolla.";
            if count > 0 =>
                "It is a draw after {count} {moves} by each side with {progress}.",
                "Tasapeli tulee, kun kumpikin on tehnyt {count} {moves} {progress}.";
            if !endings.is_empty() => "{endings}", "{endings}";
            if can_fill => "A full board is a draw.", "Täysi lauta on tasapeli.";
            "The players may agree to a draw.", "Tasapelistä voi sopia.";
        }
    }

    /// Whose rules the preset's draws are, and where others differ.
    pub(super) fn source_of_draws(self, variant: Variant) -> String {
        let preset = variant.preset();
        let (english, finnish) = match preset {
            _ if variant.draws() != preset.variant().draws() => return self.house_draws(),
            Preset::International => ("These draws are the FMJD's.", "Nämä tasapelisäännöt ovat FMJD:n."),
            Preset::English => ("These draws are the WCDF's.", "Nämä tasapelisäännöt ovat WCDF:n."),
            Preset::Russian | Preset::Brazilian => (
                "These draws follow FMJD-64. Where it asks for a winning position, we ask for a win. On lidraughts, \
                 the ending of 15 moves needs kings only.",
                "Nämä tasapelisäännöt ovat FMJD-64:n, mutta voittoaseman sijaan vaaditaan voitto. Lidraughtsissa 15 \
                 siirron raja koskee vain loppupelejä, joissa on pelkkiä kuningattaria.",
            ),
            Preset::Pool => (
                "The repetition and the ending are the APCA's, and the limit on king moves is our own default.",
                "Toisto- ja loppupelisääntö ovat APCA:n, ja kuningatarsiirtojen raja on ohjelman oma oletus.",
            ),
            Preset::Czech => (
                "The limit on king moves is from the FMJD's page on the game, and the repetition is our own default.",
                "Kuningatarsiirtojen raja on FMJD:n pelikuvauksesta, ja toistosääntö on ohjelman oma oletus.",
            ),
            Preset::Spanish => (
                "These draws are the Portuguese federation's.",
                "Nämä tasapelisäännöt ovat Portugalin liiton.",
            ),
            Preset::Italian => (
                "The repetition is the Italian federation's, and the limit on king moves is our own default.",
                "Toistosääntö on Italian liiton, ja kuningatarsiirtojen raja on ohjelman oma oletus.",
            ),
            Preset::Frisian | Preset::Frysk => (
                "The ending of two kings is the Frisian federation's. That of one king each is as on lidraughts, \
                 and so is that no repetition draws.",
                "Kahden kuningattaren loppupelisääntö on Friisinmaan liiton ja yhden kuningattaren sääntö \
                 lidraughtsin. Aseman toisto ei tuo tasapeliä, kuten ei lidraughtsissakaan.",
            ),
            Preset::Antidraughts => {
                ("These draws are those of lidraughts.", "Nämä tasapelisäännöt ovat lidraughtsin.")
            }
            _ => {
                return paragraph! { self;
                    "These draws are our own defaults.", "Nämä tasapelisäännöt ovat ohjelman omat oletukset.";
                    if preset == Preset::Twelve =>
                        "In the Sanmill program, a full board loses for White.",
                        "Sanmill-ohjelmassa valkoinen häviää, jos lauta täyttyy.";
                };
            }
        };
        self.pick(english, finnish).to_owned()
    }

    fn ending(self, limit: EndingLimit) -> String {
        let moves = limit.moves();
        let against_lone_king = |english, finnish| {
            let side = self.pick(english, finnish);
            say!(
                self,
                "A lone king must be beaten in {moves} moves by {side}.",
                "Yksinäinen kuningatar on voitettava {moves} siirrossa, jos vastassa on {side}.",
            )
        };
        let in_all = |pieces| {
            let without = match limit.restarts() {
                true => self.pick(" with no capture or crowning", " ilman lyöntiä tai uutta kuningatarta"),
                false => "",
            };
            say!(
                self,
                "When both sides have kings and there are {pieces} pieces in all, {moves} moves{without} make a draw.",
                "Kun kummallakin on kuningatar ja laudalla on {pieces} nappulaa, tasapeliin riittää {moves} siirtoa{without}.",
            )
        };
        let rule = match limit.ending() {
            Ending::OneOrTwoPieces => {
                against_lone_king("one or two pieces with a king", "kuningatar ja enintään yksi muu nappula")
            }
            Ending::ThreePieces => {
                against_lone_king("three pieces with a king", "kuningatar ja kaksi muuta nappulaa")
            }
            Ending::ThreePiecesOffLongDiagonal => against_lone_king(
                "three pieces with a king, while it is alone on the long diagonal",
                "kuningatar ja kaksi muuta nappulaa ja se on yksin pitkällä lävistäjällä",
            ),
            Ending::JustThreeKings => against_lone_king("three kings", "kolme kuningatarta"),
            Ending::ThreeKingsOnLongDiagonal => against_lone_king(
                "three kings, once one of them is on the long diagonal",
                "kolme kuningatarta, siitä alkaen kun yksi niistä on pitkällä lävistäjällä",
            ),
            Ending::ThreeKingsOrMore => {
                against_lone_king("three or more kings", "vähintään kolme kuningatarta")
            }
            Ending::FourOrFiveInAll => in_all("4–5"),
            Ending::SixOrSevenInAll => in_all("6–7"),
            Ending::JustTwoKings => against_lone_king("two kings", "kaksi kuningatarta"),
            Ending::OneKingEach => against_lone_king("another lone king", "toinen yksinäinen kuningatar"),
            Ending::ThreeMen => say!(
                self,
                "When a side is down to three men, {moves} moves without a removal make a draw.",
                "Kun pelaajalla on enää kolme nappulaa, tasapeliin riittää {moves} siirtoa ilman poistoa.",
            ),
            // A test fails if a preset's ending has only these words.
            _ => say!(
                self,
                "Some endings are drawn after {moves} moves.",
                "Osa loppupeleistä on tasan {moves} siirron jälkeen."
            ),
        };
        match limit.outlasts_captures() {
            true => say!(self, "{rule} No capture puts that end off.", "{rule} Lyönti ei siirrä tätä rajaa."),
            false => rule,
        }
    }
}

#[cfg(test)]
mod tests {
    use lautapelit_core::Preset;

    use super::Language::English;

    #[test]
    fn every_ending_has_words_of_its_own() {
        for &limit in Preset::ALL.iter().flat_map(|preset| preset.variant().ending_limits()) {
            assert!(!English.ending(limit).starts_with("Some endings"), "{limit:?}");
        }
    }

    #[test]
    fn whose_draws_they_are_is_told() {
        let told = |variant: &str| English.source_of_draws(variant.parse().unwrap());
        assert!(told("international").contains("FMJD") && told("tammi,flying-kings=no").contains("our own"));
        assert!(told("spanish").contains("Portuguese") && told("italian").contains("Italian federation"));
        assert!(told("italian,repetition=3").starts_with("Your house rules"));
    }

    #[test]
    fn the_endings_are_told_only_while_they_are_on() {
        let told = |variant: &str| English.draws(variant.parse().unwrap());
        assert!(told("pool").contains("A lone king must be beaten in 13 moves by three kings."));
        assert!(
            told("russian").contains("6–7 pieces in all, 60 moves with no capture or crowning make a draw.")
        );
        assert!(told("international").contains("16 moves by three pieces with a king. No capture puts"));
        assert!(!told("pool,endings=no").contains("lone king"));
    }
}
