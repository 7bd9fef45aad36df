//! A page of text over the game: the help, the rules or the moves.

use lautapelit_play::{Command, Mark, Session, example_move};
use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Margin};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Padding, Paragraph, Scrollbar, ScrollbarState};

use crate::picture::Theme;
use crate::play::{scoresheet, status};
use crate::prose::wrapped;

#[derive(Debug)]
pub struct Page {
    /// The command that opened it.
    pub topic: Command,
    pub scroll: u16,
}

impl Page {
    /// The page after a key. One that does not scroll it or turn to another closes it.
    pub fn after(self, key: KeyCode) -> Option<Self> {
        const PAGE: i16 = 15;
        match key {
            KeyCode::Up => self.scrolled(-1),
            KeyCode::Down => self.scrolled(1),
            KeyCode::PageUp => self.scrolled(-PAGE),
            KeyCode::PageDown | KeyCode::Char(' ') => self.scrolled(PAGE),
            KeyCode::Char('?') if self.topic != Command::Help => {
                Some(Self { topic: Command::Help, scroll: 0 })
            }
            _ => None,
        }
    }

    pub fn scrolled(self, by: i16) -> Option<Self> {
        Some(Self { scroll: self.scroll.saturating_add_signed(by), ..self })
    }

    pub fn draw(&mut self, session: &Session, theme: Theme, frame: &mut Frame) {
        const WIDEST: u16 = 84;
        let language = session.language;
        let area = frame.area().centered_horizontally(Constraint::Max(WIDEST));
        let title =
            format!(" {}: {} ", language.title(session.variant().preset()), self.topic.word(language));
        let block = Block::bordered().border_type(BorderType::Rounded).padding(Padding::horizontal(1));
        let block = block.title(title.bold()).title_bottom(format!(" {} ", language.page_keys()));
        let inner = block.inner(area);
        let lines = self.lines(session, theme, inner.width.into());
        let hidden = lines.len().saturating_sub(inner.height.into());
        self.scroll = self.scroll.min(hidden.try_into().unwrap_or(u16::MAX));
        frame.render_widget(Paragraph::new(lines).block(block).scroll((self.scroll, 0)), area);
        if hidden > 0 && !inner.is_empty() {
            let mut state = ScrollbarState::new(hidden + 1).position(self.scroll.into());
            frame.render_stateful_widget(Scrollbar::default(), area.inner(Margin::new(0, 1)), &mut state);
        }
    }

    fn lines(&self, session: &Session, theme: Theme, width: usize) -> Vec<Line<'static>> {
        let (language, variant) = (session.language, session.variant());
        let prose = |text: &str| wrapped(text, width).into_iter().map(Line::from).collect::<Vec<_>>();
        match self.topic {
            Command::Rules => {
                let section = |(heading, text): (&'static str, String)| {
                    [vec![Line::default(), Line::from(heading.bold())], prose(&text)].concat()
                };
                language.rules(variant).into_iter().flat_map(section).skip(1).collect()
            }
            Command::Notes => prose(&status::notes(session).unwrap_or_else(|| language.no_notes())),
            Command::Moves if session.game().moves().is_empty() => prose(&language.no_moves_yet()),
            Command::Moves => prose(&scoresheet::text(session.game())),
            _ => {
                let legend = [
                    (Mark::Movable, language.can_move()),
                    (Mark::Chosen, language.chosen()),
                    (Mark::Target, language.can_go_here()),
                    (Mark::Trail, language.last_move()),
                    (Mark::Taken, format!("{}, {}", language.taken(), language.removable())),
                    (Mark::Hint, language.the_hint()),
                ];
                let mut legend =
                    legend.into_iter().map(|(mark, text)| [theme.sample(mark), format!(" {text}").into()]);
                let mut lines = prose(&language.how_to_move(example_move(&session.shown())));
                lines.push(Line::default());
                lines.extend(prose(&language.how_to_command()));
                for command in status::commands(session) {
                    let name = format!("{}  {:11}", command.key(), command.word(language)).bold();
                    let spans = [name, format!("{:32}", command.meaning(language)).into()];
                    lines.push(spans.into_iter().chain(legend.next().into_iter().flatten()).collect());
                }
                lines
            }
        }
    }
}
