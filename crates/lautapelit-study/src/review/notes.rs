//! A review as a record's annotations, told apart from a person's own.
//!
//! Each of our comments begins with a command, such as `[%score -1.30,??,7f3a]`. Its last field is a checksum of what we
//! wrote with it: the mark and the words, or a variation's moves. What no longer fits its checksum is the person's.

use std::ops::Range;

use lautapelit_core::{Color, Move, Position};
use lautapelit_records::{Annotation, Edit, Item, Record, Step};

use super::value::{Line, Value};
use super::words::Language;
use super::{Mark, Mistake, Review, ReviewedMove, old_notes, unreviewed};

const SCORE: &str = "[%score ";
const SUMMARY: &str = "[%summary ";

/// The most words that we write after a command.
const MOST_WORDS: usize = 40;

impl Review {
    /// The game that was reviewed, with this review in place of any earlier one. A person's own marks, comments and
    /// variations stay. It is `None` if the record has another main line.
    pub fn annotate(&self, record: &Record, language: Language) -> Option<Record> {
        let key = |reviewed: &ReviewedMove| (reviewed.position, reviewed.played);
        if !unreviewed(record).iter().map(key).eq(self.moves.iter().map(key)) {
            return None;
        }
        let mut record = record.clone();
        let Earlier { edits, has_scores, .. } = Earlier::of(&record);
        record.edit(if has_scores { edits } else { old_notes::edits(&record) });
        let annotations = self.moves.iter().zip(have_marks(&record));
        record
            .annotate(annotations.map(|(reviewed, has_mark)| annotation(reviewed, has_mark, language)))
            .ok()?;
        if !self.moves.is_empty() {
            let words = Color::ALL
                .map(|side| format!("{}: {}.", language.side(side), self.summary(side, language).text));
            let words = words.join(" ");
            record.push_comment(&format!("{SUMMARY}{},{}] {words}", self.method, checksum(&words)));
        }
        if record.tag("Annotator").is_none() {
            record.set_tag("Annotator", old_notes::ANNOTATOR).ok()?;
        }
        Some(record)
    }

    /// The review that a record was annotated with, if all of it is still there.
    pub fn of_record(record: &Record) -> Option<Self> {
        let (Earlier { notes, method, .. }, mut moves) = (Earlier::of(record), unreviewed(record));
        for (reviewed, Note { score, lines }) in moves.iter_mut().zip(notes) {
            let mark;
            (reviewed.value, mark) = score?;
            if let Some(mark) = mark {
                let [better, refutation] = lines.first_chunk().cloned()?;
                reviewed.mistake = Some(Mistake { mark, better, refutation });
            }
        }
        Some(Self { moves, method: method? })
    }
}

/// A comment as a player would read it, with any command of ours put into words.
pub fn readable(comment: &str, language: Language) -> String {
    let Some(command) = Command::find(comment) else { return comment.to_owned() };
    let score = command.score().map(|(value, _)| format!("({})", language.value(value))).unwrap_or_default();
    format!("{}{score}{}", &comment[..command.span.start], &comment[command.span.end..]).trim().to_owned()
}

fn annotation(reviewed: &ReviewedMove, has_mark: bool, language: Language) -> Annotation {
    let ReviewedMove { position, value, mistake, .. } = reviewed;
    let Some(mistake) = mistake else { return Annotation::new().comment(format!("{SCORE}{value}]")) };
    let (mark, mut words) =
        (mistake.mark.text(), language.cause(mistake.cause(position), position.turn()) + ".");
    words[..1].make_ascii_uppercase();
    let sum = checksum(&format!("{}{words}", if has_mark { "" } else { mark }));
    let annotation = Annotation::new().mark(mark).comment(format!("{SCORE}{value},{mark},{sum}] {words}"));
    [&mistake.better, &mistake.refutation].into_iter().fold(annotation, |annotation, line| {
        let end = line.positions(position)[line.moves.len()];
        let comment = format!("{SCORE}{},{}]", line.value, line_checksum(&line.moves, &end));
        annotation.variation(line.moves.clone()).variation_comment(comment)
    })
}

/// Whether each move of the main line has a mark, as a sign or as a number.
fn have_marks(record: &Record) -> Vec<bool> {
    let steps: Vec<_> = record.walk().collect();
    let is_mark = |step: &Step<'_>| matches!(step.item(), Item::Mark(_) | Item::Glyph(1..=6));
    main_moves(&steps).map(|at| steps[own_notes(&steps, at)].iter().any(is_mark)).collect()
}

pub(super) fn main_moves(steps: &[Step<'_>]) -> impl Iterator<Item = usize> {
    (0..steps.len()).filter(|&at| steps[at].depth() == 0 && matches!(steps[at].item(), Item::Move(_)))
}

/// The marks and comments that come right after a move.
pub(super) fn own_notes(steps: &[Step<'_>], at: usize) -> Range<usize> {
    let is_note = |step: &&Step<'_>| matches!(step.item(), Item::Mark(_) | Item::Glyph(_) | Item::Comment(_));
    at + 1..at + 1 + steps[at + 1..].iter().take_while(is_note).count()
}

/// The moves and the comment of the variation that starts here, if it has nothing else.
pub(super) fn bare_variation<'a>(steps: &[Step<'a>]) -> Option<(Vec<Move>, &'a str)> {
    let rest = steps.split_first().filter(|(start, _)| start.item() == Item::StartVariation)?.1;
    let moves = rest.iter().map_while(|step| if let Item::Move(m) = step.item() { Some(m) } else { None });
    let moves: Vec<_> = moves.collect();
    match (rest.get(moves.len())?.item(), rest.get(moves.len() + 1)?.item()) {
        (Item::Comment(text), Item::EndVariation) if !moves.is_empty() => Some((moves, text)),
        _ => None,
    }
}

/// It passes over white space, which other programs change.
fn checksum(text: &str) -> String {
    format!("{:04x}", crc32fast::hash(String::from_iter(text.split_whitespace()).as_bytes()) as u16)
}

fn line_checksum(moves: &[Move], end: &impl Position) -> String {
    checksum(&format!("{}:{:x}", moves.len(), end.pack()))
}

/// One of our commands in a comment.
struct Command<'a> {
    is_summary: bool,
    fields: Vec<&'a str>,
    span: Range<usize>,
}

impl<'a> Command<'a> {
    fn find(comment: &'a str) -> Option<Self> {
        [SCORE, SUMMARY].into_iter().find_map(|name| {
            let start = comment.find(name)?;
            let (fields, _) = comment[start + name.len()..].split_once(']')?;
            let span = start..start + name.len() + fields.len() + 1;
            let command = Self { is_summary: name == SUMMARY, fields: fields.split(',').collect(), span };
            (command.score().is_some() || command.is_summary && command.fields.len() == 2).then_some(command)
        })
    }

    fn score(&self) -> Option<(Value, Option<Mark>)> {
        let mark = Mark::ALL.into_iter().find(|mark| self.fields.get(1) == Some(&mark.text()));
        Some((Value::parse(self.fields[0]).filter(|_| !self.is_summary)?, mark))
    }

    fn is_summed(&self, sum: &str) -> bool {
        self.fields.len() > 1 && self.fields.last() == Some(&sum)
    }

    /// Where our words after the command end, if they fit its checksum with `mark` before them.
    fn end_of_words(&self, comment: &str, mark: &str) -> Option<usize> {
        let ends = comment[self.span.end..].match_indices('.').map(|(at, _)| self.span.end + at + 1);
        ends.take(MOST_WORDS)
            .find(|&end| self.is_summed(&checksum(&format!("{mark}{}", &comment[self.span.end..end]))))
    }
}

/// What an earlier review said of one move.
#[derive(Default)]
struct Note {
    score: Option<(Value, Option<Mark>)>,
    lines: Vec<Line>,
}

/// What earlier reviews have left in a record.
struct Earlier {
    /// Those that take it away, one for each item.
    edits: Vec<Edit>,
    has_scores: bool,
    notes: Vec<Note>,
    method: Option<String>,
}

impl Earlier {
    fn of(record: &Record) -> Self {
        let steps: Vec<_> = record.walk().collect();
        let mut earlier =
            Self { edits: vec![Edit::Keep; steps.len()], has_scores: false, notes: Vec::new(), method: None };
        // Where the latest move's marks are.
        let mut marks = 0..0;
        for (at, step) in steps.iter().enumerate().filter(|(_, step)| step.depth() == 0) {
            match step.item() {
                Item::Move(_) => {
                    earlier.notes.push(Note::default());
                    marks = own_notes(&steps, at);
                }
                Item::Comment(text) => {
                    let Some(mark) = earlier.take_comment(at, text) else { continue };
                    if let Some(own) = marks.clone().find(|&own| steps[own].item() == Item::Mark(mark.text()))
                    {
                        earlier.edits[own] = Edit::Remove;
                    }
                }
                _ => earlier.take_variation(at, &steps[at..]).unwrap_or_default(),
            }
        }
        earlier
    }

    /// Takes our part out of a comment, and gives the mark that we put on its move.
    fn take_comment(&mut self, at: usize, text: &str) -> Option<Mark> {
        let (mut rest, mut own_mark) = (text.to_owned(), None);
        // Some programs join a move's comments, so the last move's may hold the summary too.
        for _ in 0..2 {
            let Some(command) = Command::find(&rest) else { break };
            let mark = command.score().and_then(|(_, mark)| mark);
            let marked = mark.and_then(|mark| command.end_of_words(&rest, mark.text()));
            let end = marked.or_else(|| command.end_of_words(&rest, "")).unwrap_or(command.span.end);
            match self.notes.last_mut() {
                _ if command.is_summary => self.method = Some(command.fields[0].to_owned()),
                Some(note) => note.score = command.score(),
                None => {}
            }
            (self.has_scores, own_mark) = (true, own_mark.or(marked.and(mark)));
            rest =
                [rest[..command.span.start].trim_end(), rest[end..].trim_start()].join(" ").trim().to_owned();
            self.edits[at] = if rest.is_empty() { Edit::Remove } else { Edit::Comment(rest.clone()) };
        }
        own_mark
    }

    /// A variation of ours that someone has added to is theirs, but still tells its line.
    fn take_variation(&mut self, at: usize, steps: &[Step<'_>]) -> Option<()> {
        let inside = steps.split_first().filter(|(start, _)| start.item() == Item::StartVariation)?.1.iter();
        let mut moves = Vec::new();
        for step in inside.take_while(|step| step.depth() > 0).filter(|step| step.depth() == 1) {
            let (text, command) = match step.item() {
                Item::Move(m) => {
                    moves.push(m);
                    continue;
                }
                Item::Comment(text) => (text, Command::find(text)),
                _ => continue,
            };
            let is_ours = |command: &Command<'_>| {
                !moves.is_empty() && command.is_summed(&line_checksum(&moves, &step.position()))
            };
            let Some(command) = command.filter(is_ours) else { continue };
            if bare_variation(steps).is_some() && command.span.len() == text.trim().len() {
                self.edits[at] = Edit::Remove;
            }
            self.notes.last_mut()?.lines.push(Line { moves, value: command.score()?.0 });
            break;
        }
        Some(())
    }
}
