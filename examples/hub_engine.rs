//! An engine of your own: alpha-beta with a hash table, for international draughts, in any GUI that speaks Hub.
//!
//! `cargo run --release --example hub_engine`, and then type `go think`. It knows nothing of draws.

use std::error::Error;
use std::io::stdin;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::{self, ScopedJoinHandle};
use std::time::{Duration, Instant};

use lautapelit_core::{Color, Direction, International, Move, Position};
use lautapelit_records::hub::{Limits, Line, Notation, quoted};

/// A man is 100. Each ply before a win takes one off.
const WIN: i32 = 10_000;
const TABLE_SIZE: usize = 1 << 18;

#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    /// The bits of the best move, or 0.
    best: u64,
    depth: u32,
    /// The position's score lies between these.
    bounds: (i32, i32),
}

/// How much better the side to move stands.
fn evaluate(position: &International) -> i32 {
    let side = |color| {
        let (men, kings) =
            (position.pieces(color) - position.kings(), position.pieces(color) & position.kings());
        let forward = match color {
            Color::White => [Direction::NorthWest, Direction::NorthEast],
            Color::Black => [Direction::SouthWest, Direction::SouthEast],
        };
        let supports: usize = forward.iter().map(|&direction| (men.shift(direction) & men).len()).sum();
        (100 * men.len() + 300 * kings.len() + 2 * supports) as i32
    };
    let threat = if position.pass().has_capture() { 20 } else { 0 };
    side(position.turn()) - side(!position.turn()) - threat
}

struct Search<'a> {
    table: &'a mut [Entry],
    must_stop: &'a dyn Fn(u64) -> bool,
    nodes: u64,
}

impl Search<'_> {
    /// The score and the best move, or `None` once the search must stop.
    fn negamax(
        &mut self,
        position: International,
        depth: u32,
        ply: i32,
        mut alpha: i32,
        beta: i32,
    ) -> Option<(i32, Option<Move>)> {
        self.nodes += 1;
        if (self.must_stop)(self.nodes) {
            return None;
        } else if position.outcome().is_some() {
            return Some((ply - WIN, None));
        } else if depth == 0 && !position.has_capture() {
            return Some((evaluate(&position), None));
        }

        let (key, slot) = (position.key(), position.key() as usize % TABLE_SIZE);
        let entry = Some(self.table[slot]).filter(|entry| entry.key == key);
        // Two positions can share a key, so the move is checked.
        let hash_move = entry.and_then(|entry| Move::from_bits(entry.best)).filter(|&m| position.is_legal(m));
        match entry.filter(|entry| entry.depth >= depth).map(|entry| entry.bounds) {
            Some((lower, _)) if lower >= beta => return Some((lower, hash_move)),
            Some((_, upper)) if upper <= alpha => return Some((upper, hash_move)),
            _ => {}
        }

        let (first_alpha, mut score, mut best) = (alpha, -WIN, None);
        for m in hash_move.into_iter().chain(position.legal_moves().filter(|&m| Some(m) != hash_move)) {
            let reply =
                self.negamax(position.play_unchecked(m), depth.saturating_sub(1), ply + 1, -beta, -alpha)?;
            if -reply.0 > score {
                (score, best, alpha) = (-reply.0, Some(m), alpha.max(-reply.0));
            }
            if alpha >= beta {
                break;
            }
        }

        let bounds = match score {
            // A win is counted from the root, and so would be wrong at another ply.
            _ if score.abs() > WIN - 1000 => (-WIN, WIN),
            _ if score >= beta => (score, WIN),
            _ if score <= first_alpha => (-WIN, score),
            _ => (score, score),
        };
        self.table[slot] = Entry { key, best: best.map_or(0, Move::to_bits), depth, bounds };
        Some((score, best))
    }
}

/// Searches a ply deeper at a time until a limit, and says `done`.
fn go(position: International, limits: Limits, table: &mut [Entry], stop: &AtomicBool, say: impl Fn(String)) {
    let (notation, started) = (Notation::default(), Instant::now());
    let time = limits.move_time.or(limits.time_left.map(|left| left / 30));
    let time = if limits.is_unset() { Some(Duration::from_secs(1)) } else { time };
    let must_stop = |nodes: u64| {
        let is_late = || time.is_some_and(|time| started.elapsed() > time);
        limits.nodes.is_some_and(|most| nodes > most)
            || nodes.is_multiple_of(1024) && (stop.load(Relaxed) || is_late())
    };
    let (mut search, mut best) = (Search { table, must_stop: &must_stop, nodes: 0 }, position.nth_move(0));
    for depth in 1..=limits.depth.unwrap_or(99).min(99) {
        let Some((score, Some(m))) = search.negamax(position, depth, 0, -WIN - 1, WIN + 1) else { break };
        let (men, nodes, pv) = (f64::from(score) / 100.0, search.nodes, notation.write_move(m));
        say(format!("info depth={depth} score={men:.2} nodes={nodes} pv=\"{pv}\""));
        best = Some(m);
    }
    say(best.map_or("done".into(), |m| format!("done move={}", notation.write_move(m))));
}

fn parse_position(line: &Line<'_>) -> Result<International, Box<dyn Error>> {
    Ok(Notation::default().parse_game(line)?.position().try_into()?)
}

/// The search has a thread of its own, so that `stop` and `ping` are heard while it runs.
fn serve(input: impl Iterator<Item = String>, say: &(impl Fn(String) + Sync)) {
    let (table, stop) = (&Mutex::new(vec![Entry::default(); TABLE_SIZE]), &AtomicBool::new(false));
    let (mut position, mut limits) = (International::new(), Limits::default());
    let halt = |search: Option<ScopedJoinHandle<'_, ()>>| {
        stop.store(true, Relaxed);
        search.into_iter().for_each(|search| search.join().unwrap());
        stop.store(false, Relaxed);
    };
    thread::scope(|scope| {
        let mut search = None;
        let mut obey = |text: &str| -> Result<(), Box<dyn Error>> {
            let line = Line::parse(text)?;
            match line.command() {
                "hub" => say("id name=example version=1\nwait".into()),
                "init" => say("ready".into()),
                "ping" => say("pong".into()),
                "pos" => (position, limits) = (parse_position(&line)?, Limits::default()),
                "level" => limits.add(&line)?,
                "stop" => halt(search.take()),
                "go" => {
                    halt(search.take());
                    let limits = std::mem::take(&mut limits);
                    search = Some(
                        scope.spawn(move || go(position, limits, &mut table.lock().unwrap(), stop, say)),
                    );
                }
                _ => {}
            }
            Ok(())
        };
        for text in input.take_while(|text| text.trim() != "quit") {
            obey(&text).unwrap_or_else(|error| say(format!("error message={}", quoted(&error.to_string()))));
        }
        halt(search);
    });
}

fn main() {
    serve(stdin().lines().map_while(Result::ok), &|line| println!("{line}"));
}

#[test]
fn it_beats_random_moves_through_the_protocol() {
    use lautapelit_core::Game;
    use std::sync::mpsc::channel;

    let ((commands, input), (output, answers)) = (channel(), channel());
    let engine = thread::spawn(move || serve(input.into_iter(), &|line| output.send(line).unwrap()));
    let ask = |lines: &str, last: &str| {
        lines.lines().for_each(|line| commands.send(line.to_owned()).unwrap());
        answers.iter().find(|answer| answer.starts_with(last)).unwrap()
    };
    ask("hub\ninit\nlevel infinite\ngo analyze\nping", "pong");
    ask("stop", "done move=");
    ask("level nodes=0\ngo think", "done move=");
    assert!(ask("pos start moves=32-33", "error").contains("32-33"));

    let (notation, mut random) = (Notation::default(), fastrand::Rng::with_seed(1));
    for side in Color::ALL {
        let mut game = Game::new(International::new()).into_any();
        while game.outcome().is_none() {
            let position = game.position();
            let m = if position.turn() == side {
                let done = ask(&format!("{}\nlevel depth=5\ngo think", notation.write_game(&game)), "done");
                notation.parse_move(&position, Line::parse(&done).unwrap().get("move").unwrap()).unwrap()
            } else {
                position.nth_move(random.usize(..position.count_moves())).unwrap()
            };
            game.play(m).unwrap();
        }
        assert_eq!(game.outcome().unwrap().winner(), Some(side));
    }
    commands.send("quit".to_owned()).unwrap();
    engine.join().unwrap();
}
