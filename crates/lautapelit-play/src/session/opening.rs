//! Starting a session from a game or a record.

use lautapelit_core::{Color, Game, Position};
use lautapelit_records::{DiagnosticKind, Entry, GameResult, Item, NodeId, Record};
use lautapelit_search::Level;
use lautapelit_study::{Problem, Review};

use super::line::Line;
use super::{Origin, Session};
use crate::{Language, Player, Players, Turn};

impl Session {
    /// A player's own game, which goes on from its last position.
    pub fn new(game: Game, players: Players, language: Language) -> Self {
        let mut session = Self::on(Record::from_game(&game), language);
        (session.played.game, session.is_own) = (game, true);
        session.seat_all(players);
        session
    }

    /// A record's game. A finished one opens at its start, and a problem to be solved. The players are those that are
    /// `named`, or else those that it was saved with. If neither tells, any `usual` opponent takes the side that is not to move.
    pub fn open(
        record: Record,
        named: [Option<Player>; 2],
        usual: Option<Player>,
        language: Language,
    ) -> Self {
        let mut session = Self::on(record, language);
        let record = &session.record;
        let saved = Color::ALL.map(|side| record.tag(Language::English.side(side)).and_then(Player::of_tag));
        let is_bare = record.walk().all(|step| matches!(step.item(), Item::Move(_)));
        let is_unfinished = record.result() == GameResult::Unknown && !session.is_over();
        session.is_own =
            is_unfinished && session.played.nodes[0] == NodeId::ROOT && (is_bare || saved != [None; 2]);
        session.problem = Problem::of(record);
        let known = match &session.problem {
            Some(problem) => {
                session.played = Line { nodes: vec![NodeId::ROOT], game: Game::new(problem.start) };
                Players::against(Player::Computer(Level::Perfect), problem.solver).0.map(Some)
            }
            None if saved == [None; 2] && !session.is_over() => saved,
            None => saved.map(|player| player.or(Some(Player::Human))),
        };
        let players = Players::completing([0, 1].map(|side| named[side].or(known[side])));
        session.seat_all(
            players.unwrap_or(Players::against(usual.unwrap_or(Player::Human), session.shown().turn())),
        );
        session.origin = Some(Origin::default());
        if session.is_over() || session.played.nodes[0] != NodeId::ROOT {
            session.go_to(NodeId::ROOT);
        }
        session
    }

    /// As [`open`](Self::open). A game with an illegal move is taken up to that move.
    ///
    /// # Errors
    /// Says why none of it can be read.
    pub fn of_entry(
        entry: &Entry,
        named: [Option<Player>; 2],
        usual: Option<Player>,
        language: Language,
    ) -> Result<Self, String> {
        let (record, fault) = match entry.record() {
            Ok(record) => (record.clone(), None),
            Err(error) => {
                let fault = language.broken_game(error.game(), error.line(), language.record_fault(error));
                (entry.legal_part().ok_or_else(|| fault.clone())?, Some(fault))
            }
        };
        let named = named.map(|player| player.or(fault.as_ref().map(|_| Player::Human)));
        let mut session = Self::open(record, named, usual, language);
        let is_exact = fault.is_none()
            && entry.warnings().iter().all(|warning| warning.kind() == DiagnosticKind::InferredVariant);
        session.origin =
            Some(Origin { place: None, is_exact, fault: fault.map(|fault| (session.main_end(), fault)) });
        Ok(session)
    }

    /// At the end of a record's main line, between two people.
    fn on(record: Record, language: Language) -> Self {
        let tree = record.tree();
        let mut played = Line::through(&tree, tree.on_from(NodeId::ROOT).last().unwrap_or(NodeId::ROOT));
        if played.nodes[0] == NodeId::ROOT {
            played.game = record.to_game().unwrap_or(played.game);
            played.game.set_play_on(false);
        }
        Self {
            language,
            players: Players([Player::Human; 2]),
            flipped: false,
            turn: Turn::new(played.game.position()),
            hint: None,
            remark: None,
            origin: None,
            review: Review::of_record(&record),
            record,
            tree,
            played,
            looking_at: None,
            undone: Vec::new(),
            is_own: false,
            is_changed: false,
            problem: None,
            is_revealed: false,
        }
    }

    fn seat_all(&mut self, players: Players) {
        (self.players, self.flipped) = (players, players.lone_human() == Some(Color::Black));
        self.start_turn();
    }
}
