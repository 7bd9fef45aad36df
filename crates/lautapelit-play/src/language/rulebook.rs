//! A variant's rules in prose, written from its switches so that house rules read right.

use lautapelit_core::{CapturePriority, DraughtsRules, MorrisRules, Variant};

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

    fn draughts(self, variant: Variant, rules: DraughtsRules) -> Vec<Section> {
        let (size, men, first) = (variant.board().size(), variant.men(), self.side(rules.first()));
        let start = say!(
            self,
            "The board has {size}×{size} squares, and only the dark ones are used. Each side starts with {men} \
             men on the rows nearest to it. {first} moves first. You win when your opponent has no pieces left, \
             or cannot move.",
            "Laudassa on {size}×{size} ruutua, joista käytetään vain tummia. Kumpikin pelaaja saa {men} nappulaa \
             itseään lähimmille riveille. {first} aloittaa. Voitat, kun vastustajalta loppuvat nappulat tai hän \
             ei pysty siirtämään.",
        );
        let men = [
            self.pick(
                "A man steps diagonally forward to the next square, if that is free. It captures by jumping over \
                 an enemy piece next to it onto the free square beyond,",
                "Nappula astuu vinosti eteenpäin viereiseen vapaaseen ruutuun. Se lyö hyppäämällä vieressään \
                 olevan vastustajan yli, kun tämän takana on vapaa ruutu,",
            ),
            match rules.men_capture_backward() {
                true => self.pick("forward or backward.", "ja saa lyödä myös taaksepäin."),
                false => self.pick("but only forward.", "mutta saa lyödä vain eteenpäin."),
            },
            match rules.men_capture_kings() {
                true => self.pick("It may capture a king too.", "Se voi lyödä kuningattarenkin."),
                false => self.pick("It cannot capture a king.", "Kuningatarta se ei voi lyödä."),
            },
        ];
        let captures = [
            self.pick(
                "If you can capture, you must, and the same piece jumps on for as long as it can. Captured pieces \
                 stay in the way until the move ends, and none is jumped twice.",
                "Jos voit lyödä, on lyötävä, ja sama nappula jatkaa hyppimistä niin kauan kuin pystyy. Lyödyt \
                 nappulat ovat tiellä siirron loppuun asti, eikä saman nappulan yli hypätä kahdesti.",
            ),
            self.priority(rules.capture_priority()),
        ];
        vec![
            (self.pick("The game", "Pelin idea"), start),
            (self.pick("Men", "Nappulat"), men.join(" ")),
            (self.pick("Captures", "Lyönnit"), captures.join(" ")),
            (self.pick("Kings", "Kuningatar"), self.kings(rules)),
        ]
    }

    fn priority(self, priority: CapturePriority) -> &'static str {
        match priority {
            CapturePriority::Free => self.pick(
                "Among several captures you choose freely.",
                "Jos lyöntejä on useita, saat valita vapaasti.",
            ),
            CapturePriority::KingFirst => self.pick(
                "If a king can capture, you must capture with a king.",
                "Jos kuningatar voi lyödä, lyönti on tehtävä kuningattarella.",
            ),
            CapturePriority::Most => self.pick(
                "You must choose a capture that takes the most pieces.",
                "On valittava lyönti, joka vie eniten nappuloita.",
            ),
            CapturePriority::MostThenKings => self.pick(
                "You must take the most pieces, and among such captures the most kings.",
                "On valittava lyönti, joka vie eniten nappuloita, ja yhtä pitkistä se, joka vie eniten \
                 kuningattaria.",
            ),
            CapturePriority::Italian => self.pick(
                "You must take the most pieces; if that leaves a choice, capture with a king; then take the most \
                 kings; then meet the kings soonest.",
                "On valittava lyönti, joka vie eniten nappuloita. Yhtä pitkistä valitaan ensin kuningattaren \
                 lyönti, sitten eniten kuningattaria vievä ja lopuksi se, joka kohtaa kuningattaret aikaisimmin.",
            ),
            other => other.name(),
        }
    }

    fn kings(self, rules: DraughtsRules) -> String {
        let crowning = match rules.crown_in_passing() {
            true => self.pick(
                "A man that reaches the far row becomes a king at once, and goes on as a king if it can capture \
                 more.",
                "Viimeiselle riville päässeestä nappulasta tulee heti kuningatar, ja kesken jäänyt lyönti jatkuu \
                 kuningattaren tavoin.",
            ),
            false => self.pick(
                "A man becomes a king only if its move ends on the far row.",
                "Nappulasta tulee kuningatar vain, jos sen siirto päättyy viimeiselle riville.",
            ),
        };
        let reach = match rules.flying_kings() {
            true => self.pick(
                "A king slides any distance along a free diagonal, forward or backward. It captures from any \
                 distance and lands on any free square beyond, but must pick one where the capture goes on if \
                 there is one.",
                "Kuningatar liukuu vapaata vinoriviä kuinka pitkälle tahansa, myös taaksepäin. Se lyö kaukaakin ja \
                 pysähtyy mihin tahansa vapaaseen ruutuun lyödyn takana. Jos lyönti voi jatkua jostakin näistä \
                 ruuduista, on valittava sellainen.",
            ),
            false => self.pick(
                "A king steps one square and jumps as a man does, but in all four diagonal directions.",
                "Kuningatar liikkuu ruudun kerrallaan ja lyö vierestä kuten nappulakin, mutta kaikkiin neljään \
                 vinosuuntaan.",
            ),
        };
        format!("{crowning} {reach}")
    }

    fn morris(self, rules: MorrisRules) -> Vec<Section> {
        let men = rules.men();
        let corners = match rules.diagonals() {
            true => self
                .pick("at their corners and at the middles of their sides", "kulmista ja sivujen keskeltä"),
            false => self.pick("at the middles of their sides", "sivujen keskeltä"),
        };
        let start = say!(
            self,
            "The board has 24 points on three nested squares, which are joined {corners}. Each side starts with \
             {men} men in hand. White moves first. You win when your opponent is down to two men, counting those \
             in hand, or cannot move.",
            "Laudan 24 ruutua ovat kolmella sisäkkäisellä neliöllä, jotka on yhdistetty viivoilla {corners}. \
             Kummallakin on aluksi kädessään {men} nappulaa. Valkoinen aloittaa. Voitat, kun vastustajalla on \
             laudalla ja kädessä yhteensä enää kaksi nappulaa tai hän on tukossa eikä pysty siirtämään.",
        );
        let moves = [
            match rules.move_while_placing() {
                true => self.pick(
                    "On each turn, either place a man on a free point, or move one along a line to the next point, \
                     if that is free.",
                    "Vuorollasi joko asetat nappulan vapaaseen ruutuun tai siirrät nappulaa viivaa pitkin \
                     viereiseen vapaaseen ruutuun.",
                ),
                false => self.pick(
                    "First the players take turns to place their men on free points. Once yours are all placed, \
                     move one a turn along a line to the next point, if that is free.",
                    "Ensin nappulat asetetaan vuorotellen vapaisiin ruutuihin. Kun kaikki omasi ovat laudalla, \
                     siirrät vuorollasi yhtä niistä viivaa pitkin viereiseen vapaaseen ruutuun.",
                ),
            },
            match rules.flying() {
                true => self.pick(
                    "With only three men left, you may fly to any free point.",
                    "Kun sinulla on enää kolme nappulaa, saat lentää mihin tahansa vapaaseen ruutuun.",
                ),
                false => self.pick(
                    "Men never fly, not even the last three.",
                    "Nappulat eivät lennä, eivät edes kolme viimeistä.",
                ),
            },
        ];
        let mills = [
            self.pick(
                "Three of your men on one line are a mill. When you close a mill, remove one enemy man from the \
                 board; two mills at once still remove one.",
                "Kolme omaa nappulaa samalla viivalla on mylly. Kun teet myllyn, poistat laudalta yhden \
                 vastustajan nappulan. Kahdesta yhtaikaisesta myllystäkin saa vain yhden.",
            ),
            match rules.protect_mills() {
                true => self.pick(
                    "A man in a mill is safe, unless all its side's men on the board are in mills.",
                    "Myllyssä oleva nappula on turvassa, paitsi jos kaikki sen puolen nappulat laudalla ovat \
                     myllyissä.",
                ),
                false => self.pick("Even a man in a mill may be removed.", "Nappulan saa poistaa myllystäkin."),
            },
        ];
        vec![
            (self.pick("The game", "Pelin idea"), start),
            (self.pick("Moves", "Siirrot"), moves.join(" ")),
            (self.pick("Mills", "Mylly"), mills.join(" ")),
        ]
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
