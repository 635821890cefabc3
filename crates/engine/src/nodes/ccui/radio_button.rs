//! `ccui.RadioButton`, and the `ccui.RadioButtonGroup` that keeps one of several selected.

use super::check_box::{SELECTED, UNSELECTED};
use super::class::inherits;
use super::{CheckBox, Finger, Widget, WidgetClass};
use crate::{Engine, EngineError, Links, NodeId, Operation, Size};

/// The one event of a group.
const SELECTION_CHANGED: i32 = 0;

/// A check box that a click can only select.
#[derive(Clone, Default)]
pub struct RadioButton {
    check_box: CheckBox,
    /// Not retained.
    group: Option<NodeId>,
}

impl WidgetClass for RadioButton {
    inherits!(check_box);

    fn links(&self, _: &mut Links) {}

    fn respond(&self, engine: &mut Engine, id: NodeId, finger: Finger) -> Option<Operation> {
        if !finger.clicks || self.check_box.selected {
            return None;
        }
        CheckBox::set_selected(engine, id, true);
        Widget::queue_own(engine, id, SELECTED);
        Some(Operation::done().then((self.group?, Some(id)), |engine, (group, button)| {
            RadioGroup::switch_to(engine, group, button).then(group, RadioGroup::announce)
        }))
    }
}

/// The group draws nothing, and its buttons need not be its children.
#[derive(Clone, Default)]
pub struct RadioGroup {
    /// Retained.
    buttons: Vec<NodeId>,
    selected: Option<NodeId>,
    pub allows_none: bool,
}

impl WidgetClass for RadioGroup {
    fn links(&self, links: &mut Links) {
        links.retained(self.buttons.iter().copied());
    }

    fn natural_size(&self, _: &Engine, _: &Widget) -> Option<Size> {
        None
    }
}

impl RadioGroup {
    pub fn buttons(&self) -> &[NodeId] {
        &self.buttons
    }

    pub fn selected_index(&self) -> Option<usize> {
        self.buttons.iter().position(|&button| Some(button) == self.selected)
    }

    pub fn add(engine: &mut Engine, id: NodeId, button: NodeId) -> Result<Operation, EngineError> {
        let Some(own) = RadioButton::of_mut(engine, button) else { return Ok(Operation::done()) };
        EngineError::assert(own.group.is_none(), "It already belongs to a group!")?;
        own.group = Some(id);
        let Some(group) = Self::of_mut(engine, id) else { return Ok(Operation::done()) };
        group.buttons.push(button);
        let needs_one = !group.allows_none && group.selected.is_none();
        engine.retain(button);
        Ok(if needs_one { Self::select(engine, id, Some(button)) } else { Operation::done() })
    }

    pub fn remove(engine: &mut Engine, (id, button): (NodeId, NodeId)) -> Operation {
        let Some(group) = Self::of(engine, id).filter(|it| it.buttons.contains(&button)) else {
            return Operation::done();
        };
        engine.charge(group.buttons.len());
        let deselected =
            (group.selected == Some(button)).then(|| Self::switch_to(engine, id, None));
        deselected.unwrap_or_default().then((id, button), |engine, (id, button)| {
            if let Some(own) = RadioButton::of_mut(engine, button) {
                own.group = None;
            }
            let Some(group) = Self::of_mut(engine, id) else { return Operation::done() };
            let removed = group.buttons.extract_if(.., |it| *it == button).next();
            engine.exchange(removed, None);
            Self::first_if_needed(engine, id)
                .map(|it| Self::select(engine, id, Some(it)))
                .unwrap_or_default()
        })
    }

    /// The first button, if the group must have one selected and has none.
    pub fn first_if_needed(engine: &Engine, id: NodeId) -> Option<NodeId> {
        let group = Self::of(engine, id).filter(|it| !it.allows_none && it.selected.is_none())?;
        group.buttons.first().copied()
    }

    /// Selects one of the group's buttons, or none. Only the one that loses the selection hears.
    pub fn select(engine: &mut Engine, id: NodeId, button: Option<NodeId>) -> Operation {
        let is_allowed = Self::of(engine, id).is_some_and(|group| {
            engine.charge(group.buttons.len());
            button.map_or(group.allows_none, |button| group.buttons.contains(&button))
        });
        if is_allowed { Self::switch_to(engine, id, button) } else { Operation::done() }
    }

    fn switch_to(engine: &mut Engine, id: NodeId, button: Option<NodeId>) -> Operation {
        let old = Self::of(engine, id).and_then(|group| group.selected);
        let told = old.filter(|_| old != button).map(|old| {
            CheckBox::set_selected(engine, old, false);
            Widget::queue_own(engine, old, UNSELECTED);
            Widget::report(engine, old)
        });
        told.unwrap_or_default().then((id, button), |engine, (id, button)| {
            if let Some(group) = Self::of_mut(engine, id) {
                group.selected = button;
            }
            button.and_then(|button| CheckBox::set_selected(engine, button, true));
            Operation::done()
        })
    }

    /// Tells the group's listener which button is selected.
    pub fn announce(engine: &mut Engine, id: NodeId) -> Operation {
        let listener = engine.state::<Widget>(id).and_then(|widget| widget.on_event);
        let Some((listener, group)) = listener.zip(Self::of(engine, id)) else {
            return Operation::done();
        };
        // An id that names nothing reaches the script as nil.
        let button = group.selected.unwrap_or(NodeId::from_bits(0));
        let index = group.selected_index().map_or(-1, |index| index as i32);
        Operation::call(listener, [button.into(), index.into(), SELECTION_CHANGED.into()])
    }
}
