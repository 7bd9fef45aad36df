//! A variant's rules in prose.

use lautapelit_core::Variant;

use super::Language;

phrases! {
    house_rules() "House rules", "Kotisäännöt";
    switches() "Switches", "Muutettavat säännöt";
}

/// A heading and its paragraph.
pub type Section = (&'static str, String);

impl Language {
    /// A variant's rules, as headings with a paragraph each.
    pub fn rules(self, variant: Variant) -> Vec<Section> {
        let draughts = variant.draughts().map(|rules| self.draughts(variant, rules));
        let morris = variant.morris().map(|rules| self.morris(rules));
        let mut sections: Vec<_> = draughts.into_iter().chain(morris).flatten().collect();
        let draws = [self.draws(variant), self.source_of_draws(variant)].join(" ");
        sections.push((self.pick("Draws", "Tasapeli"), draws));
        sections.push((self.pick("Writing moves", "Siirtojen merkintä"), self.notation(variant).to_owned()));
        sections
    }

    const fn notation(self, variant: Variant) -> &'static str {
        match variant.morris() {
            Some(_) => self.pick(
                "d2 places a man and f2-f4 moves one. After a mill, x names the man to remove: b6xf2, f2-f4xd5.",
                "d2 asettaa nappulan ja f2-f4 siirtää. Myllyn jälkeen x kertoo poistettavan: b6xf2, f2-f4xd5.",
            ),
            None if variant.uses_numbers() => self.pick(
                "The dark squares are numbered. A step is 22-18, and a capture 22x15, or with every landing 22x15x6.",
                "Tummat ruudut on numeroitu. Siirto on 22-18 ja lyönti 22x15 tai hyppy hypyltä 22x15x6.",
            ),
            None => self.pick(
                "A step is c3-d4, and a capture c3xe5, or with every landing c3xe5xg7.",
                "Siirto on c3-d4 ja lyönti c3xe5 tai hyppy hypyltä c3xe5xg7.",
            ),
        }
    }
}
