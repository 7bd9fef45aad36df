//! Runs the Rust code of the README and the manual as doctests.

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

#[cfg(doctest)]
#[doc = include_str!("../docs/engine.md")]
struct Engine;

#[cfg(doctest)]
#[doc = include_str!("../docs/games.md")]
struct Games;

#[cfg(doctest)]
#[doc = include_str!("../docs/learning.md")]
struct Learning;

#[cfg(doctest)]
#[doc = include_str!("../docs/records.md")]
struct Records;

#[cfg(doctest)]
#[doc = include_str!("../docs/tables.md")]
struct Tables;

#[cfg(doctest)]
#[doc = include_str!("../docs/testing.md")]
struct Testing;
