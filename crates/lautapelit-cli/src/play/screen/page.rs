//! A page of text over the game: the help, the rules or the moves.

use lautapelit_play::{Command, example_move};
use ratatui::Frame;
use ratatui::crossterm::event::{Event, KeyCode, MouseEventKind};
use ratatui::layout::{Constraint, Margin};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Padding, Paragraph, Scrollbar, ScrollbarState};

use crate::picture::scene::Mark;
use crate::picture::theme::Theme;
use crate::play::scoresheet;
use crate::play::session::Session;
use crate::prose::wrapped;

#[derive(Debug)]
pub struct Page {
    /// The command that opened it.
    pub topic: Command,
    pub scroll: u16,
}

impl Page {
    /// The page after an event. Any key or click that does not scroll it or turn to another closes it.
    pub fn after(self, event: &Event) -> Option<Self> {
        const PAGE: i16 = 15;
        let by = match event {
            Event::Key(key) => match key.code {
                KeyCode::Up => -1,
                KeyCode::Down => 1,
                KeyCode::PageUp => -PAGE,
                KeyCode::PageDown | KeyCode::Char(' ') => PAGE,
                KeyCode::Char('?') if self.topic != Command::Help => {
                    return Some(Self { topic: Command::Help, scroll: 0 });
                }
                _ => return None,
            },
            Event::Mouse(mouse) => match mouse.kind {
                MouseEventKind::ScrollUp => -3,
                MouseEventKind::ScrollDown => 3,
                MouseEventKind::Down(_) => return None,
                _ => 0,
            },
            _ => 0,
        };
        Some(Self { scroll: self.scroll.saturating_add_signed(by), ..self })
    }

    pub fn draw(&mut self, session: &Session, theme: Theme, frame: &mut Frame) {
        const WIDEST: u16 = 84;
        let language = session.language;
        let area = frame.area().centered_horizontally(Constraint::Max(WIDEST));
        let block = Block::bordered()
            .border_type(BorderType::Rounded)
            .padding(Padding::horizontal(1))
            .title(
                format!(" {}: {} ", language.title(session.variant().preset()), self.topic.word(language))
                    .bold(),
            )
            .title_bottom(format!(" {} ", language.page_keys()));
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
            Command::Notes => prose(&session.notes().unwrap_or_else(|| language.no_notes())),
            Command::Moves if session.game().moves().is_empty() => prose(&language.no_moves_yet()),
            Command::Moves => prose(&scoresheet::text(session.game())),
            _ => {
                let mut legend = Mark::ALL
                    .into_iter()
                    .map(|mark| [theme.sample(mark), format!(" {}", mark.meaning(language)).into()]);
                let key = |command: Command| {
                    let spans = [
                        format!("{}  ", command.key()).bold(),
                        format!("{:11}", command.word(language)).bold(),
                        format!("{:32}", command.meaning(language)).into(),
                    ];
                    spans.into_iter().chain(legend.next().into_iter().flatten()).collect::<Line>()
                };
                let keys = session.commands().map(key).collect();
                [
                    prose(&language.how_to_move(example_move(&session.shown()))),
                    vec![Line::default()],
                    prose(&language.how_to_command()),
                    keys,
                ]
                .concat()
            }
        }
    }
}
