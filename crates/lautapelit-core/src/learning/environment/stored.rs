//! The stored form of an environment. It holds what the rules count, and no private layout.

use alloc::vec::Vec;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::history::History;
use super::stepping::StepOptions;
use super::view::View;
use crate::cpu::bits::Word;
use crate::generator::Generator;
use crate::position::pack::unpack;
use crate::serde::position::{Bare, Unread};
use crate::serde::read::invalid;
use crate::{AnyPosition, Backend, DrawClock, End, Environment, Episode, Outcome, Position, Variant};

const EXPECTED: &str = "an environment";

#[derive(Serialize, Deserialize)]
#[serde(rename = "Environment", expecting = "an environment", deny_unknown_fields)]
struct Stored<P> {
    variant: Variant,
    mover_view: bool,
    skip_forced: bool,
    auto_reset: bool,
    ply_limit: Option<u32>,
    start: StoredEpisode<P>,
    games: Vec<StoredEpisode<P>>,
    /// Those that the last step ended and reset.
    replaced: Vec<StoredEpisode<P>>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Episode", expecting = "an episode", deny_unknown_fields)]
struct StoredEpisode<P> {
    position: P,
    /// The actions of its half-made turn, on the real board.
    steps: Vec<u8>,
    plies: u32,
    quiet_plies: u32,
    /// For each of the variant's limits on endings, the positions for which its count has run.
    endings: Vec<u8>,
    /// The positions that could be repeated, each as often as it has come up.
    seen: Vec<P>,
    result: Option<Outcome>,
    cut_short: bool,
}

impl StoredEpisode<Bare<AnyPosition>> {
    fn of(episode: &Episode) -> Self {
        let (position, variant) = (episode.position, episode.position.variant());
        let action = |&square| variant.board().index_of(square).map(|action| action as u8);
        Self {
            position: Bare(position),
            steps: episode.steps().iter().filter_map(action).collect(),
            plies: episode.plies,
            quiet_plies: episode.clock.quiet_plies(),
            endings: episode.clock.ending_counts(variant).to_vec(),
            seen: episode.seen().filter_map(|packed| unpack(variant, packed).ok()).map(Bare).collect(),
            result: episode.end.and_then(End::outcome),
            cut_short: episode.end == Some(End::PlyLimit),
        }
    }
}

impl StoredEpisode<Unread> {
    fn read<E: serde::de::Error>(self, variant: Variant) -> Result<Episode, E> {
        let position: AnyPosition = self.position.read(variant)?;
        let clock = DrawClock::with_counts(variant, self.quiet_plies, &self.endings)
            .ok_or_else(|| invalid(EXPECTED, "the counts do not fit the variant's limits on endings"))?;
        let (open, history, plies) = (position.begin_turn(), History::default(), self.plies);
        let mut episode = Episode { position, open, clock, plies, occurrences: 1, end: None, history };
        for seen in self.seen {
            let seen: AnyPosition = seen.read(variant)?;
            let count = episode.history.add(seen.pack());
            if seen == position {
                episode.occurrences = count.try_into().unwrap_or(u8::MAX);
            }
        }
        for action in self.steps {
            let bit =
                variant.board().square_at(action.into()).and_then(|square| variant.board().bit_of(square));
            let step = bit
                .filter(|&bit| episode.open.next.has(bit))
                .and_then(|bit| episode.step_within_turn(episode.open, bit));
            episode.open =
                step.ok_or_else(|| invalid(EXPECTED, "the steps are not a part of a legal move"))?;
        }
        let end =
            self.result.or(position.outcome()).map(End::Outcome).or(self.cut_short.then_some(End::PlyLimit));
        end.inspect(|&end| episode.finish(end));
        Ok(episode)
    }
}

impl Serialize for Environment {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let StepOptions { skip_forced, auto_reset, ply_limit } = self.options;
        let [games, replaced] =
            [&self.episodes, &self.replaced].map(|all| all.iter().map(StoredEpisode::of).collect());
        let (variant, mover_view, start) =
            (self.variant(), self.view.is_movers, StoredEpisode::of(&self.start));
        Stored { variant, mover_view, skip_forced, auto_reset, ply_limit, start, games, replaced }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Environment {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Stored { variant, mover_view, skip_forced, auto_reset, ply_limit, start, games, replaced } =
            Stored::<Unread>::deserialize(deserializer)?;
        let mut environment = Self {
            start: start.read(variant)?,
            episodes: Vec::new(),
            pending: Vec::new(),
            replaced: replaced.into_iter().map(|episode| episode.read(variant)).collect::<Result<_, _>>()?,
            options: StepOptions { skip_forced, auto_reset, ply_limit },
            view: View::new(variant.board(), Backend::best(), mover_view),
        };
        environment.options.check_room_for(&environment.start).map_err(|cause| invalid(EXPECTED, cause))?;
        for episode in games {
            environment.push(episode.read(variant)?).map_err(|cause| invalid(EXPECTED, cause))?;
        }
        Ok(environment)
    }
}
