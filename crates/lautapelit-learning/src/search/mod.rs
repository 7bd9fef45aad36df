//! Monte Carlo tree search over many games at once.

mod tree;

use lautapelit_core::Environment;
use lautapelit_search::free_mib;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_distr::Gamma;

use self::tree::{Node, Tree};
use crate::{OWN_GAMES, Random};

/// What tells a [`TreeSearch`] about its leaves, such as a network. A closure of the same arguments is one.
pub trait Evaluator {
    /// It ends the search.
    type Error;

    /// Writes for each game of `leaves` a row of priors, one for each action, and a value from −1 to 1 for the side that
    /// acts. The priors are probabilities, which the search masks and scales to a sum of 1.
    ///
    /// # Errors
    /// Its own.
    fn evaluate(
        &mut self,
        leaves: &Environment,
        priors: &mut [f32],
        values: &mut [f32],
    ) -> Result<(), Self::Error>;
}

impl<E, F: FnMut(&Environment, &mut [f32], &mut [f32]) -> Result<(), E>> Evaluator for F {
    type Error = E;

    fn evaluate(&mut self, leaves: &Environment, priors: &mut [f32], values: &mut [f32]) -> Result<(), E> {
        self(leaves, priors, values)
    }
}

/// Why a [`TreeSearch`] failed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SearchError<E> {
    /// The evaluator's own error.
    #[error("{0}")]
    Evaluator(E),
    /// A setting, a prior or a value is out of its range.
    #[error("{0} must be {1}, not {2}")]
    OutOfRange(&'static str, &'static str, f32),
    /// The trees would take the first so many MiB, and only the second are at hand.
    #[error("the trees would take {0} MiB, and {1} MiB are at hand")]
    Memory(u64, u64),
}

/// What a search found, game after game.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Visits {
    /// A row for each game, with the simulations that began with each action. Those of a kept subtree count too.
    pub counts: Vec<u32>,
    /// The mean value for the side that acts.
    pub values: Vec<f32>,
    /// The action that the temperature chose, or −1 in a finished game.
    pub actions: Vec<i64>,
}

/// A tree for each game of an [`Environment`], whose leaves are evaluated together.
///
/// It plays by the environment's view, forced steps, draw rules and limit on plies. A game that has gone on since the last
/// run keeps the subtree that it has come to.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TreeSearch {
    /// The weight of the priors in PUCT. It is 1.5 at first.
    pub exploration: f32,
    /// The share of Dirichlet noise in the root's priors. It is 0 at first.
    pub noise: f32,
    /// That noise's concentration. It is 1 at first.
    pub noise_alpha: f32,
    /// An action is drawn by its visits to the power of one over this. At first it is 0, which takes the most visited.
    pub temperature: f32,
    random: Random,
    /// The last run's environment without its games, and its trees.
    kept: Option<(Environment, Vec<Tree>)>,
}

impl TreeSearch {
    /// The seed decides the noise and the drawing of actions.
    pub fn new(seed: u64) -> Self {
        let random = Random::seed_from_u64(seed);
        Self { exploration: 1.5, noise: 0.0, noise_alpha: 1.0, temperature: 0.0, random, kept: None }
    }

    /// Forgets its trees, as you may want when the evaluator has changed.
    pub fn clear(&mut self) {
        self.kept.iter_mut().flat_map(|(_, trees)| trees).for_each(Tree::clear);
    }

    /// Checks that each setting is in its range, as a run does first.
    ///
    /// # Errors
    /// If one is not.
    pub fn check<E>(&self) -> Result<(), SearchError<E>> {
        within("exploration", self.exploration, (0.0, 1e6, "from 0 to a million"))?;
        within("noise", self.noise, (0.0, 1.0, "from 0 to 1"))?;
        within("noise_alpha", self.noise_alpha, (1e-3, 1e6, "from 0.001 to a million"))?;
        within("temperature", self.temperature, (0.0, 1e6, "from 0 to a million"))
    }

    /// Adds so many simulations to each unfinished game's tree. A batch has at most one leaf of each game.
    ///
    /// # Errors
    /// At once, if a setting is wrong or the trees would not fit in memory. If the evaluator fails or gives a number out of
    /// its range, the trees are forgotten.
    pub fn run<E: Evaluator>(
        &mut self,
        games: &Environment,
        simulations: u32,
        evaluator: &mut E,
    ) -> Result<Visits, SearchError<E::Error>> {
        self.check().and_then(|()| self.check_memory(games, simulations))?;
        let rules = games.select(&[]).expect(OWN_GAMES);
        let kept = self.kept.take().filter(|(last, _)| *last == rules);
        let mut kept = kept.into_iter().flat_map(|(_, trees)| trees);
        let grow = |episode| {
            kept.next().map_or_else(|| Tree::new(Clone::clone(episode)), |tree| tree.below(episode, &rules))
        };
        let mut trees = Vec::from_iter(games.episodes().iter().map(grow));

        let (mut random, exploration) = (self.random.clone(), self.exploration);
        simulate(&mut trees, |tree| u32::from(tree.root().visits == 0), exploration, &rules, evaluator)?;
        let clean = Vec::from_iter(trees.iter_mut().map(|tree| self.add_noise(tree.choices(), &mut random)));
        simulate(
            &mut trees,
            |tree| simulations * u32::from(tree.episode.end().is_none()),
            exploration,
            &rules,
            evaluator,
        )?;

        let mut visits = Visits::default();
        for (tree, clean) in trees.iter_mut().zip(clean) {
            tree.choices().iter_mut().zip(clean).for_each(|(choice, prior)| choice.prior = prior);
            self.report(tree, games.variant().board().action_count(), &mut random, &mut visits);
        }
        (self.random, self.kept) = (random, Some((rules, trees)));
        Ok(visits)
    }

    fn check_memory<E>(&self, games: &Environment, simulations: u32) -> Result<(), SearchError<E>> {
        /// Asking the system takes longer than a small search.
        const SURELY_FREE: u64 = 64;
        // A simulation adds a prior for each action of its leaf, and some add as many nodes. This is well over the average.
        let branches = if games.variant().morris().is_some() { 24 } else { 10 };
        let mib = |nodes: u64| nodes.saturating_mul(size_of::<Node>() as u64) >> 20;
        let kept = self.kept.iter().flat_map(|(_, trees)| trees).map(Tree::len).max().unwrap_or(0) as u64;
        let new = (u64::from(simulations) + 1) * branches;
        let wanted = mib(new.saturating_mul(games.episodes().len() as u64));
        let free =
            Some(wanted).filter(|&wanted| wanted > SURELY_FREE).and_then(|_| free_mib()).unwrap_or(u64::MAX);
        // A tree numbers its nodes in 32 bits.
        let limits = [(wanted, free), (mib(new + kept), mib(u64::from(u32::MAX) / 4))];
        limits
            .into_iter()
            .find(|(wanted, room)| wanted > room)
            .map_or(Ok(()), |(wanted, room)| Err(SearchError::Memory(wanted, room)))
    }

    /// Gives the priors that the choices had, or none if they stay.
    fn add_noise(&self, choices: &mut [Node], random: &mut Random) -> Vec<f32> {
        let Some(gamma) = Gamma::new(f64::from(self.noise_alpha), 1.0).ok().filter(|_| self.noise > 0.0)
        else {
            return Vec::new();
        };
        let draws = Vec::from_iter(choices.iter().map(|_| random.sample(gamma).max(f64::MIN_POSITIVE)));
        let sum: f64 = draws.iter().sum();
        let mix = |(choice, draw): (&mut Node, f64)| {
            let noisy = choice.prior + self.noise * ((draw / sum) as f32 - choice.prior);
            std::mem::replace(&mut choice.prior, noisy)
        };
        choices.iter_mut().zip(draws).map(mix).collect()
    }

    fn report(&self, tree: &mut Tree, action_count: usize, random: &mut Random, visits: &mut Visits) {
        let (side, row) = (tree.episode.turn(), visits.counts.len());
        visits.values.push(tree.root().value(side));
        visits.counts.resize(row + action_count, 0);
        let choices = &*tree.choices();
        choices.iter().for_each(|choice| visits.counts[row + usize::from(choice.action)] = choice.visits);
        let rank = |choice: &Node| (choice.visits, choice.value(side), choice.prior);
        let best =
            choices.iter().reduce(|best, choice| if rank(choice) > rank(best) { choice } else { best });
        let drawn = best.filter(|best| self.temperature > 0.0 && best.visits > 0).and_then(|best| {
            let share = |choice: &Node| f64::from(choice.visits) / f64::from(best.visits);
            choices
                .choose_weighted(random, |choice| share(choice).powf(f64::from(self.temperature).recip()))
                .ok()
        });
        visits.actions.push(drawn.or(best).map_or(-1, |choice| choice.action.into()));
    }
}

/// Runs as many simulations in each tree as `count` says.
fn simulate<E: Evaluator>(
    trees: &mut [Tree],
    count: impl Fn(&Tree) -> u32,
    exploration: f32,
    rules: &Environment,
    evaluator: &mut E,
) -> Result<(), SearchError<E::Error>> {
    let mut busy = Vec::from_iter(trees.iter_mut().map(|tree| (count(tree), tree)));
    let (mut leaves, action_count) = (rules.clone(), rules.variant().board().action_count());
    let (mut actions, mut priors, mut values) = (Vec::new(), Vec::new(), Vec::new());
    loop {
        leaves.clear();
        busy.retain_mut(|(left, tree)| {
            let mut begin = || left.checked_sub(1).map(|fewer| *left = fewer);
            let leaf =
                std::iter::from_fn(&mut begin).find_map(|()| tree.descend(exploration, rules, &mut actions));
            leaf.map(|leaf| leaves.push(leaf).expect(OWN_GAMES)).is_some()
        });
        if busy.is_empty() {
            return Ok(());
        }
        priors.resize(busy.len() * action_count, 0.0);
        values.resize(busy.len(), 0.0);
        evaluator.evaluate(&leaves, &mut priors, &mut values).map_err(SearchError::Evaluator)?;
        let answers = priors.chunks(action_count).zip(&values);
        for (((_, tree), leaf), (priors, &value)) in busy.iter_mut().zip(leaves.episodes()).zip(answers) {
            let (legal, mut sum) = (rules.actions(leaf), 0.0);
            for action in legal.clone() {
                within("a prior", priors[action], (0.0, 1e30, "a probability"))?;
                sum += priors[action];
            }
            within("a value", value, (-1.0, 1.0, "from -1 to 1"))?;
            let even = (legal.len() as f32).recip();
            tree.expand(
                leaf.turn(),
                legal.map(|action| (action, if sum > 0.0 { priors[action] / sum } else { even })),
                value,
            );
        }
    }
}

#[inline]
fn within<E>(
    name: &'static str,
    number: f32,
    (least, most, words): (f32, f32, &'static str),
) -> Result<(), SearchError<E>> {
    if (least..=most).contains(&number) { Ok(()) } else { Err(SearchError::OutOfRange(name, words, number)) }
}
