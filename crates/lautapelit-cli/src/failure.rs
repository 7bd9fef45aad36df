//! Why a command failed, and how that is shown.

use std::fmt::Display;
use std::io;
use std::ops::Range;
use std::process::ExitCode;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use lautapelit_play::{Language, shortened};

use crate::output;
use crate::quoting::printable;

#[derive(Debug)]
pub struct Failure {
    code: u8,
    message: Message,
    /// One printable line round a fault, and the fault's place in it.
    excerpt: Option<(String, Range<usize>)>,
    help: Option<String>,
}

#[derive(Debug)]
enum Message {
    Silence,
    Text(String),
    Unwritable(io::Error),
}

impl Failure {
    fn new(code: u8, message: Message) -> Self {
        Self { code, message, excerpt: None, help: None }
    }

    /// A position, move or file was wrong.
    pub fn input(message: impl Display) -> Self {
        Self::new(1, Message::Text(message.to_string()))
    }

    /// The input was wrong, and the reader has gone away: only the exit code tells.
    pub fn unheard() -> Self {
        Self::new(1, Message::Silence)
    }

    /// A flag or variant was wrong, or a limit was passed.
    pub fn usage(message: impl Display) -> Self {
        Self::new(2, Message::Text(message.to_string()))
    }

    /// Shows the text at fault, however long it is, with a span of it marked.
    pub fn marking(self, text: &str, span: Range<usize>) -> Self {
        const BEFORE: usize = 60;
        let cut = text[..span.start].char_indices().nth_back(BEFORE).map_or(0, |(index, _)| index);
        let before = format!("{}{}", if cut > 0 { "…" } else { "" }, printable(&text[cut..span.start]));
        let (marked, after) =
            (printable(&shortened(&text[span.clone()])), printable(&shortened(&text[span.end..])));
        let span = before.len()..before.len() + marked.len();
        Self { excerpt: Some((before + &marked + &after, span)), ..self }
    }

    pub fn with_help(self, help: impl Display) -> Self {
        Self { help: Some(help.to_string()), ..self }
    }

    pub fn report(self, language: Language) -> ExitCode {
        let message = match self.message {
            Message::Silence => return self.code.into(),
            Message::Text(text) => text,
            Message::Unwritable(error) => language.cannot_write_output(language.io_fault(&error)),
        };
        let title = Level::ERROR.with_name(language.error_label()).primary_title(printable(&message));
        let marked = |(text, span)| Snippet::source(text).annotation(AnnotationKind::Primary.span(span));
        let help =
            self.help.map(|help| Level::HELP.with_name(language.help_label()).message(printable(&help)));
        let group = Group::with_title(title).elements(self.excerpt.map(marked)).elements(help);
        output::tell(Renderer::styled().render(&[group]));
        ExitCode::from(self.code)
    }
}

/// For errors of standard output. A reader that has gone away is no fault.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::new(0, Message::Silence),
            _ => Self::new(1, Message::Unwritable(error)),
        }
    }
}
