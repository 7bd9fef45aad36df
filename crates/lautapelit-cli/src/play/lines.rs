//! Playing by plain lines, for pipes, scripts and screen readers.

use std::io::{self, Write};

use lautapelit_core::{Color, Position};
use lautapelit_play::{Command, Language, Player, example_move};

use super::library::Library;
use super::listing;
use super::menu::{Answer, Menu};
use super::saving::SaveFile;
use super::session::{Reply, Session};
use super::sheet;
use crate::failure::Failure;
use crate::{input, output, prose};

/// No command is long, so a long line is cut.
pub fn read_line() -> io::Result<Option<String>> {
    input::read_line(1024)
}

pub(super) fn next_line(language: Language) -> Result<Option<String>, Failure> {
    read_line().map_err(|error| Failure::input(language.cannot_read_input(language.io_fault(&error))))
}

pub(super) fn complain(message: &str) {
    // With standard error gone there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{message}");
}

/// Asks the menu's questions. An answer is a number or a name, and an empty line takes the default.
fn choose(mut menu: Menu) -> Result<Option<Session>, Failure> {
    let (language, mut out) = (menu.language, output::stdout());
    loop {
        let question = menu.question(None);
        writeln!(out, "{}", question.text)?;
        for (number, &option) in (1..).zip(&question.options) {
            let (name, detail) = menu.describe(option);
            writeln!(out, "{number:4}  {name:24}{detail}")?;
        }
        writeln!(out, "{}", language.answer_with_number(question.default + 1))?;
        let answer = loop {
            let line = next_line(language)?.filter(|line| Command::of_word(line) != Some(Command::Quit));
            let Some(line) = line else { return Ok(None) };
            let numbered = if line.is_empty() { Some(question.default + 1) } else { line.parse().ok() };
            let picked = |&(number, &option): &(usize, &Answer)| match (numbered, option) {
                (Some(wanted), _) => number == wanted,
                (_, Answer::Game(variant)) => line.parse() == Ok(variant),
                (_, Answer::Opponent(player)) => line.parse() == Ok(player),
                (_, Answer::Side(color)) => line.eq_ignore_ascii_case(language.side(color)),
            };
            match (1..).zip(&question.options).find(picked) {
                Some((_, &answer)) => break answer,
                None => complain(&language.answer_with_number(question.default + 1)),
            }
        };
        if let Some(session) = menu.answer(answer) {
            return Ok(Some(session));
        }
    }
}

/// Plays `first`, or else a game that is picked from the library or the menu.
pub fn play(
    first: Option<Session>,
    menu: Menu,
    file: Option<SaveFile>,
    library: Option<&Library>,
) -> Result<(), Failure> {
    let opened = match (first, library) {
        (Some(session), _) => Some((session, None)),
        (None, Some(library)) => {
            listing::pick(library, library.index(None))?.map(|picked| (picked.session, picked.typed))
        }
        (None, None) => choose(menu)?.map(|session| (session, None)),
    };
    opened.map_or(Ok(()), |(session, typed)| sit(session, typed, file, library))
}

/// Plays until the game or the input ends. A game that is over already, or is one of several, stays open.
fn sit(
    mut session: Session,
    mut typed: Option<String>,
    mut file: Option<SaveFile>,
    library: Option<&Library>,
) -> Result<(), Failure> {
    let (language, mut out) = (session.language, output::stdout());
    writeln!(
        out,
        "{}\n{}",
        language.title(session.variant().preset()),
        language.lines_welcome(example_move(&session.shown()))
    )?;
    introduce(&session, &mut out)?;
    let mut shown = None;
    let mut reviewing = session.is_looking_back();
    loop {
        if let Some(file) = &mut file {
            file.keep(&session).map_err(Failure::input)?;
        }
        if let Some(Player::Computer(_)) = session.mover() {
            let Some(thought) = session.think().finish() else { return Ok(()) };
            session.take_note(&thought);
            session.play(thought.choice).map_err(Failure::input)?;
            announce(&session, &mut out)?;
            session.remark.take().map_or(Ok(()), |remark| writeln!(out, "{remark}"))?;
            continue;
        }
        let view =
            Some((session.shown(), session.shown_ply(), *session.turn(), session.flipped, session.is_over()));
        if std::mem::replace(&mut shown, view) != view {
            show(&session, &mut out)?;
        }
        reviewing &= session.is_over();
        if session.is_over() && !reviewing && session.study.place.is_none() {
            return Ok(());
        }
        let Some(line) = typed.take().map_or_else(|| next_line(language), |line| Ok(Some(line)))? else {
            return Ok(());
        };
        let reply = match Command::of_word(&line) {
            Some(Command::Quit) => return Ok(()),
            Some(Command::New) => match choose(Menu::after(&session))? {
                Some(next) => {
                    file.iter_mut().for_each(SaveFile::begin_another);
                    (session, shown) = (next, None);
                    Ok(())
                }
                None => return Ok(()),
            },
            Some(command @ (Command::Games | Command::PreviousGame | Command::NextGame)) => {
                match listing::pick_another(command, &session, library)? {
                    Some(Ok(picked)) => {
                        if let Some(file) = &mut file {
                            file.turn_to(picked.loaded);
                        }
                        (session, typed, shown) = (picked.session, picked.typed, None);
                        Ok(introduce(&session, &mut out)?)
                    }
                    Some(Err(refusal)) => Err(refusal),
                    None => return Ok(()),
                }
            }
            Some(command) => obey(command, &mut session, &mut out)?,
            None if line.is_empty() && session.is_looking_back() => {
                obey(Command::Next, &mut session, &mut out)?
            }
            None if line.is_empty() => Ok(()),
            None => {
                let before = session.shown_ply();
                let reply = session.type_in(&line);
                if session.shown_ply() > before {
                    announce(&session, &mut out)?;
                }
                reply
            }
        };
        reply.unwrap_or_else(|refusal| complain(&refusal));
    }
}

fn obey(command: Command, session: &mut Session, out: &mut impl Write) -> io::Result<Reply> {
    let language = session.language;
    match command {
        Command::Hint if session.expect_hint().is_err() => return Ok(session.expect_hint()),
        Command::Notes => prose::paragraph("", &session.notes().unwrap_or_else(|| language.no_notes()), out)?,
        Command::Hint => hint(session, out)?,
        Command::Help => {
            for command in session.commands() {
                writeln!(
                    out,
                    "  {}  {:11}{}",
                    command.key(),
                    command.word(language),
                    command.meaning(language)
                )?;
            }
        }
        Command::Moves => prose::paragraph("", &sheet::text(session.game()), out)?,
        Command::Rules => prose::write_rules(session.variant(), language, out)?,
        Command::Back | Command::Next | Command::Last => {
            let reply = session.obey(command);
            announce(session, out)?;
            return Ok(reply);
        }
        _ => return Ok(session.obey(command)),
    }
    Ok(Ok(()))
}

fn hint(session: &mut Session, out: &mut impl Write) -> io::Result<()> {
    let Some(thought) = session.think().finish() else { return Ok(()) };
    writeln!(out, "{}", session.hint_text(&thought))?;
    session.take_note(&thought);
    let values = session.move_values(&thought);
    let width = values.iter().map(|[text, _]| text.len()).max().unwrap_or(0);
    values.iter().try_for_each(|[text, value]| writeln!(out, "  {text:width$}  {value}"))?;
    session.remark.take().map_or(Ok(()), |remark| writeln!(out, "{remark}"))
}

/// Names the move that led to the position shown.
fn announce(session: &Session, out: &mut impl Write) -> io::Result<()> {
    let Some(ply) = session.shown_ply().checked_sub(1) else { return Ok(()) };
    let side = session.language.side(!session.shown().turn());
    writeln!(out, "{side}: {}{}", sheet::notation(session.game(), ply), session.mark(ply + 1))
}

/// Says which of a file's games this is.
fn introduce(session: &Session, out: &mut impl Write) -> io::Result<()> {
    let [white, black] = Color::ALL.map(|side| session.name(side));
    session.place().map_or(Ok(()), |place| writeln!(out, "{place}: {white} – {black}"))
}

fn show(session: &Session, out: &mut impl Write) -> io::Result<()> {
    let (language, position) = (session.language, session.shown());
    writeln!(out)?;
    session.scene().print(session.flipped, out)?;
    for line in language.hands(&position).into_iter().chain(session.draw_warning()) {
        writeln!(out, "{line}")?;
    }
    session.notes().map_or(Ok(()), |notes| prose::paragraph("", &notes, out))?;
    if session.mover().is_none() {
        return writeln!(out, "{}", session.guidance());
    }
    let mut next: Vec<_> = session.turn().next_steps().iter().collect();
    next.sort_by_key(|&square| {
        (session.variant().square_number(square).filter(|_| session.variant().uses_numbers()), square)
    });
    let names: Vec<_> =
        next.into_iter().map(|square| session.variant().square_name(square).to_string()).collect();
    writeln!(out, "{}. {} ({})", language.to_move(position.turn()), session.guidance(), names.join(" "))
}
