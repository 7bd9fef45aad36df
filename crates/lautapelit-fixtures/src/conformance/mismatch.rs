//! What a failed check reports.

use std::fmt::{self, Display};

use lautapelit_core::{AnyPosition, Position};

/// The smallest position found where a generator is wrong: with any one or two pieces fewer, it is right.
#[derive(Clone, PartialEq, Eq)]
pub struct Mismatch {
    pub(super) position: AnyPosition,
    pub(super) fault: Fault,
}

#[derive(Clone, PartialEq, Eq)]
pub(super) enum Fault {
    List { missing: Vec<String>, extra: Vec<String> },
    Count { found: usize, expected: usize },
    Panic(String),
}

impl Mismatch {
    /// Where the generator is wrong.
    pub const fn position(&self) -> AnyPosition {
        self.position
    }

    /// The moves or successors that the generator left out.
    pub fn missing(&self) -> &[String] {
        if let Fault::List { missing, .. } = &self.fault { missing } else { &[] }
    }

    /// What the generator wrote that is illegal, unreadable or repeated.
    pub fn extra(&self) -> &[String] {
        if let Fault::List { extra, .. } = &self.fault { extra } else { &[] }
    }
}

impl std::error::Error for Mismatch {}

impl Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "in {} {} the generator ", self.position.variant(), self.position)?;
        match &self.fault {
            Fault::List { missing, extra } if extra.is_empty() => write!(f, "misses {missing:?}"),
            Fault::List { missing, extra } if missing.is_empty() => write!(f, "adds {extra:?}"),
            Fault::List { missing, extra } => write!(f, "misses {missing:?} and adds {extra:?}"),
            Fault::Count { found, expected } => {
                write!(f, "counts {found} where the reference has {expected}")
            }
            Fault::Panic(message) => write!(f, "panics: {message:?}"),
        }
    }
}

/// The same as `Display`, because this is what `unwrap` and a failed test print.
impl fmt::Debug for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}
