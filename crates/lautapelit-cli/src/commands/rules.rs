//! `lautapelit rules`.

use std::io::{self, Write};

use lautapelit_core::{Preset, Variant};
use lautapelit_play::Language;

use crate::failure::Failure;
use crate::input::parse_variant_in;
use crate::locale::LanguageArg;
use crate::output;

use crate::prose::{BOLD, paragraph, write_rules};

/// List the variants, or explain the rules of one
#[derive(Debug, clap::Args)]
pub struct Args {
    /// A preset with any house rules: tammi, myllari, "english,flying-kings=yes"
    variant: Option<String>,

    #[command(flatten)]
    pub language: LanguageArg,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        let (language, mut out) = (self.language.get(), output::stdout());
        match &self.variant {
            Some(text) => explain(parse_variant_in(language, text)?, language, &mut out)?,
            None => list(language, &mut out)?,
        }
        Ok(())
    }
}

fn list(language: Language, out: &mut impl Write) -> io::Result<()> {
    for &preset in Preset::ALL {
        let (title, summary) = (language.title(preset), language.summary(preset));
        writeln!(out, "{BOLD}{preset:15}{BOLD:#}{title:24}{summary}")?;
    }
    writeln!(out)?;
    paragraph("", &language.more_rules(), out)
}

fn explain(variant: Variant, language: Language, out: &mut impl Write) -> io::Result<()> {
    write_rules(variant, language, out)?;
    writeln!(out, "\n{BOLD}{}{BOLD:#}", language.switches())?;
    for switch in variant.switches() {
        let changed = variant.house_rules().any(|rule| rule == switch);
        writeln!(
            out,
            "  {switch}{}",
            if changed { language.pick("  (house rule)", "  (kotisääntö)") } else { "" }
        )?;
    }
    Ok(())
}
