//! Reading standard input.

use std::io::{self, BufRead, Read};

/// The next line of standard input, trimmed, or `None` at its end. What lies past `longest` bytes is dropped.
pub fn read_line(longest: usize) -> io::Result<Option<String>> {
    let (mut input, mut line) = (io::stdin().lock(), Vec::new());
    let length = input.by_ref().take(longest as u64).read_until(b'\n', &mut line)?;
    if length == longest && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    let text = String::from_utf8_lossy(&line);
    Ok((length > 0).then(|| text.trim_start_matches('\u{feff}').trim().to_owned()))
}
