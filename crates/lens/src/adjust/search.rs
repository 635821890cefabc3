//! The search for an edit, as a value that `work` takes a slice further.

use engine::{Affine, Engine, NodeId, Point};
use project::Language;
use runtime::Playback;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::goal::{Goal, Rewrite};
use super::sentences;
use super::trial::{Present, Trial, Verdict, is_near};
use crate::changes::{ChangeSearch, Property, Scalar};
use crate::nodes::node_numbered;
use crate::places::Place;

/// Each replays the whole run.
const MAX_TRIALS: usize = 4;

#[derive(Clone, Debug, PartialEq, Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub enum Wish {
    /// Move it so far across the scene, whatever its parent's scale and rotation. Up is positive.
    Move { x: f32, y: f32 },
    /// Give a property's components these values. A single value is for them all.
    Set { property: Property, values: Vec<Option<Scalar>> },
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct AdjustmentView {
    /// In the order of the source, each with the text to put there. They may be in several files.
    pub changes: Vec<(Place, String)>,
    /// What those do, and where each value came from that they leave as it is.
    pub text: String,
    /// The first place that the text names for such a value.
    pub source: Option<Place>,
}

enum Stage {
    Setters(Box<ChangeSearch>),
    Literals,
    Trial(Box<Trial>),
    /// With the number of other nodes that the edit changes.
    Done(usize),
}

pub struct Adjustment {
    node: NodeId,
    present: Present,
    goals: Vec<Goal>,
    stage: Stage,
    trials: usize,
}

impl Adjustment {
    /// Begins at the run's present moment. Nothing if no live node has this serial number.
    pub fn new(playback: &Playback, serial: u32, wish: Wish) -> Option<Adjustment> {
        let engine = playback.world().engine()?;
        let node = node_numbered(engine, serial)?;
        let property = match wish {
            Wish::Move { .. } => Property::Position,
            Wish::Set { property, .. } => property,
        };
        let present = Present::of(playback.world(), property);
        let wanted = |index: usize, now: &Scalar| match (&wish, now) {
            (&Wish::Move { x, y }, Scalar::Number(now)) => {
                Some(Scalar::Number(now + within_parent(engine, node, Point::new(x, y))?[index]))
            }
            (Wish::Set { values, .. }, _) => values.get(index).or(values.last())?.clone(),
            _ => None,
        };
        let goal = |(index, now): (usize, &Scalar)| {
            let wanted = wanted(index, now).filter(|wanted| !is_near(wanted, now))?;
            Some(Goal::new(property, index, now.clone(), wanted))
        };
        let goals: Vec<_> = present.values_of(node).iter().enumerate().filter_map(goal).collect();
        let watches = goals.iter().map(|it| property.components()[it.index].watch(property, node));
        let stage = Stage::Setters(Box::new(ChangeSearch::new(playback, watches)));
        Some(Adjustment { node, present, goals, stage, trials: 0 })
    }

    /// Goes a slice further. The run may have been played on meanwhile.
    pub fn work(&mut self, playback: &Playback) {
        match &mut self.stage {
            Stage::Setters(search) if !search.is_done() => search.work(playback),
            Stage::Setters(search) => {
                for (goal, change) in self.goals.iter_mut().zip(search.changes()) {
                    goal.begin(self.present.property, change);
                }
                self.stage = Stage::Literals;
            }
            Stage::Literals => match self.goals.iter_mut().find(|goal| goal.is_searching()) {
                Some(goal) => goal.work(playback),
                None => self.stage = self.next_trial(playback),
            },
            Stage::Trial(trial) => match trial.work(&self.present) {
                Some(Verdict::Passed(others)) => self.stage = Stage::Done(others),
                Some(Verdict::Failed(misses)) => self.reject(&misses),
                None => {}
            },
            Stage::Done(_) => {}
        }
    }

    /// The answer, once it is known.
    pub fn view(&self, playback: &Playback, language: Language) -> Option<AdjustmentView> {
        let Stage::Done(others) = self.stage else { return None };
        let (text, source) =
            sentences::tell(self.present.property, &self.goals, others, playback.world().host());
        let changes =
            self.rewrites().into_iter().filter_map(|(at, text)| Some((Place::of(&at)?, text)));
        Some(AdjustmentView {
            changes: changes.collect(),
            text: text.text(language),
            source: source.and_then(Place::of),
        })
    }

    /// Two components may have one literal, as in `setScale(2)`. The first then has its way.
    fn rewrites(&self) -> Vec<Rewrite> {
        let mut rewrites: Vec<_> = self.goals.iter().filter_map(|it| it.rewrite.clone()).collect();
        rewrites.sort_by_key(|(at, _)| (at.chunk.name.clone(), at.span.start));
        rewrites.dedup_by(|one, other| one.0.is_same_place(&other.0));
        rewrites
    }

    fn next_trial(&mut self, playback: &Playback) -> Stage {
        if self.trials == MAX_TRIALS {
            self.goals.iter_mut().for_each(Goal::reject);
        }
        let rewrites = self.rewrites();
        if rewrites.is_empty() {
            return Stage::Done(0);
        }
        self.trials += 1;
        let mut expected = self.present.values_of(self.node).to_vec();
        for goal in self.goals.iter().filter(|goal| goal.rewrite.is_some()) {
            expected[goal.index] = goal.wanted.clone();
        }
        Stage::Trial(Box::new(Trial::new(playback, &rewrites, self.node, expected)))
    }

    /// If all the edited components came right, then one that was to stay has moved with them.
    fn reject(&mut self, misses: &[usize]) {
        let has_missed = |goal: &Goal| goal.rewrite.is_some() && misses.contains(&goal.index);
        let is_any_to_blame = self.goals.iter().any(has_missed);
        let blamed = self.goals.iter_mut().filter(|goal| !is_any_to_blame || has_missed(goal));
        blamed.for_each(Goal::reject);
        self.stage = Stage::Literals;
    }
}

/// A shift in the scene as a shift in the node's parent, with no more decimals than can be seen.
fn within_parent(engine: &Engine, node: NodeId, shift: Point) -> Option<[f64; 2]> {
    let transform = |parent| engine.uncharged(|engine| engine.world_transform(parent));
    let matrix = engine.parent(node).map_or(Affine::IDENTITY, transform).matrix2;
    let shift = Some(matrix.inverse() * shift).filter(|shift| shift.is_finite())?;
    let magnification = matrix.x_axis.length().max(matrix.y_axis.length());
    let steps = [1.0, 10.0, 100.0].into_iter().find(|steps| magnification <= 2.5 * steps);
    let steps = f64::from(steps.unwrap_or(1000.0));
    Some(shift.to_array().map(|it| (f64::from(it) * steps).round() / steps))
}
