//! Only code that is inlined into a function gets the instructions that are enabled for it.

/// Gives some work to `accelerate` or its like, as a closure that is sure to be inlined there.
macro_rules! inline_into {
    ($runner:expr, $work:expr) => {
        $runner(
            #[inline(always)]
            move || $work,
        )
    };
}

/// Methods that are each one expression.
macro_rules! inlined {
    ($(fn $name:ident$(<$generic:ident>)?($($parameters:tt)*) -> $output:ty = $body:expr;)*) => {$(
        #[inline(always)]
        fn $name$(<$generic>)?($($parameters)*) -> $output {
            $body
        }
    )*};
}
