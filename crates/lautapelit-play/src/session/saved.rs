//! A session as the page stores it. Every later release must read what this one writes.

use lautapelit_core::{Color, Game, Position};
use lautapelit_records::{NodeId, Reader};

use super::Session;
use super::line::Line;
use crate::{Language, Players, pdn};

/// All that a session is. The first page stored no `Places`, and a `pdn` only if a record was opened.
#[derive(Clone, Debug)]
pub struct Saved {
    /// The line that ends where play goes on, with its result under the rules that it was played by.
    pub game: Game,
    /// Who plays each side.
    pub players: Players,
    /// The side that is nearest to the viewer.
    pub bottom: Color,
    /// The squares of a person's half-made move.
    pub steps: Vec<String>,
    /// The plies shown, while someone looks back.
    pub viewing: Option<usize>,
    /// The whole record.
    pub pdn: Option<String>,
    /// Where it stands in that.
    pub places: Option<Places>,
}

/// A path tells which child is taken at each node from the root.
#[derive(Clone, Debug, Default)]
pub struct Places {
    /// To the end of the game.
    pub played: Vec<usize>,
    /// To the position shown.
    pub shown: Vec<usize>,
    /// Whether the main line follows the play.
    pub is_own: bool,
    /// Whether a problem has been given up.
    pub is_revealed: bool,
}

impl Session {
    /// All of it, to be stored.
    ///
    /// # Errors
    /// If its record has grown past the limits of PDN.
    pub fn save(&self) -> Result<Saved, String> {
        let steps = self.turn.steps().iter().filter(|_| self.expect_human().is_ok());
        let [played, shown] = [self.played.end(), self.shown_node()].map(|node| self.path_to(node));
        Ok(Saved {
            game: self.played.game.clone(),
            players: self.players,
            bottom: if self.flipped { Color::Black } else { Color::White },
            steps: steps.map(|&square| self.variant().square_name(square).to_string()).collect(),
            viewing: self.is_looking_back().then(|| self.shown_ply()),
            pdn: Some(pdn(&self.record()).map_err(|error| error.to_string())?),
            places: Some(Places { played, shown, is_own: self.is_own, is_revealed: self.is_revealed }),
        })
    }

    /// The session that was stored.
    ///
    /// # Errors
    /// If its record does not read as that of its game.
    pub fn restore(saved: Saved, language: Language) -> Result<Self, String> {
        let Saved { game, players, bottom, steps, viewing, pdn, places } = saved;
        let mut session = match pdn {
            None => Self::new(game.clone(), players, language),
            Some(text) => {
                // The text leaves out rules that were only guessed.
                let entry = Reader::new(text.as_bytes()).prefer(game.start().variant().preset()).next();
                let record = entry.and_then(|entry| entry.ok()?.into_record().ok());
                let record = record.filter(|record| record.variant() == game.start().variant());
                Self::open(record.ok_or_else(|| language.damaged_record())?, [None; 2], None, language)
            }
        };
        if let Some(places) = &places {
            (session.is_own, session.is_revealed) = (places.is_own, places.is_revealed);
            session.origin.take_if(|_| places.is_own);
        }
        (session.players, session.flipped) = (players, bottom == Color::Black);
        let path = places.as_ref().map_or(&[][..], |places| &places.played);
        session.graft(game, path).ok_or_else(|| language.damaged_record())?;
        match (places, viewing) {
            (Some(places), Some(_)) => {
                session.go_to(session.follow(&places.shown).last().unwrap_or(NodeId::ROOT))
            }
            (_, viewing) => session.look_at(viewing.unwrap_or(usize::MAX)),
        }
        let variant = session.variant();
        for square in steps.iter().map_while(|name| variant.parse_square(name).ok()) {
            let mut turn = session.turn;
            if session.expect_human().is_ok() && turn.step(square) == Ok(None) {
                session.turn = turn;
            }
        }
        Ok(session)
    }

    pub(super) fn path_to(&self, node: NodeId) -> Vec<usize> {
        let place =
            |id: NodeId| self.tree[self.tree[id].parent()?].children().iter().position(|&child| child == id);
        let mut path: Vec<_> = self.tree.back_from(node).map_while(place).collect();
        path.reverse();
        path
    }

    /// The nodes of a path, as far as the tree has them.
    fn follow(&self, path: &[usize]) -> impl Iterator<Item = NodeId> {
        let mut places = path.iter();
        std::iter::successors(Some(NodeId::ROOT), move |&id| {
            self.tree[id].children().get(*places.next()?).copied()
        })
    }

    /// Makes play go on from a game, and adds the moves that the tree lacks. The path settles which of two like
    /// variations it took.
    pub(super) fn graft(&mut self, game: Game, path: &[usize]) -> Option<()> {
        let known: Vec<_> = self.follow(path).collect();
        let is_start =
            |&id: &NodeId| self.tree[id].played().is_none() && self.tree[id].position() == game.start();
        let start = known.iter().rev().copied().chain(self.tree.ids()).find(is_start)?;
        let (mut nodes, count) = (vec![start], self.tree.ids().len());
        let mut known = known.into_iter().skip_while(|&id| id != start).skip(1);
        for &m in game.moves() {
            let at = nodes[nodes.len() - 1];
            let is_next =
                |&id: &NodeId| (self.tree[id].parent(), self.tree[id].played()) == (Some(at), Some(m));
            let next = known.next().filter(is_next).map_or_else(|| self.tree.play(at, m).ok(), Some)?;
            if next.index() > count {
                self.tree.promote(next);
            }
            nodes.push(next);
        }
        let (line, has_grown) = (Line { nodes, game }, self.tree.ids().len() > count);
        let is_as_recorded = line.end() == self.main_end() && self.played.game == line.game;
        self.played = line;
        self.start_turn();
        if has_grown || !is_as_recorded {
            self.update_record(has_grown);
        }
        Some(())
    }
}
