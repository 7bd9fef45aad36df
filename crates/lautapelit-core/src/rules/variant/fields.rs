//! Reading the word that holds a game's rules for moving.

/// Gives the rules a method for each field, and a `Debug` that shows them all. A field with no table of values is a flag.
macro_rules! read_fields {
    ($rules:ident: $($(#[$doc:meta])* $name:ident: $type:ty = $field:ident $({ $($values:tt)* })?;)*) => {
        impl $rules {
            $(
                $(#[$doc])*
                #[inline(always)]
                pub const fn $name(self) -> $type {
                    read_fields!(@ $field.get(self.0 as u64), $($($values)*)?)
                }
            )*
        }

        impl core::fmt::Debug for $rules {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.debug_struct(stringify!($rules))$(.field(stringify!($name), &self.$name()))*.finish()
            }
        }
    };
    (@ $code:expr,) => { $code != 0 };
    (@ $code:expr, $($values:tt)+) => { match $code { $($values)+ } };
}
pub(super) use read_fields;
