//! The protocol's lines.

use std::str::FromStr;

use super::error::HubError;

/// A command, and then `name=value` pairs and bare flags. Spaces may stand round a `=`.
///
/// ```
/// use lautapelit_records::hub::Line;
///
/// let line = Line::parse(r#"set-param name = tables value="my tables""#)?;
/// assert_eq!((line.command(), line.get("value")), ("set-param", Some("my tables")));
/// # Ok::<(), lautapelit_records::hub::HubError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line<'a> {
    command: &'a str,
    pairs: Vec<(&'a str, &'a str)>,
}

impl<'a> Line<'a> {
    /// Reads a line. A blank one has an empty command.
    ///
    /// # Errors
    /// If a quote is not closed.
    pub fn parse(text: &'a str) -> Result<Self, HubError> {
        let (command, mut rest) = word(text, char::is_whitespace);
        let mut pairs = Vec::new();
        while !rest.is_empty() {
            let (name, after) = word(rest, |c| c == '=' || c.is_whitespace());
            let (value, after) = match after.strip_prefix('=').map(str::trim_start) {
                None => ("", after),
                Some(value) => match value.strip_prefix('"') {
                    Some(quoted) => quoted.split_once('"').ok_or(HubError::OpenQuote)?,
                    None => word(value, char::is_whitespace),
                },
            };
            pairs.push((name, value));
            rest = after.trim_start();
        }
        Ok(Self { command, pairs })
    }

    /// The first word.
    pub fn command(&self) -> &'a str {
        self.command
    }

    /// The last value of a name. A flag's value is empty.
    pub fn get(&self, name: &str) -> Option<&'a str> {
        self.pairs.iter().rfind(|(own, _)| *own == name).map(|&(_, value)| value)
    }

    /// A value as a number. A comma does for a decimal point, since the Hub GUI writes in its user's locale.
    ///
    /// # Errors
    /// If the value is there, but is not a finite number of that type.
    pub fn number<T: FromStr>(&self, name: &str) -> Result<Option<T>, HubError> {
        let parse = |value: &str| {
            let text = value.replace(',', ".");
            let number = text.parse().ok().filter(|_| text.parse().is_ok_and(f64::is_finite));
            number.ok_or_else(|| HubError::BadNumber { name: name.to_owned(), value: value.to_owned() })
        };
        self.get(name).map(parse).transpose()
    }
}

/// The first word and what follows it, without the spaces before either.
fn word(text: &str, ends: fn(char) -> bool) -> (&str, &str) {
    let text = text.trim_start();
    let (word, rest) = text.split_at(text.find(ends).unwrap_or(text.len()));
    (word, rest.trim_start())
}

/// Any text as a value. The protocol has no escapes, and clients split a pair at every `=`, so quotes, those signs and
/// control characters are replaced.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "'").replace('=', ":").replace(char::is_control, " "))
}
