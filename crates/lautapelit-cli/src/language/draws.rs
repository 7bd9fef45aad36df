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

    /// The core does not list its limits, so a test holds these words to its clock.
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

#[cfg(test)]
mod tests {
    use lautapelit_core::{AnyPosition, DrawClock};

    use super::*;

    /// White's pieces against Black's, who has no more of them.
    #[derive(Clone, Copy, Debug)]
    struct Ending {
        kings: [usize; 2],
        men: [usize; 2],
        /// Whether each side has a king on the long diagonal.
        on_diagonal: [bool; 2],
    }

    impl Ending {
        fn all() -> impl Iterator<Item = Self> {
            let sides = || {
                (0..=4)
                    .flat_map(|kings| (0..=3).flat_map(move |men| [false, true].map(|on| (kings, men, on))))
            };
            let pair = |white: (_, _, _), black: (_, _, _)| Self {
                kings: [white.0, black.0],
                men: [white.1, black.1],
                on_diagonal: [white.2, black.2],
            };
            sides()
                .flat_map(move |white| sides().map(move |black| pair(white, black)))
                .filter(|ending| ending.pieces(0) >= ending.pieces(1))
        }

        fn pieces(self, side: usize) -> usize {
            self.kings[side] + self.men[side]
        }

        /// How many pieces, with a king among them, face a lone king.
        fn hunters(self) -> Option<usize> {
            self.in_all().filter(|_| self.pieces(1) == 1).map(|_| self.pieces(0))
        }

        /// How many pieces there are, if both sides have kings.
        fn in_all(self) -> Option<usize> {
            (!self.kings.contains(&0)).then(|| self.pieces(0) + self.pieces(1))
        }

        fn position(self, variant: Variant) -> AnyPosition {
            let side = |side: usize| {
                let mut kings = [["Kc1", "Ke1", "Kg1", "Kh2"], ["Kb8", "Kd8", "Kf8", "Ka7"]][side];
                if self.on_diagonal[side] {
                    kings[0] = ["Ka1", "Kh8"][side];
                }
                let men = [["a3", "e3", "g3"], ["b6", "d6", "h6"]][side];
                [&kings[..self.kings[side]], &men[..self.men[side]]].concat().join(",")
            };
            // The Italian and Spanish boards are the others' mirror image.
            let mirrored = |c| match c {
                'a'..='h' if matches!(variant.preset(), Preset::Italian | Preset::Spanish) => {
                    char::from(b'h' - (c as u8 - b'a'))
                }
                _ => c,
            };
            let text: String = format!("W:W{}:B{}", side(0), side(1)).chars().map(mirrored).collect();
            AnyPosition::parse(variant, &text).unwrap()
        }
    }

    /// A limit in moves, its words in English and Finnish with `#` for the figure, and what they mean.
    type Clause = (u32, [&'static str; 2], fn(Ending) -> bool);

    const RUSSIAN: &[Clause] = &[
        (
            15,
            ["# moves by three or more kings", "# siirrossa, jos vastassa on vähintään kolme"],
            |ending| ending.hunters().is_some() && ending.kings[0] >= 3,
        ),
        (5, ["# by three pieces with a king, while it is alone", "Aikaa on # siirtoa"], |ending| {
            ending.hunters() == Some(3) && ending.on_diagonal == [false, true]
        }),
        (
            5,
            ["# by one or two pieces", "# siirtoa, jos vastassa on kuningatar ja enintään yksi"],
            |ending| matches!(ending.hunters(), Some(1 | 2)),
        ),
        (30, ["# moves with no capture or crowning draw with 4–5", "# siirtoa (laudalla 4–5"], |ending| {
            matches!(ending.in_all(), Some(4 | 5))
        }),
        (60, ["# with 6–7", "# siirtoa (6–7"], |ending| matches!(ending.in_all(), Some(6 | 7))),
    ];

    const INTERNATIONAL: &[Clause] = &[
        (16, ["# moves by three pieces", "# siirrossa, jos vastassa on kuningatar ja kaksi"], |ending| {
            ending.hunters() == Some(3)
        }),
        (5, ["# by one or two pieces", "# siirrossa, jos muita on enintään yksi"], |ending| {
            matches!(ending.hunters(), Some(1 | 2))
        }),
    ];

    const POOL: &[Clause] =
        &[(13, ["Three kings must beat a lone king in # moves", "# siirrossa"], |ending| {
            ending.hunters() == Some(3) && ending.kings[0] == 3
        })];

    #[test]
    fn the_endings_in_prose_are_the_ones_that_the_core_counts() {
        for &preset in Preset::ALL.iter().filter(|preset| preset.variant().draughts().is_some()) {
            let clauses = match preset {
                Preset::Russian | Preset::Brazilian => RUSSIAN,
                Preset::International => INTERNATIONAL,
                Preset::Pool => POOL,
                _ => &[],
            };
            for (index, language) in [Language::English, Language::Finnish].into_iter().enumerate() {
                let prose = language.endings(preset).unwrap_or_default();
                assert_eq!(prose.is_empty(), clauses.is_empty(), "{preset}");
                for (moves, words, _) in clauses {
                    let words = words[index].replace('#', &moves.to_string());
                    assert!(prose.contains(&words), "{preset} does not say: {words}");
                }
            }
            let variant = format!("{preset},quiet-moves=off").parse().unwrap();
            for ending in Ending::all() {
                let told =
                    clauses.iter().filter(|(.., holds)| holds(ending)).map(|(moves, ..)| 2 * moves).min();
                let counted = DrawClock::new(&ending.position(variant)).plies_left(variant);
                assert_eq!(told, counted, "{preset}: {ending:?}");
            }
        }
    }
}
