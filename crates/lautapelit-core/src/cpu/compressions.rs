//! Compressing a vector of 128 bits, which takes one shuffle of its bytes.

/// For each set of lanes, the bytes to move to the front.
const fn orders<const SETS: usize>() -> [[u8; 16]; SETS] {
    let bytes_per_lane = 16 / SETS.ilog2() as usize;
    let (mut table, mut lanes) = ([[0; 16]; SETS], 0);
    while lanes < SETS {
        let (mut byte, mut kept) = (0, 0);
        while byte < 16 {
            if lanes >> (byte / bytes_per_lane) & 1 != 0 {
                table[lanes][kept] = byte as u8;
                kept += 1;
            }
            byte += 1;
        }
        lanes += 1;
    }
    table
}

pub(super) const OF_FOUR: &[[u8; 16]; 16] = &orders();
pub(super) const OF_TWO: &[[u8; 16]; 4] = &orders();
