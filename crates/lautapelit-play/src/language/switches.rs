//! House rules as a player chooses among them.

use lautapelit_core::Switch;

use super::Language;

impl Language {
    /// What a switch decides.
    pub fn switch_label(self, switch: Switch) -> &'static str {
        let (english, finnish) = match switch.name() {
            "first" => ("Who starts", "Kuka aloittaa"),
            "men-capture-backward" => ("Men capture backward", "Nappula lyö taaksepäin"),
            "men-capture-kings" => ("Men capture kings", "Nappula lyö kuningattaren"),
            "flying-kings" => ("Kings move any distance", "Kuningatar liikkuu pitkälle"),
            "crown-in-passing" => ("Crowning in mid-capture", "Kuningattareksi kesken lyönnin"),
            "capture-priority" => ("Which capture to make", "Mikä lyönti on tehtävä"),
            "must-capture" => ("Capturing is compulsory", "Lyönti on pakollinen"),
            "goal" => ("The goal", "Tavoite"),
            "king-landing" => ("Where a king lands", "Mihin kuningatar pysähtyy"),
            "remove-at-once" => ("Captured pieces leave at once", "Lyöty nappula poistuu heti"),
            "men" => ("Men a side", "Nappuloita pelaajalla"),
            "flying" => ("The last three men fly", "Kolme viimeistä saa lentää"),
            "diagonals" => ("Diagonal lines", "Vinoviivat"),
            "move-while-placing" => ("Moving before all are placed", "Saa siirtää kesken asettelun"),
            "protect-mills" => ("Men in a mill are safe", "Mylly suojaa nappulat"),
            "removals" => ("Men removed for two mills", "Poistoja kahdesta myllystä"),
            "repetition" => ("Repetitions that draw", "Toistoja tasapeliin"),
            "quiet-moves" => ("Moves without progress that draw", "Tyhjiä siirtoja tasapeliin"),
            "endings" => ("Limits on endings", "Loppupelien siirtorajat"),
            name => (name, name),
        };
        self.pick(english, finnish)
    }

    /// The value that a switch is set to.
    pub fn switch_value(self, switch: Switch) -> String {
        let text = switch.to_string();
        let (english, finnish) = match text.rsplit('=').next().unwrap_or_default() {
            "yes" => ("yes", "kyllä"),
            "no" => ("no", "ei"),
            "off" => ("no limit", "ei rajaa"),
            "white" => ("White", "valkoinen"),
            "black" => ("Black", "musta"),
            "free" => ("any", "mikä tahansa"),
            "king-first" => ("a king's first", "ensin kuningattaren"),
            "most" => ("the longest", "pisin"),
            "most-then-kings" => ("longest, most kings", "pisin, eniten kuningattaria"),
            "italian" => ("as in Italy", "kuten Italiassa"),
            "value" => ("the most valuable", "arvokkain"),
            "capture" => ("to take all pieces", "lyödä kaikki"),
            "giveaway" => ("to lose all pieces", "menettää kaikki"),
            "breakthrough" => ("the first king", "ensimmäinen kuningatar"),
            "any" => ("anywhere beyond", "mihin tahansa"),
            "behind-king" => ("just behind a king", "heti kuningattaren taakse"),
            "behind" => ("just behind its victim", "heti lyödyn taakse"),
            "one" => ("one", "yksi"),
            "each" => ("one for each", "yksi kummastakin"),
            value => return value.to_owned(),
        };
        self.pick(english, finnish).to_owned()
    }
}

#[cfg(test)]
mod tests {
    use lautapelit_core::{Preset, Switch};

    use super::Language::Finnish;

    #[test]
    fn every_switch_and_value_has_words() {
        let switches = Preset::ALL.iter().flat_map(|preset| preset.variant().switches());
        for switch in switches.flat_map(Switch::values) {
            let value = Finnish.switch_value(switch);
            assert_ne!(Finnish.switch_label(switch), switch.name());
            assert!(value.parse::<u8>().is_ok() || !switch.to_string().ends_with(&value), "{switch}");
        }
    }
}
