//! `lautapelit rules`.

use std::io::Write;

use lautapelit_core::Preset;

use crate::failure::Failure;
use crate::flags::{LanguageArg, parse_variant};
use crate::output;
use crate::prose::{BOLD, paragraph, write_rules};

/// List the variants, or explain the rules of one
#[derive(Debug, clap::Args)]
pub struct Args {
    /// A preset with any house rules: tammi, myllari, "english,flying-kings=yes"
    variant: Option<String>,

    #[command(flatten)]
    language: LanguageArg,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        let (language, mut out) = (self.language.get(), output::stdout());
        let Some(text) = &self.variant else {
            for &preset in Preset::ALL {
                let (title, summary) = (language.title(preset), language.summary(preset));
                writeln!(out, "{BOLD}{preset:15}{BOLD:#}{title:24}{summary}")?;
            }
            writeln!(out)?;
            return Ok(paragraph("", &language.more_rules(), &mut out)?);
        };
        let variant = parse_variant(text, language)?;
        write_rules(variant, language, &mut out)?;
        writeln!(out, "\n{BOLD}{}{BOLD:#}", language.switches())?;
        for switch in variant.switches() {
            let changed = variant.house_rules().any(|rule| rule == switch);
            let note = if changed { language.pick("  (house rule)", "  (kotisääntö)") } else { "" };
            writeln!(out, "  {switch}{note}")?;
        }
        Ok(())
    }
}
