//! How pieces and marks look, in colour and without.

use anstream::{AutoStream, ColorChoice};
use lautapelit_core::{Color as Side, Piece, Square};
use lautapelit_play::Mark;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Spot, Rect};
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::Span;

use super::scene::Scene;

// From the 256 colours that nearly every terminal has, and that themes leave alone.
pub const LIGHT_WOOD: Color = Color::Indexed(180);
pub const MIDDLE_WOOD: Color = Color::Indexed(137);
pub const DARK_WOOD: Color = Color::Indexed(94);
pub const INLAY: Color = Color::Indexed(236);
pub const RED: Color = Color::Indexed(160);
const DEEP_GREEN: Color = Color::Indexed(22);
const CURSOR: Color = Color::Indexed(33);

/// The upper halves of discs, smallest first, each with its height. The lower halves mirror them.
const DISCS: [(u16, &[&str]); 5] = [
    (2, &["▗▇█▇▖"]),
    (3, &[" ▃▄▃ ", "▐███▌"]),
    (3, &[" ▃▆▇▆▃ ", "▐█████▌"]),
    (4, &["  ▄▆▆▆▄  ", " ▇█████▇ "]),
    (5, &["  ▁▄▅▆▅▄▁  ", " ▅███████▅ ", " █████████ "]),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Colour,
    /// Shapes and signs alone tell everything.
    Plain,
}

impl Theme {
    pub fn of_stdout() -> Self {
        if AutoStream::choice(&std::io::stdout()) == ColorChoice::Never { Self::Plain } else { Self::Colour }
    }

    /// `style` without its colours, if colour is not wanted.
    pub fn style(self, style: Style) -> Style {
        if self == Self::Colour { style } else { Style { fg: None, bg: None, ..style } }
    }

    /// A piece in one cell, on a ground that both sides show against.
    pub fn token(self, piece: Piece) -> (char, Style) {
        let hollow = self == Self::Plain && piece.color() == Side::White;
        let glyph = match (piece.is_king(), hollow) {
            (false, false) => '●',
            (false, true) => '○',
            (true, false) => '♛',
            (true, true) => '♕',
        };
        (glyph, self.style(Style::new().fg(paint(piece.color()))))
    }

    /// A piece on a scrap of board, to stand in a line of text.
    pub fn badge(self, piece: Piece) -> Span<'static> {
        let (glyph, style) = self.token(piece);
        Span::styled(format!(" {glyph} "), self.style(style.bg(MIDDLE_WOOD)))
    }

    /// A mark as it looks on the board, for the help.
    pub fn sample(self, mark: Mark) -> Span<'static> {
        let (sign, [left, right]) = (self.sign(mark), brackets(mark));
        let (glyph, colour) = sign.unwrap_or((' ', Color::Reset));
        match self {
            Self::Colour => Span::styled(format!(" {glyph} "), Style::new().fg(colour).bg(tint(mark))),
            Self::Plain if mark == Mark::Target => format!(" {glyph} ").into(),
            Self::Plain => format!("{left}○{right}").into(),
        }
    }

    /// Draws what stands on a square, and its marks, over the empty board.
    pub(super) fn draw_square(self, scene: &Scene, square: Square, place: Rect, buffer: &mut Buffer) {
        let (piece, mark) = (scene.pieces.piece_at(square), scene.marks.get(&square).copied());
        let has_cursor = scene.cursor == Some(square);
        // Where men are placed or fly, nearly every point is a target.
        let targets = scene.marks.values().filter(|&&mark| mark == Mark::Target);
        let floods =
            mark == Some(Mark::Target) && scene.variant().morris().is_some() && targets.count() > NEIGHBOURS;
        let tint = mark.filter(|&mark| !floods && (piece.is_some() || mark != Mark::Taken)).map(tint);
        if let Some(tint) = has_cursor.then_some(CURSOR).or(tint) {
            buffer.set_style(place, self.style(Style::new().bg(tint)));
        }
        let middle = centre(place);
        match (piece, mark) {
            // Without colour a number cannot be written on a piece, so it takes the lower row.
            (Some(piece), _)
                if self == Self::Plain && place.height == 2 && scene.variant().uses_numbers() =>
            {
                buffer.set_string(middle.x - 1, middle.y, format!("({})", self.token(piece).0), Style::new());
            }
            (Some(piece), _) => self.draw_piece(piece, place, buffer),
            (None, Some(mark)) => {
                if let Some((glyph, colour)) = self.sign(mark) {
                    buffer[middle].set_char(glyph).set_style(self.style(Style::new().fg(colour)));
                }
            }
            (None, None) => {}
        }
        let bracketed = mark.filter(|&mark| piece.is_some() || mark == Mark::Hint).map(brackets);
        if let (Self::Plain, Some([left, right])) = (self, has_cursor.then_some(['[', ']']).or(bracketed)) {
            let reach = (place.width / 2).min(PLAIN_REACH);
            buffer[(middle.x - reach, middle.y)].set_char(left);
            buffer[(middle.x + reach, middle.y)].set_char(right);
            if has_cursor {
                let row = Rect::new(middle.x - reach, middle.y, 2 * reach + 1, 1);
                buffer.set_style(row, Modifier::BOLD);
            }
        }
    }

    /// What a mark leaves on an empty square.
    fn sign(self, mark: Mark) -> Option<(char, Color)> {
        match (self, mark) {
            (_, Mark::Taken) => Some(('✕', Color::Indexed(231))),
            (Self::Colour, Mark::Target | Mark::Hint) => Some(('◆', DEEP_GREEN)),
            (Self::Plain, Mark::Target | Mark::Hint) => Some(('◇', Color::Reset)),
            (Self::Plain, Mark::Trail | Mark::Chosen) => Some(('~', Color::Reset)),
            _ => None,
        }
    }

    fn draw_piece(self, piece: Piece, place: Rect, buffer: &mut Buffer) {
        let middle = centre(place);
        let fits = |(height, rows): &&(u16, &[&str])| {
            *height <= place.height && rows[0].chars().count() <= place.width.into()
        };
        match (self, DISCS.iter().rfind(fits)) {
            (_, None) => {
                let (glyph, style) = self.token(piece);
                buffer[middle].set_char(glyph).set_style(style);
            }
            (Self::Plain, Some(_)) => draw_outline(piece, place, buffer),
            (Self::Colour, Some(&(height, rows))) => {
                draw_disc(paint(piece.color()), height, rows, place, buffer);
                if piece.is_king() {
                    draw_crown(piece.color(), middle, buffer);
                } else {
                    // Unseen on the disc, it tells the sides apart if the text is copied.
                    buffer[middle].set_char(Self::Plain.token(piece).0).set_fg(paint(piece.color()));
                }
            }
        }
    }
}

/// The most that a morris point has.
const NEIGHBOURS: usize = 4;

/// From the middle of a plain piece to its brackets.
const PLAIN_REACH: u16 = 2;

pub fn centre(place: Rect) -> Spot {
    Spot::new(place.x + place.width / 2, place.y + (place.height - 1) / 2)
}

fn paint(side: Side) -> Color {
    Color::Indexed(if side == Side::White { 231 } else { 16 })
}

fn tint(mark: Mark) -> Color {
    Color::Indexed(match mark {
        Mark::Trail => 178,
        Mark::Taken | Mark::Removable => 167,
        Mark::Movable | Mark::Target => 78,
        Mark::Hint => 177,
        Mark::Chosen => 34,
    })
}

fn brackets(mark: Mark) -> [char; 2] {
    match mark {
        Mark::Trail => ['~', '~'],
        Mark::Taken | Mark::Removable => ['✕', '✕'],
        Mark::Movable | Mark::Target => ['*', ' '],
        Mark::Hint => ['!', '!'],
        Mark::Chosen => ['>', '<'],
    }
}

fn draw_disc(paint: Color, height: u16, rows: &[&str], place: Rect, buffer: &mut Buffer) {
    let top = place.y + (place.height - height) / 2;
    for y in 0..height {
        let row = rows[usize::from(y.min(height - 1 - y))];
        let left = centre(place).x - row.chars().count() as u16 / 2;
        for (x, glyph) in (left..).zip(row.chars()).filter(|&(_, glyph)| glyph != ' ') {
            let cell = &mut buffer[(x, top + y)];
            let (ground, lower_half) = (cell.bg, 2 * y >= height);
            match glyph {
                // A background leaves no seams, and can be written on.
                '█' => cell.set_char(' ').set_bg(paint),
                '▗' if lower_half => cell.set_char('▝').set_fg(paint),
                '▖' if lower_half => cell.set_char('▘').set_fg(paint),
                // Eighths grow only from below, so there the ground is drawn over the disc.
                '▁'..='▇' if lower_half => {
                    let rest = char::from_u32('▁' as u32 + '▇' as u32 - glyph as u32).unwrap_or(glyph);
                    cell.set_char(rest).set_fg(ground).set_bg(paint)
                }
                _ => cell.set_char(glyph).set_fg(paint),
            };
        }
    }
}

fn draw_crown(side: Side, middle: Spot, buffer: &mut Buffer) {
    let gold = Color::Indexed(if side == Side::White { 172 } else { 220 });
    buffer.set_string(middle.x - 1, middle.y, "▙♛▟", Style::new().fg(gold).bg(paint(side)));
    buffer[middle].set_fg(paint(side)).set_bg(gold);
}

/// White is hollow and Black solid, as in print.
fn draw_outline(piece: Piece, place: Rect, buffer: &mut Buffer) {
    let rows: &[&str] = match (piece.color(), place.height) {
        (Side::White, 2) => &["╭─╮", "╰─╯"],
        (Side::Black, 2) => &["▟█▙", "▜█▛"],
        (Side::White, _) => &["╭─╮", "│ │", "╰─╯"],
        (Side::Black, _) => &["▗▄▖", "███", "▝▀▘"],
    };
    let middle = centre(place);
    for (y, row) in (middle.y + 2 - rows.len() as u16..).zip(rows) {
        buffer.set_string(middle.x - 1, y, row, Style::new());
    }
    if piece.is_king() {
        buffer[middle].set_char(Theme::Plain.token(piece).0);
    }
}
