//! A move being typed in.

use lautapelit_core::{Move, ParseError, ParseErrorKind, Position, Square, Variant};
use lautapelit_play::{Language, Reply, Session, Turn, shortened, touch};
use lautapelit_records::parse_moves;

use crate::quoting::printable;

/// Goes on with a person's turn by what they typed.
pub fn play(session: &mut Session, text: &str) -> Reply {
    session.expect_human()?;
    type_in(&mut session.turn, text, session.language)?.map_or(Ok(()), |m| session.play(m))
}

/// Reads a whole move in any form that a record may have, or some of its squares.
fn type_in(turn: &mut Turn, text: &str, language: Language) -> Result<Option<Move>, String> {
    let (position, first) = (turn.position(), turn.steps().first().copied());
    type_squares(turn, text, language).or_else(|refusal| match parse_moves(position, text).as_deref() {
        Ok(&[m]) if first.is_none_or(|first| position.path(m)[0] == first) => Ok(Some(m)),
        Err(error)
            if matches!(error.kind(), ParseErrorKind::Illegal(_) | ParseErrorKind::Ambiguous(_))
                && squares_in(text, position.variant()).is_none()
                && first.is_none() =>
        {
            Err(language.refused_move(&printable(&shortened(text)), &position, error.kind()))
        }
        _ => Err(refusal),
    })
}

/// Reads a move as we write it, or some of its squares, which go on from the steps already taken.
fn type_squares(turn: &mut Turn, text: &str, language: Language) -> Result<Option<Move>, String> {
    let (position, begun) = (turn.position(), !turn.steps().is_empty());
    let squares = squares_in(text, position.variant());
    let follow = |mut turn: Turn, squares: &[Square]| {
        match *squares {
            [square] => touch(&mut turn, square).map(drop),
            _ => squares.iter().try_for_each(|&square| turn.step(square).map(drop)),
        }
        .map(|()| turn)
    };
    let stepped = squares.as_ref().map(|squares| follow(*turn, squares));
    let alone = squares.is_some_and(|squares| squares.len() == 1);
    let shown = printable(&shortened(text));
    let refuse = |error: ParseError| Err(language.refused_move(&shown, &position, error.kind()));
    match (position.parse_move(text), stepped) {
        (Ok(m), Some(Err(_))) if !(begun && alone) => Ok(Some(m)),
        (Ok(m), _) if !begun => Ok(Some(m)),
        (Err(error), _) if matches!(error.kind(), ParseErrorKind::Ambiguous(_)) && !begun => refuse(error),
        (_, Some(Ok(further))) => {
            *turn = further;
            Ok(turn.finished())
        }
        (Err(error), Some(Err(broken))) if !alone && matches!(error.kind(), ParseErrorKind::Illegal(_)) => {
            if begun {
                Err(language.refusal(&broken))
            } else {
                refuse(error)
            }
        }
        (_, Some(Err(broken))) => Err(language.refusal(&broken)),
        (Ok(m), None) => Ok(Some(m)),
        (Err(error), None) => refuse(error),
    }
}

/// The squares of a text, however they are joined: `c3-d4`, `c3 d4`, `c3d4`, `xd5`.
fn squares_in(text: &str, variant: Variant) -> Option<Vec<Square>> {
    let text = text.to_ascii_lowercase();
    let words = text.split([' ', '-', 'x', ':']).map(str::as_bytes);
    let names = words.flat_map(|word| word.chunk_by(|_, next| next.is_ascii_digit()));
    let square = |name| {
        let name = std::str::from_utf8(name).ok()?;
        name.parse().map_or_else(|_| name.parse().ok(), |number| variant.square_from_number(number))
    };
    names.map(square).collect::<Option<Vec<_>>>().filter(|squares| !squares.is_empty())
}

#[cfg(test)]
mod tests {
    use lautapelit_core::AnyPosition;

    use super::*;

    /// The move that the lines make, or the first refusal.
    fn typing(variant: &str, position: &str, lines: &[&str]) -> String {
        let position = AnyPosition::parse(variant.parse().unwrap(), position).unwrap();
        let mut turn = Turn::new(position);
        let result = lines.iter().find_map(|line| type_in(&mut turn, line, Language::English).transpose());
        result.unwrap().map_or_else(|refusal| refusal, |m| position.notate(m).to_string())
    }

    #[test]
    fn a_move_may_come_whole_or_in_parts() {
        let ways: [&[&str]; 6] = [
            &["b6xh4"],
            &["B6 D8 H4"],
            &["b6d8", "h4"],
            &["b6", "d8xh4"],
            &["b6xd8", "b6xd8xh4"],
            &["b6", "b6xh4"],
        ];
        for lines in ways {
            assert_eq!(typing("tammi", "W:Wb6:Bc7,g5", lines), "b6xd8xh4", "{lines:?}");
        }
        assert_eq!(typing("english", "start", &["9", "11", "15"]), "11-15");
        assert_eq!(typing("lasker", "W:Wd2:Bg7:H9,9", &["d2", "d3"]), "d2-d3");
    }

    #[test]
    fn a_move_may_come_as_in_a_record() {
        for text in ["bh4", "b6×h4!", "1. b6:d8 d8:h4", "9x20"] {
            assert_eq!(typing("tammi", "W:Wb6:Bc7,g5", &[text]), "b6xd8xh4", "{text}");
        }
        let mill = "W:Wa7,d7:Bb6,d6:H7,7";
        assert_eq!(typing("morris", mill, &["3x4"]), "g7xb6");
        assert!(typing("morris", mill, &["g7", "10"]).starts_with("10 is not a move"));
        assert_eq!(
            typing("tammi", "W:Wc3,e3:Bf4", &["cd4"]),
            "cd4 is illegal: a capture is compulsory (e3xg5)"
        );
    }

    #[test]
    fn a_refusal_names_the_rule() {
        assert_eq!(
            typing("tammi", "W:Wc3,e3:Bf4", &["c3-d4"]),
            "c3-d4 is illegal: a capture is compulsory (e3xg5)"
        );
        assert_eq!(typing("tammi", "W:Wc3,e3:Bf4", &["c3"]), "A capture is compulsory (e3xg5).");
        assert_eq!(
            typing("lasker", "W:Wd2:Bg7:H9,9", &["d2", "a1"]),
            "A man moves along a line to the next point."
        );
        assert!(typing("tammi", "start", &["\x1b[2J"]).starts_with("\\u{1b}[2J is not a move"));
    }
}
