//! Playing by plain lines, for pipes, scripts and screen readers.

mod questions;

use std::io::{self, Write};

use lautapelit_core::{Color, Position};
use lautapelit_play::{Command, Player, example_move};

pub use self::questions::read_line;
use self::questions::{next_line, open};
use super::session::{Reply, Session};
use super::{GameList, Next, SaveFile, scoresheet};
use crate::failure::Failure;
use crate::{output, prose};

/// Plays until the game or the input ends. A game that is over already, or is one of several, stays open.
pub fn play(first: Next<'_>, mut file: Option<SaveFile>, list: Option<&GameList>) -> Result<(), Failure> {
    let Some((mut session, mut typed)) = open(first)? else { return Ok(()) };
    let (language, mut out) = (session.language, output::stdout());
    writeln!(out, "{}", language.title(session.variant().preset()))?;
    writeln!(out, "{}", language.lines_welcome(example_move(&session.shown())))?;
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
        if session.is_solved() {
            writeln!(out, "{}", language.solved())?;
            let Ok(Next::Game(next)) = Next::after(Command::NextGame, &session, list) else {
                return Ok(session
                    .study
                    .place
                    .map_or(Ok(()), |_| writeln!(out, "{}", language.all_solved()))?);
            };
            writeln!(out)?;
            introduce(&next, &mut out)?;
            file.iter_mut().for_each(|file| file.turn(&session, &next));
            (session, shown) = (*next, None);
            continue;
        }
        let view =
            Some((session.shown(), session.shown_ply(), session.turn, session.flipped, session.is_over()));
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
            Some(command) if command == Command::New || command.needs_list() => {
                match Next::after(command, &session, list) {
                    Ok(next) => {
                        let Some((next, line)) = open(next)? else { return Ok(()) };
                        introduce(&next, &mut out)?;
                        file.iter_mut().for_each(|file| file.turn(&session, &next));
                        (session, typed, shown) = (next, line, None);
                        Ok(())
                    }
                    Err(refusal) => Err(refusal),
                }
            }
            Some(command) => execute(command, &mut session, &mut out)?,
            None if line.is_empty() && session.is_looking_back() => {
                execute(Command::Next, &mut session, &mut out)?
            }
            None if line.is_empty() => Ok(()),
            None => {
                let before = session.shown_ply();
                let reply = session.type_in(&line);
                if session.shown_ply() > before {
                    announce(&session, &mut out)?;
                    session.remark.take().map_or(Ok(()), |remark| writeln!(out, "{remark}"))?;
                }
                reply
            }
        };
        reply.unwrap_or_else(output::tell);
    }
}

fn execute(command: Command, session: &mut Session, out: &mut impl Write) -> io::Result<Reply> {
    let language = session.language;
    match command {
        Command::Hint if session.expect_hint().is_err() => return Ok(session.expect_hint()),
        Command::Notes => prose::paragraph("", &session.notes().unwrap_or_else(|| language.no_notes()), out)?,
        Command::Hint => hint(session, out)?,
        Command::Help => {
            for command in session.commands() {
                let (key, word) = (command.key(), command.word(language));
                writeln!(out, "  {key}  {word:11}{}", command.meaning(language))?;
            }
        }
        Command::Moves => prose::paragraph("", &scoresheet::text(session.game()), out)?,
        Command::Rules => prose::write_rules(session.variant(), language, out)?,
        Command::Back | Command::Next | Command::Last => {
            let reply = session.execute(command);
            announce(session, out)?;
            return Ok(reply);
        }
        _ => return Ok(session.execute(command)),
    }
    Ok(Ok(()))
}

fn hint(session: &mut Session, out: &mut impl Write) -> io::Result<()> {
    let Some(thought) = session.think().finish() else { return Ok(()) };
    writeln!(out, "{}", session.hint_text(&thought))?;
    session.take_note(&thought);
    output::columns("  ", &session.move_values(&thought), out)?;
    session.remark.take().map_or(Ok(()), |remark| writeln!(out, "{remark}"))
}

/// Names the move that led to the position shown.
fn announce(session: &Session, out: &mut impl Write) -> io::Result<()> {
    let Some(ply) = session.shown_ply().checked_sub(1) else { return Ok(()) };
    let side = session.language.side(!session.shown().turn());
    writeln!(out, "{side}: {}{}", scoresheet::notation(session.game(), ply), session.mark(ply + 1))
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
        return writeln!(out, "{}", session.status());
    }
    let name = |square| session.variant().square_name(square).to_string();
    let mut names: Vec<_> = session.turn.next_steps().iter().map(name).collect();
    names.sort_by_cached_key(|name| output::natural_order(name));
    writeln!(out, "{}. {} ({})", language.to_move(position.turn()), session.status(), names.join(" "))
}
