//! Whom the engine plays.

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::time::Duration;

use lautapelit_core::{Game, Move, Position, Preset, Variant};
use lautapelit_records::hub::{Line, Notation, quoted};
use lautapelit_search::{Engine, Request, Search, Weights};

pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

#[derive(Debug, clap::Args)]
#[group(multiple = false)]
pub struct OpponentArgs {
    /// Play against this build's engine, with the built-in weights or those in FILE
    #[arg(long, value_name = "FILE")]
    engine: Option<Option<PathBuf>>,
    /// Play draughts against `PROGRAM hub`
    #[arg(long, value_name = "PROGRAM")]
    hub: Option<PathBuf>,
    /// Play against `PROGRAM best`, of another release or build. Neither side then keeps its table between moves
    #[arg(long, value_name = "PROGRAM")]
    release: Option<PathBuf>,
}

pub enum Opponent {
    Search,
    Engine(Box<Engine>),
    Hub(Hub),
    Release(PathBuf),
}

impl OpponentArgs {
    pub fn start(&self, variant: Variant) -> Result<Opponent> {
        Ok(match (&self.engine, &self.hub, &self.release) {
            (Some(weights), ..) => Opponent::Engine(Box::new(engine(variant, weights.as_deref())?)),
            (_, Some(program), _) => Opponent::Hub(Hub::start(Command::new(program).arg("hub"), variant)?),
            (.., Some(program)) => Opponent::Release(program.clone()),
            _ => Opponent::Search,
        })
    }
}

pub fn engine(variant: Variant, weights: Option<&Path>) -> Result<Engine> {
    let (mut engine, weights) = (Engine::new(), weights.map(Weights::open).transpose()?);
    weights.iter().try_for_each(|weights| weights.check(variant))?;
    engine.set_weights(weights);
    Ok(engine)
}

impl Opponent {
    pub fn new_game(&mut self) -> Result<()> {
        match self {
            Self::Engine(engine) => engine.clear(),
            Self::Hub(hub) => drop(hub.ask("new-game\nping", "pong")?),
            Self::Search | Self::Release(_) => {}
        }
        Ok(())
    }

    pub fn choose(&mut self, game: &Game, time: Duration) -> Result<Move> {
        let program = match self {
            Self::Search => return Ok(Search::new().time(time).run(game)?.best_move()),
            Self::Engine(engine) => return Ok(engine.run(game, &Request::new().time(time))?[0].best_move()),
            Self::Hub(hub) => return hub.choose(game, time),
            Self::Release(program) => program,
        };
        let (start, played) = (game.start(), game.positions().iter().zip(game.moves()));
        let moves: Vec<_> = played.map(|(position, &m)| position.notate(m).to_string()).collect();
        let output = Command::new(program)
            .args(["best", &start.variant().to_string(), "--json", "--time", &time.as_millis().to_string()])
            .args(["--position", &start.to_string(), "--after", &moves.join(" ")])
            .stderr(Stdio::inherit())
            .output()?;
        let report: serde_json::Value = serde_json::from_slice(&output.stdout)?;
        Ok(game.position().parse_move(report["move"].as_str().ok_or("the release gave no move")?)?)
    }
}

pub struct Hub {
    /// It ends with its input.
    _program: Child,
    notation: Notation,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Hub {
    fn start(command: &mut Command, variant: Variant) -> Result<Self> {
        let notation = Notation::new(variant)?;
        let mut program = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (input, output) =
            program.stdin.take().zip(program.stdout.take()).ok_or("the program has no pipes")?;
        let mut hub = Self { _program: program, notation, input, output: BufReader::new(output) };
        let name = match variant == Preset::International.variant() {
            true => "normal".to_owned(),
            false => variant.to_string(),
        };
        hub.ask(&format!("hub\nset-param name=variant value={}\ninit", quoted(&name)), "ready")?;
        Ok(hub)
    }

    /// The first line that begins with `answer`.
    fn ask(&mut self, lines: &str, answer: &str) -> Result<String> {
        self.input.write_all(format!("{lines}\n").as_bytes())?;
        for line in (&mut self.output).lines() {
            match line? {
                line if line.starts_with("error") => return Err(line.into()),
                line if line.starts_with(answer) => return Ok(line),
                _ => {}
            }
        }
        Err("the program has ended".into())
    }

    fn choose(&mut self, game: &Game, time: Duration) -> Result<Move> {
        let (notation, seconds) = (self.notation, time.as_secs_f64());
        let position = notation.write_game(game);
        let done = self.ask(&format!("{position}\nlevel move-time={seconds}\ngo think"), "done")?;
        let text = Line::parse(&done)?.get("move").ok_or("the program gave no move")?;
        Ok(notation.parse_move(&game.position(), text)?)
    }
}
