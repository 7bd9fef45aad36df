//! Playing by plain lines, for pipes, scripts and screen readers.

mod questions;

use std::io::{self, Write};

use lautapelit_core::{Color, Position};
use lautapelit_play::{Command, Player, Reply, Session, example_move};

pub use self::questions::read_line;
use self::questions::{next_line, open};
use super::thinking::Opponent;
use super::{GameList, Next, SaveFile, Settings, scoresheet, status, typing};
use crate::failure::Failure;
use crate::{output, picture, prose};

/// Plays until the game or the input ends. A game that is over already, or is one of several, stays open.
pub fn play(
    first: Next<'_>,
    mut file: Option<SaveFile>,
    list: Option<&GameList>,
    settings: &Settings,
) -> Result<(), Failure> {
    let Some((mut session, mut typed)) = open(first)? else { return Ok(()) };
    let (language, mut out) = (session.language, output::stdout());
    writeln!(out, "{}", language.title(session.variant().preset()))?;
    writeln!(out, "{}", language.lines_welcome(example_move(&session.shown())))?;
    introduce(&session, &mut out)?;
    let (mut shown, mut opponent) = (None, Opponent::new(settings));
    let mut reviewing = session.is_looking_back();
    loop {
        if let Some(file) = &mut file {
            file.keep(&session).map_err(Failure::input)?;
        }
        if let Some(Player::Computer(_)) = session.mover() {
            let Some(thought) = opponent.think(session.question()).finish() else { return Ok(()) };
            opponent.take_note(&thought, &mut session);
            session.play(thought.choice).map_err(Failure::input)?;
            announce(&session, &mut out)?;
            session.remark.take().map_or(Ok(()), |remark| writeln!(out, "{remark}"))?;
            continue;
        }
        if session.is_solved() {
            writeln!(out, "{}", language.solved())?;
            let Ok(Next::Game(next)) = Next::after(Command::NextGame, &session, settings, list) else {
                return Ok(
                    status::place(&session).map_or(Ok(()), |_| writeln!(out, "{}", language.all_solved()))?
                );
            };
            writeln!(out)?;
            introduce(&next, &mut out)?;
            file.iter_mut().for_each(|file| file.turn(&session, &next));
            (session, shown, opponent) = (*next, None, opponent.fresh());
            continue;
        }
        let view = Some((session.shown_node(), session.turn, session.flipped, session.is_over()));
        if std::mem::replace(&mut shown, view) != view {
            show(&session, &mut out)?;
        }
        reviewing &= session.is_over();
        if session.is_over() && !reviewing && status::place(&session).is_none() {
            return Ok(());
        }
        let Some(line) = typed.take().map_or_else(|| next_line(language), |line| Ok(Some(line)))? else {
            return Ok(());
        };
        let reply = match Command::of_word(&line) {
            Some(Command::Quit) => return Ok(()),
            Some(command) if command == Command::New || command.needs_list() => {
                match Next::after(command, &session, settings, list) {
                    Ok(next) => {
                        let Some((next, line)) = open(next)? else { return Ok(()) };
                        introduce(&next, &mut out)?;
                        file.iter_mut().for_each(|file| file.turn(&session, &next));
                        (session, typed, shown, opponent) = (next, line, None, opponent.fresh());
                        Ok(())
                    }
                    Err(refusal) => Err(refusal),
                }
            }
            Some(command) => execute(command, &mut session, &mut opponent, &mut out)?,
            None if line.is_empty() && session.is_looking_back() => {
                execute(Command::Next, &mut session, &mut opponent, &mut out)?
            }
            None if line.is_empty() => Ok(()),
            None => {
                let before = session.shown_ply();
                let reply = typing::play(&mut session, &line);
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

fn execute(
    command: Command,
    session: &mut Session,
    opponent: &mut Opponent,
    out: &mut impl Write,
) -> io::Result<Reply> {
    let language = session.language;
    match command {
        Command::Hint if session.expect_hint().is_err() => return Ok(session.expect_hint()),
        Command::Notes => {
            prose::paragraph("", &status::notes(session).unwrap_or_else(|| language.no_notes()), out)?
        }
        Command::Hint => hint(session, opponent, out)?,
        Command::Help => {
            for command in status::commands(session) {
                let (key, word) = (command.key(), command.word(language));
                writeln!(out, "  {key}  {word:11}{}", command.meaning(language))?;
            }
        }
        Command::Moves => prose::paragraph("", &scoresheet::text(session.game()), out)?,
        Command::Rules => prose::write_rules(session.variant(), language, out)?,
        Command::Back | Command::Next | Command::Last | Command::Variation => {
            let reply = session.execute(command);
            reply.iter().try_for_each(|()| announce(session, out))?;
            return Ok(reply);
        }
        _ => return Ok(opponent.execute(session, command)),
    }
    Ok(Ok(()))
}

fn hint(session: &mut Session, opponent: &mut Opponent, out: &mut impl Write) -> io::Result<()> {
    let Some(thought) = opponent.think(session.question()).finish() else { return Ok(()) };
    writeln!(out, "{}", status::hint(session, &thought))?;
    opponent.take_note(&thought, session);
    output::columns("  ", &status::move_values(session, &thought), out)?;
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
    let [white, black] = Color::ALL.map(|side| status::name(session, side));
    status::place_text(session).map_or(Ok(()), |place| writeln!(out, "{place}: {white} – {black}"))
}

fn show(session: &Session, out: &mut impl Write) -> io::Result<()> {
    let (language, position) = (session.language, session.shown());
    writeln!(out)?;
    picture::print(&session.scene(), session.flipped, out)?;
    for line in language.hands(&position).into_iter().chain(session.draw_warning()) {
        writeln!(out, "{line}")?;
    }
    status::notes(session).map_or(Ok(()), |notes| prose::paragraph("", &notes, out))?;
    if session.prompt().is_none() {
        return writeln!(out, "{}", status::text(session));
    }
    let name = |square| session.variant().square_name(square).to_string();
    let mut names: Vec<_> = session.turn.next_steps().iter().map(name).collect();
    names.sort_by_cached_key(|name| output::natural_order(name));
    writeln!(out, "{}. {} ({})", language.to_move(position.turn()), status::text(session), names.join(" "))
}
