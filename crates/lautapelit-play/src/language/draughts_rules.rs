//! The rules of draughts in prose, written from the switches so that house rules read right.

use lautapelit_core::{CapturePriority, DraughtsRules, Goal, KingLanding, Variant};

use super::Language;
use super::rulebook::Section;

impl Language {
    pub(super) fn draughts(self, variant: Variant, rules: DraughtsRules) -> Vec<Section> {
        let (size, men, first) = (variant.board().size(), variant.men(), self.side(rules.first()));
        let start = paragraph! { self;
            "The board has {size}×{size} squares, and only the dark ones are used. Each side starts with {men} \
             men on the rows nearest to it. {first} moves first.",
            "Laudassa on {size}×{size} ruutua, joista käytetään vain tummia. Kumpikin pelaaja saa {men} nappulaa \
             itseään lähimmille riveille. {first} aloittaa.";
            if rules.goal() == Goal::Capture =>
                "You win when your opponent has no pieces left, or cannot move.",
                "Voitat, kun vastustajalta loppuvat nappulat tai hän ei pysty siirtämään.";
            if rules.goal() == Goal::Giveaway =>
                "You win when you have no pieces left, or cannot move.",
                "Voitat, kun omat nappulasi loppuvat tai et pysty siirtämään.";
            if rules.goal() == Goal::Breakthrough =>
                "You win when one of your men ends its move on the far row and becomes a king, or when your opponent \
                 cannot move.",
                "Voitat, kun nappulasi siirto päättyy viimeiselle riville ja siitä tulee kuningatar, tai kun \
                 vastustaja ei pysty siirtämään.";
        };
        let men = paragraph! { self;
            "A man steps diagonally forward to the next square, if that is free. It captures by jumping over \
             an enemy piece next to it onto the free square beyond,",
            "Nappula astuu vinosti eteenpäin viereiseen vapaaseen ruutuun. Se lyö hyppäämällä vieressään \
             olevan vastustajan yli, kun tämän takana on vapaa ruutu,";
            if rules.men_capture_backward() => "forward or backward.", "ja saa lyödä myös taaksepäin.";
            if !rules.men_capture_backward() => "but only forward.", "mutta saa lyödä vain eteenpäin.";
            if rules.men_capture_kings() => "It may capture a king too.", "Se voi lyödä kuningattarenkin.";
            if !rules.men_capture_kings() => "It cannot capture a king.", "Kuningatarta se ei voi lyödä.";
        };
        let captures = paragraph! { self;
            if rules.must_capture() =>
                "If you can capture, you must, and the same piece jumps on for as long as it can.",
                "Jos voit lyödä, on lyötävä, ja sama nappula jatkaa hyppimistä niin kauan kuin pystyy.";
            if !rules.must_capture() =>
                "You need not capture. If you do, the same piece jumps on for as long as it can.",
                "Lyödä ei ole pakko. Jos lyöt, sama nappula jatkaa hyppimistä niin kauan kuin pystyy.";
            if rules.captures_orthogonally() =>
                "Men and kings also capture along ranks and files, where the next dark square counts as the neighbour.",
                "Nappulat ja kuningattaret lyövät myös vaaka- ja pystysuoraan, jolloin viereinen ruutu on seuraava tumma.";
            if rules.remove_at_once() =>
                "A piece leaves the board as soon as it is jumped, so its square can be crossed again.",
                "Lyöty nappula poistuu laudalta heti, joten sen ruudun kautta voi kulkea uudelleen.";
            if !rules.remove_at_once() =>
                "Captured pieces stay in the way until the move ends, and none is jumped twice.",
                "Lyödyt nappulat ovat tiellä siirron loppuun asti, eikä saman nappulan yli hypätä kahdesti.";
        };
        let mut sections = vec![
            (self.pick("The game", "Pelin idea"), start),
            (self.pick("Men", "Nappulat"), men),
            (self.pick("Captures", "Lyönnit"), captures + " " + self.priority(rules.capture_priority())),
        ];
        if rules.goal() != Goal::Breakthrough || rules.crown_in_passing() {
            sections.push((self.pick("Kings", "Kuningatar"), self.kings(rules)));
        }
        sections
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
            CapturePriority::Value => self.pick(
                "You must choose the capture of the highest value, where a king is worth slightly less than two \
                 men. If that leaves a choice, capture with a king.",
                "On valittava arvokkain lyönti, ja kuningatar on hiukan alle kahden nappulan arvoinen. Yhtä \
                 arvokkaista valitaan kuningattaren lyönti.",
            ),
            other => other.name(),
        }
    }

    fn kings(self, rules: DraughtsRules) -> String {
        let landing = rules.flying_kings().then(|| rules.king_landing());
        let steps = rules.king_step_limit().unwrap_or(0);
        paragraph! { self;
            if rules.crown_in_passing() =>
                "A man that reaches the far row becomes a king at once, and goes on as a king if it can capture more.",
                "Viimeiselle riville päässeestä nappulasta tulee heti kuningatar, ja kesken jäänyt lyönti jatkuu \
                 kuningattaren tavoin.";
            if !rules.crown_in_passing() =>
                "A man becomes a king only if its move ends on the far row.",
                "Nappulasta tulee kuningatar vain, jos sen siirto päättyy viimeiselle riville.";
            if !rules.flying_kings() =>
                "A king steps one square and jumps as a man does, but in all four diagonal directions.",
                "Kuningatar liikkuu ruudun kerrallaan ja lyö vierestä kuten nappulakin, mutta kaikkiin neljään \
                 vinosuuntaan.";
            if rules.flying_kings() =>
                "A king slides any distance along a free diagonal, forward or backward.",
                "Kuningatar liukuu vapaata vinoriviä kuinka pitkälle tahansa, myös taaksepäin.";
            if landing == Some(KingLanding::Behind) =>
                "It captures from any distance, and lands just behind each piece that it jumps.",
                "Se lyö kaukaakin ja pysähtyy aina heti lyödyn taakse.";
            if landing.is_some_and(|landing| landing != KingLanding::Behind) =>
                "It captures from any distance and lands on any free square beyond, but must pick one where the \
                 capture goes on if there is one.",
                "Se lyö kaukaakin ja pysähtyy mihin tahansa vapaaseen ruutuun lyödyn takana. Jos lyönti voi jatkua \
                 jostakin näistä ruuduista, on valittava sellainen.";
            if landing == Some(KingLanding::BehindKing) =>
                "If the last piece that it takes is a king, it stops just behind that.",
                "Jos viimeisenä lyödään kuningatar, on pysähdyttävä heti sen taakse.";
            if steps > 0 =>
                "While you have a man, you may move the same king at most {steps} times in a row without capturing.",
                "Kun sinulla on tavallinenkin nappula, saat siirtää samaa kuningatarta lyömättä enintään {steps} \
                 kertaa peräkkäin.";
        }
    }
}
