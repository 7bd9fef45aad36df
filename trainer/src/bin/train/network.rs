//! The network's part of the model, in floating point, fitted by Adam.

use fastrand::Rng;
use lautapelit_core::{AnyPosition, Board, Position};
use lautapelit_search::unstable::{HIDDEN, HIDDEN_ONE, INPUTS, Inputs, OUTPUT_ONE, ROWS};

type Row = [f32; HIDDEN];

/// The engine's whole numbers hold no larger weight.
const LARGEST: f32 = 1.98;
/// Pulls each weight toward zero at every step, in proportion to the rate.
const DECAY: f32 = 0.01;

pub struct Network {
    inputs: Inputs,
    rows: Vec<Row>,
    gradients: Vec<Row>,
    /// The running means of the gradients, and of their squares.
    moments: [Vec<Row>; 2],
    steps: i32,
}

/// What a prediction leaves for the gradient, for the mover and for the other side.
#[derive(Default)]
pub struct Pass([Side; 2]);

struct Side {
    inputs: Vec<usize>,
    active: Row,
    outputs: usize,
}

impl Default for Side {
    fn default() -> Self {
        Self { inputs: Vec::new(), active: [0.0; HIDDEN], outputs: 0 }
    }
}

impl Network {
    /// It has random hidden units, and says nothing yet.
    pub fn new(board: Board, random: &mut Rng) -> Self {
        let mut weight = |row| match row {
            ..INPUTS => 0.2 * (random.f32() - 0.5),
            INPUTS => 0.2,
            _ => 0.0,
        };
        let (rows, zeros) = ((0..ROWS).map(|row| std::array::from_fn(|_| weight(row))).collect(), || {
            vec![[0.0; HIDDEN]; ROWS]
        });
        Self { inputs: Inputs::new(board), rows, gradients: zeros(), moments: [zeros(), zeros()], steps: 0 }
    }

    /// The rows as the engine has them.
    pub fn numbers(&self) -> impl Iterator<Item = i16> {
        self.rows
            .iter()
            .enumerate()
            .flat_map(|(row, weights)| weights.map(|weight| (weight * one(row)).round() as i16))
    }

    /// The reverse of that.
    pub fn set_numbers(&mut self, numbers: &[i16]) {
        for (row, (weights, numbers)) in self.rows.iter_mut().zip(numbers.as_chunks::<HIDDEN>().0).enumerate()
        {
            *weights = numbers.map(|number| f32::from(number) / one(row));
        }
    }

    /// In log odds.
    #[inline(always)]
    pub fn predict(&self, position: &AnyPosition, pass: &mut Pass) -> f32 {
        let ((planes, stage), mut terms) = (Inputs::of(position), [0.0; 16]);
        for (place, Side { inputs, active, outputs }) in pass.0.iter_mut().enumerate() {
            inputs.clear();
            self.inputs.visit(planes, place ^ position.turn() as usize, |input| inputs.push(input));
            inputs.push(INPUTS);
            let mut sums = [0.0; HIDDEN];
            for &input in &*inputs {
                add(&mut sums, &self.rows[input]);
            }
            *outputs = INPUTS + 1 + 2 * stage + place;
            for unit in 0..HIDDEN {
                active[unit] = sums[unit].clamp(0.0, 1.0);
            }
            for (active, weights) in
                active.as_chunks::<16>().0.iter().zip(self.rows[*outputs].as_chunks::<16>().0)
            {
                for lane in 0..16 {
                    terms[lane] += active[lane] * active[lane] * weights[lane];
                }
            }
        }
        terms.iter().sum()
    }

    /// Adds the gradient of a prediction that was too high by `miss`.
    #[inline(always)]
    pub fn note(&mut self, pass: &Pass, miss: f32) {
        for Side { inputs, active, outputs } in &pass.0 {
            let (weights, gradients, mut back) =
                (&self.rows[*outputs], &mut self.gradients[*outputs], [0.0; HIDDEN]);
            for unit in 0..HIDDEN {
                let slope = if active[unit] < 1.0 { 2.0 * active[unit] } else { 0.0 };
                gradients[unit] += miss * active[unit] * active[unit];
                back[unit] = miss * slope * weights[unit];
            }
            for &input in inputs {
                add(&mut self.gradients[input], &back);
            }
        }
    }

    /// Takes one step against the gradients that were noted.
    #[inline(always)]
    pub fn step(&mut self, rate: f32) {
        const KEPT: [f32; 2] = [0.9, 0.999];
        // Keeps the moments of unused inputs from becoming subnormal, which is slow.
        const TINY: f32 = 1e-12;
        self.steps = self.steps.saturating_add(1);
        let rate = rate * (1.0 - KEPT[1].powi(self.steps)).sqrt() / (1.0 - KEPT[0].powi(self.steps));
        let [means, squares] = &mut self.moments;
        for (((weights, gradients), means), squares) in
            self.rows.iter_mut().zip(&mut self.gradients).zip(means).zip(squares)
        {
            for unit in 0..HIDDEN {
                let gradient = std::mem::take(&mut gradients[unit]) + TINY;
                means[unit] = KEPT[0] * means[unit] + (1.0 - KEPT[0]) * gradient;
                squares[unit] = KEPT[1] * squares[unit] + (1.0 - KEPT[1]) * gradient * gradient;
                let step = means[unit] / (squares[unit].sqrt() + 1e-4) + DECAY * weights[unit];
                weights[unit] = (weights[unit] - rate * step).clamp(-LARGEST, LARGEST);
            }
        }
    }
}

fn one(row: usize) -> f32 {
    if row <= INPUTS { HIDDEN_ONE } else { OUTPUT_ONE }.into()
}

#[inline(always)]
fn add(sums: &mut Row, row: &Row) {
    for unit in 0..HIDDEN {
        sums[unit] += row[unit];
    }
}
