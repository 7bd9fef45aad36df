//! A file of weights. `docs/engine.md` has its format.

use std::io;

use lautapelit_core::Variant;

const MAGIC: &[u8] = b"LPWEIGHT";
const VERSION: u16 = 1;

/// Why weights cannot be used.
#[derive(Debug, thiserror::Error)]
#[error("{name} cannot be used: {fault}")]
pub struct WeightsError {
    pub(super) name: String,
    pub(super) fault: Fault,
}

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("{0}")]
    Io(io::Error),
    #[error("it is not a file of weights")]
    NotWeights,
    #[error("its format is version {0}, and this release reads version {VERSION}")]
    Version(u16),
    #[error("it is damaged or cut short")]
    Damaged,
    #[error("it holds weights for {0}, which do not suit {1}")]
    OtherVariant(Variant, Variant),
}

pub fn write(variant: Variant, weights: &[u8]) -> Vec<u8> {
    let body = [format!("{variant}\n").as_bytes(), weights].concat();
    [MAGIC, &VERSION.to_le_bytes(), &crc32fast::hash(&body).to_le_bytes(), &body].concat()
}

/// The variant, and the weights that follow the header.
pub fn read(bytes: &[u8]) -> Result<(Variant, &[u8]), Fault> {
    let (&version, rest) =
        bytes.strip_prefix(MAGIC).ok_or(Fault::NotWeights)?.split_first_chunk().ok_or(Fault::Damaged)?;
    if u16::from_le_bytes(version) != VERSION {
        return Err(Fault::Version(u16::from_le_bytes(version)));
    }
    let sound = || {
        let (&checksum, body) = rest.split_first_chunk()?;
        let end = body.iter().position(|&byte| byte == b'\n')?;
        let variant = str::from_utf8(&body[..end]).ok()?.parse().ok()?;
        (crc32fast::hash(body) == u32::from_le_bytes(checksum)).then_some((variant, &body[end + 1..]))
    };
    sound().ok_or(Fault::Damaged)
}
