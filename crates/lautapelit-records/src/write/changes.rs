//! What PDN could not hold.

use std::fmt;

/// What a writer changed because PDN cannot hold it. It displays as a warning.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Changes {
    pub(super) braces: bool,
    pub(super) controls: bool,
}

impl Changes {
    /// Whether everything was written as it is.
    pub const fn is_empty(self) -> bool {
        !self.braces && !self.controls
    }
}

impl fmt::Display for Changes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let changes = [
            self.braces
                .then_some("a comment cannot hold a brace such as }, which is written as a parenthesis"),
            self.controls.then_some("control characters are written as spaces"),
        ];
        f.write_str(&changes.into_iter().flatten().collect::<Vec<_>>().join("; "))
    }
}
