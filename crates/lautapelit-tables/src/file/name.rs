//! Where a table lies, and what it must hold.

use std::path::{Path, PathBuf};

use lautapelit_core::{Material, Variant};

use crate::error::Result;
use crate::layout::Layout;
use crate::rules;
use crate::value::Form;

/// The tables of the variants that move alike.
pub struct Shelf {
    pub variant: Variant,
    /// The rules as a file states them.
    pub rules: String,
    pub folder: PathBuf,
}

impl Shelf {
    pub fn new(root: &Path, variant: Variant) -> Result<Self> {
        let rules = rules::shared(variant)?.to_string();
        Ok(Self { variant, folder: root.join(&rules), rules })
    }

    /// Windows allows no colon in a name.
    pub fn path(&self, material: Material, form: Form) -> PathBuf {
        self.folder.join(format!("{}.{}", material.to_string().replace(':', ""), form.extension()))
    }

    /// The class that a file is named for.
    pub fn material(&self, path: &Path) -> Option<Material> {
        let material = path.file_stem()?.to_str()?.parse().ok()?;
        [Form::Distances, Form::Verdicts]
            .iter()
            .any(|&form| self.path(material, form) == path)
            .then_some(material)
    }

    pub fn layout(&self, material: Material) -> Layout {
        Layout::new(self.variant, material)
    }
}
