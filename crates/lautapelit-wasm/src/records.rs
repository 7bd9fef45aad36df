//! PDN in and out.

use js_sys::{Array, Object, Reflect, Uint8Array};
use lautapelit_core::Position;
use lautapelit_play::{Language, comments, pdn, shortened};
use lautapelit_records::{Encoding, Reader, Record};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use crate::error::{InputError, Result};
use crate::game::Game;
use crate::values::{self, from_js, options, to_js};

/// The records of a larger file might not fit in WebAssembly's memory.
const MOST_BYTES: u32 = 128 << 20;

#[derive(Default, Deserialize)]
struct ReadOptions {
    variant: Option<String>,
    encoding: Option<String>,
}

pub fn write(mut record: Record, tags: &JsValue) -> Result<String> {
    if !tags.is_undefined() {
        let tags = Object::try_from(tags).ok_or_else(|| InputError::of("the tags must be an object"))?;
        for (name, value) in from_js::<Vec<(String, String)>>("tags", Object::entries(tags).into())? {
            let refusal = |error| InputError::of(format!("\"{}\": {error}", shortened(&name)));
            record.set_tag(&name, value).map_err(refusal)?;
        }
    }
    pdn(&record).map_err(InputError::of)
}

/// One game of a PDN file, with its tags, comments and variations.
#[wasm_bindgen]
pub struct PdnRecord {
    record: Record,
    warnings: Vec<String>,
}

#[wasm_bindgen]
impl PdnRecord {
    /// The names and values of the tags, in their order.
    #[wasm_bindgen(unchecked_return_type = "[string, string][]")]
    pub fn tags(&self) -> Result<JsValue> {
        to_js(&self.record.tags().collect::<Vec<_>>())
    }

    /// The value of the first tag of that name, ignoring case.
    pub fn tag(&self, name: &str) -> Option<String> {
        self.record.tag(name).map(str::to_owned)
    }

    /// The main line's comments. Item `n` lists those that stand after `n` plies.
    #[wasm_bindgen(unchecked_return_type = "string[][]")]
    pub fn comments(&self) -> Result<JsValue> {
        to_js(&comments(&self.record))
    }

    /// What was inferred or repaired in reading it.
    pub fn warnings(&self) -> Vec<String> {
        self.warnings.clone()
    }

    /// The main line, played to its end.
    pub fn game(&self) -> Result<Game> {
        self.record.to_game().map(Game).map_err(|_| InputError::saying(None, Language::jumps_to_position))
    }

    /// The whole record as PDN 3.0, with any tags added or changed.
    pub fn pdn(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "Record<string, string>")] tags: JsValue,
    ) -> Result<String> {
        write(self.record.clone(), &tags)
    }
}

/// The tags of a record with another game. Its comments and variations are left behind.
#[wasm_bindgen(js_name = withGame)]
pub fn with_game(record: &PdnRecord, game: &Game) -> PdnRecord {
    let mut record = record.record.clone();
    record.set_game(&game.0);
    PdnRecord { record, warnings: Vec::new() }
}

/// A record from its own `pdn()`. That leaves out rules which were only guessed, so its game tells them.
#[wasm_bindgen(js_name = restoreRecord)]
pub fn restore_record(text: &str, game: &Game) -> Option<PdnRecord> {
    let entry = Reader::new(text.as_bytes()).prefer(game.0.start().variant().preset()).next()?.ok()?;
    Some(PdnRecord { record: entry.into_record().ok()?, warnings: Vec::new() })
}

/// Reads the games of a text, or of a file's bytes. A game that does not replay is among
/// the errors, and spoils no other.
#[wasm_bindgen(js_name = readPdn, unchecked_return_type = "{ records: PdnRecord[]; errors: T.InputError[] }")]
pub fn read_pdn(
    #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] source: JsValue,
    #[wasm_bindgen(js_name = options, unchecked_optional_param_type = "{ variant?: string; encoding?: string }")]
    given: JsValue,
) -> Result<Object> {
    let ReadOptions { variant, encoding } = options(given, &["variant", "encoding"])?;
    let variant = variant.as_deref().map(values::variant).transpose()?;
    let (records, errors) = (Array::new(), Array::new());
    let unknown = |name: &str, error| InputError::of(format!("\"{}\": {error}", shortened(name)));
    let encoding =
        encoding.map(|name| name.parse::<Encoding>().map_err(|error| unknown(&name, error))).transpose()?;
    // A string has been decoded already.
    let encoding = encoding.filter(|_| !source.is_string());
    for entry in Reader::new(&bytes(&source)?[..]).variant(variant).encoding(encoding) {
        let entry = entry.map_err(InputError::of)?;
        let told =
            entry.warnings().iter().map(|note| Language::English.broken_game(note.game(), note.line(), note));
        let warnings = told.collect();
        match entry.into_record() {
            Ok(record) => records.push(&PdnRecord { record, warnings }.into()),
            Err(error) => errors.push(&InputError::broken_game(&error)),
        };
    }
    let read = Object::new();
    for (key, list) in [("records", records), ("errors", errors)] {
        // A new object takes any key.
        let _ = Reflect::set(&read, &key.into(), &list);
    }
    Ok(read)
}

fn bytes(source: &JsValue) -> Result<Vec<u8>> {
    let fits = |length| match length <= MOST_BYTES {
        true => Ok(()),
        false => Err(InputError::of(format!("at most {} MiB of PDN is read at once", MOST_BYTES >> 20))),
    };
    match (source.dyn_ref::<js_sys::JsString>(), source.dyn_ref::<Uint8Array>()) {
        (Some(text), _) => fits(text.length()).map(|()| String::from(text).into()),
        (_, Some(bytes)) => fits(bytes.length()).map(|()| bytes.to_vec()),
        _ => Err(InputError::of("PDN must be a string or a Uint8Array")),
    }
}
