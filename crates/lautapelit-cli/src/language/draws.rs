//! A variant's draws in prose.

use lautapelit_core::{Preset, Variant};

use super::Language;

impl Language {
    pub(super) fn draws(self, variant: Variant) -> String {
        let draws = variant.draws();
        let repetition = draws.repetition().map(|times| {
            say!(
                self,
                "The game is drawn when a position has come up {times} times with the same side to move.",
                "Peli on tasan, kun sama asema on ollut laudalla {times} kertaa saman pelaajan vuorolla.",
            )
        });
        let quiet = draws.quiet_moves().map(|count| {
            let moves = if count == 1 { self.pick("move", "siirron") } else { self.pick("moves", "siirtoa") };
            let progress = match variant.morris() {
                Some(_) => self.pick("no man placed or removed", "asettamatta tai poistamatta nappulaa"),
                None => self.pick("no capture and no man moved", "pelkillä kuningattarilla lyömättä mitään"),
            };
            say!(
                self,
                "It is a draw after {count} {moves} by each side with {progress}.",
                "Tasapeli tulee, kun kumpikin on tehnyt {count} {moves} {progress}.",
            )
        });
        // Two hands of fewer than twelve men cannot fill 24 points.
        let can_fill =
            variant.morris().is_some() && 2 * usize::from(variant.men()) == variant.board().squares().len();
        let sentences = [
            repetition.as_deref(),
            quiet.as_deref(),
            self.endings(variant.preset()).filter(|_| draws.endings()),
            can_fill.then_some(self.pick("A full board is a draw.", "Täysi lauta on tasapeli.")),
            Some(self.pick("The players may agree to a draw.", "Tasapelistä voi sopia.")),
        ];
        sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    fn endings(self, preset: Preset) -> Option<&'static str> {
        Some(match preset {
            Preset::Russian | Preset::Brazilian => self.pick(
                "A lone king must be beaten in 15 moves by three or more kings; in 5 by three pieces with a king, \
                 while it is alone on the long diagonal; and in 5 by one or two pieces with a king. When both \
                 sides have kings, 30 moves with no capture or crowning draw with 4–5 pieces on the board, and 60 \
                 with 6–7.",
                "Yksinäinen kuningatar on voitettava 15 siirrossa, jos vastassa on vähintään kolme kuningatarta. \
                 Aikaa on 5 siirtoa, jos vastassa on kuningatar ja enintään yksi muu nappula, tai kuningatar ja \
                 kaksi muuta, kun yksinäinen on ainoana pitkällä lävistäjällä. Kun kummallakin on kuningatar, \
                 tasapeliin riittää 30 siirtoa (laudalla 4–5 nappulaa) tai 60 siirtoa (6–7 nappulaa) ilman \
                 lyöntiä tai uutta kuningatarta.",
            ),
            Preset::International => self.pick(
                "A lone king must be beaten in 16 moves by three pieces with a king, and in 5 by one or two \
                 pieces with a king.",
                "Yksinäinen kuningatar on voitettava 16 siirrossa, jos vastassa on kuningatar ja kaksi muuta \
                 nappulaa, ja 5 siirrossa, jos muita on enintään yksi.",
            ),
            Preset::Pool => self.pick(
                "Three kings must beat a lone king in 13 moves.",
                "Kolmen kuningattaren on voitettava yksinäinen kuningatar 13 siirrossa.",
            ),
            _ => return None,
        })
    }
}
