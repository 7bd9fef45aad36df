//! The rules of morris in prose, written from the switches so that house rules read right.

use lautapelit_core::{MorrisRules, Removals};

use super::Language;
use super::rulebook::Section;

impl Language {
    pub(super) fn morris(self, rules: MorrisRules) -> Vec<Section> {
        let men = rules.men();
        let corners = match rules.diagonals() {
            true => self.pick("their corners and at the middles", "kulmista ja sivujen keskeltä"),
            false => self.pick("the middles", "sivujen keskeltä"),
        };
        let start = say!(
            self,
            "The board has 24 points on three nested squares, which are joined at {corners} of their sides. Each \
             side starts with {men} men in hand. White moves first. You win when your opponent is down to two men, \
             counting those in hand, or cannot move.",
            "Laudan 24 ruutua ovat kolmella sisäkkäisellä neliöllä, jotka on yhdistetty viivoilla {corners}. \
             Kummallakin on aluksi kädessään {men} nappulaa. Valkoinen aloittaa. Voitat, kun vastustajalla on \
             laudalla ja kädessä yhteensä enää kaksi nappulaa tai hän on tukossa eikä pysty siirtämään.",
        );
        let moves = paragraph! { self;
            if rules.move_while_placing() =>
                "On each turn, either place a man on a free point, or move one along a line to the next point, \
                 if that is free.",
                "Vuorollasi joko asetat nappulan vapaaseen ruutuun tai siirrät nappulaa viivaa pitkin \
                 viereiseen vapaaseen ruutuun.";
            if !rules.move_while_placing() =>
                "First the players take turns to place their men on free points. Once yours are all placed, \
                 move one a turn along a line to the next point, if that is free.",
                "Ensin nappulat asetetaan vuorotellen vapaisiin ruutuihin. Kun kaikki omasi ovat laudalla, \
                 siirrät vuorollasi yhtä niistä viivaa pitkin viereiseen vapaaseen ruutuun.";
            if rules.flying() =>
                "With only three men left, you may fly to any free point.",
                "Kun sinulla on enää kolme nappulaa, saat lentää mihin tahansa vapaaseen ruutuun.";
            if !rules.flying() =>
                "Men never fly, not even the last three.", "Nappulat eivät lennä, eivät edes kolme viimeistä.";
        };
        let mills = paragraph! { self;
            "Three of your men on one line are a mill.", "Kolme omaa nappulaa samalla viivalla on mylly.";
            if rules.removals() == Removals::Each =>
                "For each mill that your move closes, remove one enemy man from the board.",
                "Jokaisesta tekemästäsi myllystä poistat laudalta yhden vastustajan nappulan.";
            if rules.removals() != Removals::Each =>
                "When you close a mill, remove one enemy man from the board; two mills at once still remove one.",
                "Kun teet myllyn, poistat laudalta yhden vastustajan nappulan. Kahdesta yhtaikaisesta myllystäkin \
                 saa vain yhden.";
            if rules.protect_mills() =>
                "A man in a mill is safe, unless all its side's men on the board are in mills.",
                "Myllyssä oleva nappula on turvassa, paitsi jos kaikki sen puolen nappulat laudalla ovat myllyissä.";
            if !rules.protect_mills() => "Even a man in a mill may be removed.", "Nappulan saa poistaa myllystäkin.";
            if rules.bars_return() =>
                "A man that has left one mill to close another may not go straight back on your next turn, if it \
                 still stands in a mill and would close one.",
                "Nappula, joka lähti myllystä ja teki samalla toisen, ei saa seuraavalla vuorollasi palata takaisin, \
                 jos se on yhä myllyssä ja tekisi myllyn.";
        };
        vec![
            (self.pick("The game", "Pelin idea"), start),
            (self.pick("Moves", "Siirrot"), moves),
            (self.pick("Mills", "Mylly"), mills),
        ]
    }
}
