//! How much of a position's value a table keeps.

use lautapelit_core::{TableValue, Variant};

use crate::code::{self, Code};

/// How much a table says.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Form {
    /// The verdict and the plies to the end. Its files end in `.dtw`.
    #[default]
    Distances,
    /// Win, draw or loss only, in much smaller files that end in `.wdl`.
    Verdicts,
}

impl Form {
    /// What a table of this form means by a code.
    pub(crate) fn value(self, code: Code, variant: Variant) -> TableValue {
        let plies = code.checked_sub(code::over(variant));
        self.keep(match code {
            code::DRAW => TableValue::Draw,
            _ if code::is_loss(code) => TableValue::Loss(plies),
            _ => TableValue::Win(plies),
        })
    }

    /// As much of a value as this form holds.
    pub(crate) fn keep(self, value: TableValue) -> TableValue {
        match (self, value) {
            (Self::Verdicts, TableValue::Win(_)) => TableValue::Win(None),
            (Self::Verdicts, TableValue::Loss(_)) => TableValue::Loss(None),
            _ => value,
        }
    }

    pub(crate) const fn extension(self) -> &'static str {
        match self {
            Self::Distances => "dtw",
            Self::Verdicts => "wdl",
        }
    }
}
