//! Taking over the terminal, and giving it back on every way out.

use std::io::{self, Stdout};
use std::mem::ManuallyDrop;
use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};
use std::{panic, thread};

use lautapelit_play::Session;
use ratatui::Frame;
use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::event::{self, Event, KeyCode, KeyModifiers, MouseEventKind};
use ratatui::crossterm::{cursor, execute, terminal};
use ratatui::layout::{Constraint, Layout, Position as Spot, Rect};

/// Something that fills the screen until it has a result.
pub trait Screen {
    type Output;

    fn draw(&mut self, frame: &mut Frame);

    fn key(&mut self, key: KeyCode) -> ControlFlow<Self::Output>;

    fn mouse(&mut self, action: MouseEventKind, spot: Spot) -> ControlFlow<Self::Output>;

    /// Does what is due, and returns whether more will be due without any input.
    fn tick(&mut self, _now: Instant) -> bool {
        false
    }
}

/// A screen's main area, the row for a message and the row for the keys.
pub fn bands(area: Rect) -> [Rect; 3] {
    Layout::vertical([Constraint::Fill(1), Constraint::Length(1), Constraint::Length(1)]).areas(area)
}

/// The result of a screen that offers games.
pub enum Choice {
    Game(Box<Session>),
    Back,
    Quit,
}

enum Input {
    Event(io::Result<Event>),
    #[cfg(unix)]
    Signal(i32),
}

pub struct Terminal {
    /// Dropping it would show the cursor again, and panic if the terminal has hung up.
    inner: ManuallyDrop<ratatui::Terminal<CrosstermBackend<Stdout>>>,
    inputs: Receiver<Input>,
}

impl Terminal {
    pub fn open() -> io::Result<Self> {
        let (sender, inputs) = mpsc::channel();
        #[cfg(unix)]
        {
            let sender = sender.clone();
            crate::signals::forward(move |signal| sender.send(Input::Signal(signal)).is_ok())?;
        }
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            restore();
            report(info);
        }));
        let inner = ManuallyDrop::new(ratatui::Terminal::new(CrosstermBackend::new(io::stdout()))?);
        let terminal = Self { inner, inputs };
        take_over()?;
        forward_events(sender);
        Ok(terminal)
    }

    /// Runs a screen to its result, or to `None` on Ctrl-C.
    pub fn run<S: Screen>(&mut self, screen: &mut S) -> io::Result<Option<S::Output>> {
        const TICK: Duration = Duration::from_millis(30);
        loop {
            let busy = screen.tick(Instant::now());
            self.inner.draw(|frame| screen.draw(frame))?;
            let event = match self.inputs.recv_timeout(if busy { TICK } else { Duration::MAX }) {
                Ok(Input::Event(event)) => event?,
                #[cfg(unix)]
                Ok(Input::Signal(signal)) => {
                    self.while_restored(|| signal_hook::low_level::emulate_default_handler(signal))?;
                    continue;
                }
                Err(mpsc::RecvTimeoutError::Timeout) => continue,
                Err(mpsc::RecvTimeoutError::Disconnected) => return Ok(None),
            };
            let mut flow = ControlFlow::Continue(());
            match event {
                // Windows reports AltGr as Control with Alt.
                Event::Key(key) if key.modifiers == KeyModifiers::CONTROL => match key.code {
                    KeyCode::Char('c' | 'd') => return Ok(None),
                    #[cfg(unix)]
                    KeyCode::Char('z') => self.suspend()?,
                    KeyCode::Char('l') => self.start_afresh()?,
                    // What some terminals send for Backspace.
                    KeyCode::Char('h') => flow = screen.key(KeyCode::Backspace),
                    _ => {}
                },
                Event::Key(key) => flow = screen.key(key.code),
                Event::Mouse(mouse) => flow = screen.mouse(mouse.kind, Spot::new(mouse.column, mouse.row)),
                _ => {}
            }
            if let ControlFlow::Break(output) = flow {
                return Ok(Some(output));
            }
        }
    }

    /// Ctrl-Z stops the whole job, as it does outside raw mode: a script that started us would otherwise keep
    /// the terminal. With no shell above us, nobody could continue the job, so it goes on.
    #[cfg(unix)]
    fn suspend(&mut self) -> io::Result<()> {
        use nix::sys::signal::{Signal, kill};
        use nix::unistd::{Pid, getpgrp, getsid};

        if getsid(None)? == getpgrp() {
            return Ok(());
        }
        // We catch TSTP, and so would stop later than the others: perhaps after the shell has continued them.
        let whole_job = Pid::from_raw(0);
        self.while_restored(|| Ok(kill(whole_job, Signal::SIGSTOP)?))
    }

    /// Gives the terminal back for something that ends or stops the program, and takes it again if it goes on.
    #[cfg(unix)]
    fn while_restored(&mut self, interrupt: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
        restore();
        interrupt()?;
        take_over()?;
        self.start_afresh()
    }

    /// Wipes the screen, and forgets what was on it.
    fn start_afresh(&mut self) -> io::Result<()> {
        self.inner.swap_buffers();
        execute!(io::stdout(), terminal::Clear(terminal::ClearType::All))
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

fn take_over() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), terminal::EnterAlternateScreen, event::EnableMouseCapture)
}

/// Errors are dropped: a terminal that fails here is gone.
fn restore() {
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        let _ =
            execute!(io::stdout(), event::DisableMouseCapture, terminal::LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}

/// Reading has its own thread because it never returns once the terminal has hung up.
fn forward_events(sender: Sender<Input>) {
    let matters = |event: &io::Result<Event>| match event {
        Ok(Event::Mouse(mouse)) => !matches!(mouse.kind, MouseEventKind::Moved | MouseEventKind::Drag(_)),
        Ok(event) => !event.is_key_release(),
        Err(_) => true,
    };
    thread::spawn(move || {
        for event in std::iter::repeat_with(event::read).filter(matters) {
            let failed = event.is_err();
            if sender.send(Input::Event(event)).is_err() || failed {
                break;
            }
        }
    });
}
