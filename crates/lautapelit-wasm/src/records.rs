//! PDN in and out.

use js_sys::{Array, Object, Reflect, Uint8Array};
use lautapelit_play::{Language, comments, pdn, shortened};
use lautapelit_records::{Encoding, Reader, Record};
use lautapelit_study::{Heading, Query};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use crate::error::{InputError, Result};
use crate::game::Game;
use crate::tree;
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

#[wasm_bindgen]
pub struct PdnRecord {
    pub(crate) record: Record,
    warnings: Vec<String>,
}

impl From<Record> for PdnRecord {
    fn from(record: Record) -> Self {
        Self { record, warnings: Vec::new() }
    }
}

#[wasm_bindgen]
impl PdnRecord {
    #[wasm_bindgen(unchecked_return_type = "[string, string][]")]
    pub fn tags(&self) -> Result<JsValue> {
        to_js(&self.record.tags().collect::<Vec<_>>())
    }

    /// From its own `pdn()`. That leaves out rules which were only guessed, so the variant tells them.
    pub fn restore(text: &str, variant: &str) -> Result<Self> {
        let entry = Reader::new(text.as_bytes()).prefer(values::variant(variant)?.preset()).next();
        let entry =
            entry.ok_or_else(|| InputError::saying(None, Language::no_games))?.map_err(InputError::of)?;
        entry.into_record().map(Self::from).map_err(|error| InputError::broken_game(&error))
    }

    pub fn variant(&self) -> String {
        self.record.variant().to_string()
    }

    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn nodes(&self) -> Result<JsValue> {
        to_js(&tree::nodes(&self.record.tree()))
    }

    #[wasm_bindgen(unchecked_return_type = "string[][]")]
    pub fn comments(&self) -> Result<JsValue> {
        to_js(&comments(&self.record))
    }

    pub fn matches(&self, words: &str) -> bool {
        Query::new(words).finds_game(&Heading::of(&self.record))
    }

    pub fn warnings(&self) -> Vec<String> {
        self.warnings.clone()
    }

    pub fn game(&self) -> Result<Game> {
        self.record.to_game().map(Game).map_err(|_| InputError::saying(None, Language::jumps_to_position))
    }

    /// The whole record as PDN 3.0, with any tags added or changed.
    pub fn pdn(&self, tags: JsValue) -> Result<String> {
        write(self.record.clone(), &tags)
    }
}

#[wasm_bindgen(js_name = readPdn, unchecked_return_type = "{ records: PdnRecord[]; errors: Error[] }")]
pub fn read_pdn(
    #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] source: JsValue,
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
