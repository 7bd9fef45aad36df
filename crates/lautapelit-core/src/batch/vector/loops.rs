//! Loops over the bits of every lane at once. They run until the fullest lane has run out, and lanes that
//! run out sooner are empty. `$lanes` has a bit for each lane that has not.

/// Runs `$body` with `$bit` set to the lowest one of each lane of `$set`, then to the next, and so on.
macro_rules! for_each_bit {
    ($bit:ident, $lanes:pat in $set:expr => $body:expr) => {{
        let mut left = $set;
        while let lanes @ 1.. = left.occupied() {
            let ($bit, $lanes) = (left.lowest(), lanes);
            left = left ^ $bit;
            $body;
        }
    }};
}

/// The same for two sets, one after the other: in each lane, one of the two bits is empty. One loop over both
/// keeps more lanes busy than two would, and has only one end to mispredict.
macro_rules! for_each_bit_of_pair {
    ([$first:ident, $second:ident], $lanes:pat in $sets:expr => $body:expr) => {{
        let [mut first, mut second] = $sets;
        while let lanes @ 1.. = (first | second).occupied() {
            let ($first, $second, $lanes) = (first.lowest(), second.lowest().unless(first), lanes);
            (first, second) = (first ^ $first, second ^ $second);
            $body;
        }
    }};
}

pub(super) use {for_each_bit, for_each_bit_of_pair};
