//! Messages for errors. A derive would do this too, and would double the time of a user's first debug build.

/// Makes a type an error, with a message for each pattern. It also converts from the causes named after `from`.
macro_rules! error {
    ($type:ty { $($pattern:pat => $message:literal,)* } $(from $($variant:ident($cause:ty)),*)?) => {
        impl core::error::Error for $type {}

        impl core::fmt::Display for $type {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                match self {
                    $($pattern => write!(f, $message),)*
                }
            }
        }

        $($(impl From<$cause> for $type {
            fn from(cause: $cause) -> Self {
                Self::$variant(cause)
            }
        })*)?
    };
}
