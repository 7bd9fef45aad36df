//! Enums whose values have names in text.

use crate::Color;

/// A type with few values. Each has a word in text, and its place among them is its stored code.
pub trait Named: Copy + PartialEq + 'static {
    const VALUES: &[Self];

    fn word(self) -> &'static str;

    fn place(self) -> u8 {
        Self::VALUES.iter().take_while(|&&value| value != self).count() as u8
    }

    fn at(place: u8) -> Option<Self> {
        Self::VALUES.get(usize::from(place)).copied()
    }
}

/// Gives each type its values, and the function that names them.
macro_rules! named {
    ($($type:ty: $values:expr, $word:expr;)*) => {$(
        impl $crate::rules::named::Named for $type {
            const VALUES: &[Self] = $values;

            fn word(self) -> &'static str {
                $word(self)
            }
        }
    )*};
}
pub(crate) use named;

named! {
    bool: &[false, true], |on| if on { "yes" } else { "no" };
    Color: &Self::ALL, Self::name;
}

/// A value's place in its list is its stored code, so a new one goes last.
macro_rules! named_enums {
    ($($(#[$doc:meta])* $type:ident { $($(#[$value_doc:meta])* $value:ident = $name:literal,)* })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $type {
            $($(#[$value_doc])* $value,)*
        }

        impl $type {
            /// Every value. Later releases may add more at the end.
            pub const ALL: &[Self] = &[$(Self::$value),*];

            /// Its name in text, which is the same in every release.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$value => $name,)* }
            }
        }

        $crate::rules::named::named! { $type: Self::ALL, Self::name; }

        impl core::fmt::Display for $type {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.pad(self.name())
            }
        }
    )*};
}
pub(super) use named_enums;
