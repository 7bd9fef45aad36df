//! Where a table lies, and what it must hold.

use std::path::{Path, PathBuf};

use lautapelit_core::{Material, Variant};

use crate::error::Result;
use crate::form::Form;
use crate::rules;

/// The tables of the variants that move alike.
pub struct Folder {
    pub variant: Variant,
    /// The rules as a file states them.
    pub rules: String,
    pub path: PathBuf,
}

impl Folder {
    pub fn new(root: &Path, variant: Variant) -> Result<Self> {
        let rules = rules::shared(variant)?.to_string();
        Ok(Self { variant, path: root.join(&rules), rules })
    }

    /// Windows allows no colon in a name.
    pub fn file(&self, material: Material, form: Form) -> PathBuf {
        self.path.join(format!("{}.{}", material.to_string().replace(':', ""), form.extension()))
    }

    /// The class that a file is named for.
    pub fn material(&self, path: &Path) -> Option<Material> {
        let material = path.file_stem()?.to_str()?.parse().ok()?;
        let names = [Form::Distances, Form::Verdicts].map(|form| self.file(material, form));
        names.contains(&path.to_owned()).then_some(material)
    }
}
