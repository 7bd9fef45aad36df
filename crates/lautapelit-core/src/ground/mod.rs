//! The lowest layer: boards, squares and their sets, numbering and symmetry; bits and CPUs.

pub mod bit_field;
pub mod bits;
pub mod board;
pub mod color;
pub mod cpu;
pub mod layout;
pub mod numbering;
pub mod pad;
pub mod square;
pub mod square_set;
pub mod symmetry;
