//! The tree of one game. Its nodes hold no positions: a simulation replays its actions from the root.

use std::ops::Range;

use lautapelit_core::{Color, Environment, Episode};

use crate::OWN_GAMES;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    New,
    /// It has had one visit, and its children are only priors so far. Most nodes get no further.
    Evaluated(Color),
    /// The side chooses among its children.
    Open(Color),
    /// Its mean is the result.
    Over,
}

#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub prior: f32,
    /// For White, since the sides do not take turns at acting.
    mean: f32,
    pub visits: u32,
    first_child: u32,
    children: u8,
    pub action: u8,
    state: State,
}

impl Node {
    const fn new(action: u8, prior: f32) -> Self {
        Self { prior, mean: 0.0, visits: 0, first_child: 0, children: 0, action, state: State::New }
    }

    pub fn value(&self, side: Color) -> f32 {
        if side == Color::White { self.mean } else { -self.mean }
    }

    fn children(&self) -> Range<usize> {
        self.first_child as usize..self.first_child as usize + usize::from(self.children)
    }
}

#[derive(Clone, Debug)]
pub struct Tree {
    pub episode: Episode,
    /// The root is the first, and a node's children lie together.
    nodes: Vec<Node>,
    /// The actions and priors of the nodes that are only evaluated.
    priors: Vec<(u8, f32)>,
    /// The nodes of the simulation that is under way.
    path: Vec<usize>,
}

impl Tree {
    /// Forgets every simulation, and keeps the memory.
    pub fn clear(&mut self) {
        self.nodes.clear();
        self.priors.clear();
        self.nodes.push(Node::new(0, 1.0));
    }

    pub fn new(episode: Episode) -> Self {
        Self { episode, nodes: vec![Node::new(0, 1.0)], priors: Vec::new(), path: Vec::new() }
    }

    pub fn len(&self) -> usize {
        self.nodes.len().max(self.priors.len())
    }

    pub fn root(&self) -> &Node {
        &self.nodes[0]
    }

    pub fn choices(&mut self) -> &mut [Node] {
        self.open(0);
        let children = self.root().children();
        &mut self.nodes[children]
    }

    /// The part of it that lies below an episode, or else a new tree.
    pub fn below(mut self, episode: &Episode, rules: &Environment) -> Self {
        if self.episode == *episode {
            return self;
        }
        let Some(found) = self.find(episode, rules) else {
            self.clear();
            return Self { episode: episode.clone(), ..self };
        };
        // The tree will grow to about its old size again.
        let (nodes, priors) = (Vec::with_capacity(self.nodes.len()), Vec::with_capacity(self.priors.len()));
        let mut tree = Self { episode: episode.clone(), nodes, priors, path: Vec::new() };
        tree.nodes.push(self.nodes[found]);
        let mut next = 0;
        while let Some(node) = tree.nodes.get(next).copied() {
            if let State::Evaluated(_) = node.state {
                tree.nodes[next].first_child = tree.priors.len() as u32;
                tree.priors.extend_from_slice(&self.priors[node.children()]);
            } else {
                tree.nodes[next].first_child = tree.nodes.len() as u32;
                tree.nodes.extend_from_slice(&self.nodes[node.children()]);
            }
            next += 1;
        }
        tree
    }

    fn find(&self, goal: &Episode, rules: &Environment) -> Option<usize> {
        let mut waiting = vec![(0, self.episode.clone())];
        while let Some((node, episode)) = waiting.pop() {
            if episode == *goal {
                return Some(node);
            }
            let is_on_the_way = episode.plies() < goal.plies()
                || (episode.plies(), episode.position()) == (goal.plies(), goal.position());
            if is_on_the_way && matches!(self.nodes[node].state, State::Open(_)) {
                let after = |child: usize| {
                    rules.after(&episode, &[self.nodes[child].action.into()]).expect(OWN_GAMES)
                };
                let visited = self.nodes[node].children().filter(|&child| self.nodes[child].visits > 0);
                waiting.extend(visited.map(|child| (child, after(child))));
            }
        }
        None
    }

    /// Begins a simulation, and gives the episode that it needs evaluated. One that comes to the game's end is done.
    pub fn descend(
        &mut self,
        exploration: f32,
        rules: &Environment,
        actions: &mut Vec<usize>,
    ) -> Option<Episode> {
        let mut at = 0;
        self.path.clear();
        self.path.push(at);
        actions.clear();
        while let Some(side) = self.open(at) {
            at = self.choose(&self.nodes[at], side, exploration);
            self.path.push(at);
            actions.push(self.nodes[at].action.into());
        }
        let result = if self.nodes[at].state == State::Over {
            self.nodes[at].mean
        } else {
            let leaf = rules.after(&self.episode, actions).expect(OWN_GAMES);
            let Some(end) = leaf.end() else { return Some(leaf) };
            self.nodes[at].state = State::Over;
            end.reward(Color::White)
        };
        self.back_up(result);
        None
    }

    /// Makes a node's children if it has only their priors, and tells who chooses among them.
    #[inline(always)]
    fn open(&mut self, at: usize) -> Option<Color> {
        match self.nodes[at].state {
            State::Open(side) => Some(side),
            State::Evaluated(side) => {
                let (priors, first_child) =
                    (&self.priors[self.nodes[at].children()], self.nodes.len() as u32);
                self.nodes[at] = Node { first_child, state: State::Open(side), ..self.nodes[at] };
                self.nodes.extend(priors.iter().map(|&(action, prior)| Node::new(action, prior)));
                Some(side)
            }
            State::New | State::Over => None,
        }
    }

    /// By PUCT. An action that has not been tried is taken to be as good as its parent.
    fn choose(&self, parent: &Node, side: Color, exploration: f32) -> usize {
        let (reach, mut best) = (exploration * (parent.visits as f32).sqrt(), (f32::NEG_INFINITY, 0));
        let untried = parent.value(side);
        for (index, child) in self.nodes[parent.children()].iter().enumerate() {
            let score = match child.visits {
                0 => untried + reach * child.prior,
                visits => child.value(side) + reach * child.prior / (visits as f32 + 1.0),
            };
            best = if score > best.0 { (score, index) } else { best };
        }
        parent.first_child as usize + best.1
    }

    /// Ends the simulation, with the leaf's actions and their priors, and its value for the side that acts.
    pub fn expand(&mut self, side: Color, children: impl Iterator<Item = (usize, f32)>, value: f32) {
        let (leaf, first) = (self.path[self.path.len() - 1], self.priors.len());
        self.priors.extend(children.map(|(action, prior)| (action as u8, prior)));
        let (first_child, children) = (first as u32, (self.priors.len() - first) as u8);
        self.nodes[leaf] = Node { first_child, children, state: State::Evaluated(side), ..self.nodes[leaf] };
        self.back_up(if side == Color::White { value } else { -value });
    }

    fn back_up(&mut self, for_white: f32) {
        for &at in &self.path {
            let node = &mut self.nodes[at];
            node.visits = node.visits.saturating_add(1);
            node.mean += (for_white - node.mean) / node.visits as f32;
        }
    }
}
