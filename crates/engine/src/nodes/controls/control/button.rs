//! `cc.ControlButton`: a title on a nine-slice background, with one of each for every state.
//!
//! All the titles and backgrounds are its children, and it shows those of its present state. A
//! state that has none of its own uses the normal state's.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::{Control, ControlClass, HIGHLIGHTED, NORMAL, Part, State, event};
use crate::nodes::label::Label;
use crate::nodes::scale9_sprite::Scale9Sprite;
use crate::systems::actions::{ActionId, Tween};
use crate::{Color, Engine, EngineError, Links, NodeId, Operation, Point, Size, TouchPhase};

/// How long the button takes to grow under a finger, in seconds.
const ZOOM_DURATION: f32 = 0.05;

#[derive(Clone)]
pub struct Button {
    pub titles: BTreeMap<State, Rc<[u8]>>,
    pub title_colors: BTreeMap<State, Color>,
    pub title_anchor: Point,
    /// Whether the background is as large as the title and its margins.
    pub fits_title: bool,
    pub margins: [i32; 2],
    pub zooms: bool,
    /// Its scale while it is highlighted.
    pub zoom: f32,
    pub is_pushed: bool,
    preferred: Size,
    zooming: Option<ActionId>,
    /// The node's colour and opacity, as they were last given to the parts.
    passed_on: Color,
}

impl Default for Button {
    fn default() -> Self {
        Self {
            titles: BTreeMap::new(),
            title_colors: BTreeMap::new(),
            title_anchor: Point::splat(0.5),
            fits_title: true,
            margins: [8, 2],
            zooms: true,
            zoom: 1.1,
            is_pushed: false,
            preferred: Size::ZERO,
            zooming: None,
            passed_on: Color::WHITE,
        }
    }
}

impl ControlClass for Button {
    fn bytes(&self) -> usize {
        let titles = self.titles.values().map(|title| title.len() + Links::ITEM_BYTES);
        titles.sum::<usize>() + self.title_colors.len() * Links::ITEM_BYTES
    }

    fn touch(engine: &mut Engine, id: NodeId, phase: TouchPhase, at: Point) -> Option<Operation> {
        let is_inside = Control::contains(engine, id, at);
        let &Control { enabled, selected, highlighted, .. } = engine.state(id)?;
        let is_live = enabled && !selected && Control::class::<Self>(engine, id)?.is_pushed;
        let (lit, events) = match (phase, is_inside, highlighted) {
            (TouchPhase::Down, true, _) if engine.is_shown(id) => (true, event::TOUCH_DOWN),
            (TouchPhase::Down, ..) => return None,
            (TouchPhase::Move, ..) if !is_live => (false, 0),
            (TouchPhase::Move, true, false) => (true, event::DRAG_ENTER),
            (TouchPhase::Move, true, true) => (true, event::DRAG_INSIDE),
            (TouchPhase::Move, false, true) => (false, event::DRAG_EXIT),
            (TouchPhase::Move, false, false) => (false, event::DRAG_OUTSIDE),
            (TouchPhase::Up, true, _) => (false, event::TOUCH_UP_INSIDE),
            (TouchPhase::Up, false, _) => (false, event::TOUCH_UP_OUTSIDE),
            (TouchPhase::Cancel, ..) => (false, event::TOUCH_CANCEL),
        };
        if phase != TouchPhase::Move {
            Control::class_mut::<Self>(engine, id)?.is_pushed = lit;
        }
        if phase != TouchPhase::Move || lit != highlighted {
            Self::set_highlighted(engine, id, lit);
        }
        Some(Control::send(engine, id, events))
    }

    fn lay_out(engine: &mut Engine, id: NodeId) -> Option<()> {
        let title = Self::show(engine, id, Part::Title, Part::TitleFor)?;
        let background = Self::show(engine, id, Part::Background, Part::BackgroundFor)?;
        let state = engine.state::<Control>(id)?.state;
        let button = Control::class::<Self>(engine, id)?;
        let (text, color) = (button.title(state), button.title_color(state));
        let &Self { title_anchor, fits_title, margins: [across, up], .. } = button;
        if !text.is_empty() {
            let set = Label::restyle(engine, title, |style| style.text = text);
            set.unwrap_or_else(|error| engine.warn_once(format!("a button's title: {error}")));
        }

        engine.set_color(title, color);
        let node = engine.get_mut(title)?;
        (node.anchor, node.position) = (title_anchor, Point::ZERO);
        let title_box = node.bounding_box();
        let (needed, node) = (title_box.size.to_point(), engine.get_mut(background)?);
        let preferred = node.size.to_point();
        node.position = Point::ZERO;
        node.size = Size::from(if fits_title {
            needed + 2.0 * Point::new(across as f32, up as f32)
        } else {
            Point::select(preferred.cmpgt(Point::ZERO), preferred, needed)
        });

        let size = title_box.union(node.bounding_box()).size;
        Control::resize(engine, id, size);
        for part in [title, background] {
            engine.get_mut(part)?.position = size.to_point() / 2.0;
        }
        Some(())
    }
}

impl Button {
    pub fn init(
        engine: &mut Engine,
        id: NodeId,
        title: NodeId,
        background: NodeId,
        fits_title: bool,
    ) -> Result<Operation, EngineError> {
        let text = engine.state::<Label>(title).map(|label| label.style().text.clone());
        let text = text.ok_or(EngineError::Assertion("label must not be nil."))?;
        let color = engine.get(title).map_or(Color::WHITE, |node| node.color);
        if let Some(button) = Control::class_mut::<Self>(engine, id) {
            button.fits_title = fits_title;
            button.titles.insert(NORMAL, text);
            button.title_colors.insert(NORMAL, color);
        }
        let titled = Self::set_face(engine, id, Part::TitleFor(NORMAL), title)?;
        Ok(titled.and(Self::set_face(engine, id, Part::BackgroundFor(NORMAL), background)?))
    }

    pub fn title(&self, state: State) -> Rc<[u8]> {
        let own = self.titles.get(&state).filter(|title| !title.is_empty());
        own.or(self.titles.get(&NORMAL)).cloned().unwrap_or_default()
    }

    pub fn title_color(&self, state: State) -> Color {
        let color = self.title_colors.get(&state).or(self.title_colors.get(&NORMAL));
        color.copied().unwrap_or(Color::WHITE)
    }

    pub fn preferred_size(&self) -> Size {
        self.preferred
    }

    /// The title's label or the background that a state shows.
    pub fn face(
        engine: &Engine,
        id: NodeId,
        part: fn(State) -> Part,
        state: State,
    ) -> Option<NodeId> {
        Control::part(engine, id, part(state)).or(Control::part(engine, id, part(NORMAL)))
    }

    /// Gives a state its own label or background, in place of any that it had.
    pub fn set_face(
        engine: &mut Engine,
        id: NodeId,
        part: Part,
        node: NodeId,
    ) -> Result<Operation, EngineError> {
        let old = Control::part(engine, id, part).filter(|&old| engine.parent(old) == Some(id));
        let mut changes = Operation::done();
        if old != Some(node) {
            changes = engine.add_child(id, node, i32::from(matches!(part, Part::TitleFor(_))))?;
            changes =
                changes.and(old.map(|it| engine.remove_from_parent(it, true)).unwrap_or_default());
        }
        Control::set_part(engine, id, part, node);
        if let Some(node) = engine.get_mut(node) {
            (node.visible, node.anchor) = (false, Point::splat(0.5));
        }
        Self::stretch_backgrounds(engine, id);
        Self::lay_out(engine, id);
        Ok(changes)
    }

    /// Gives every background this size. With no size, they fit the title again.
    pub fn set_preferred_size(engine: &mut Engine, id: NodeId, size: Size) -> Option<()> {
        let button = Control::class_mut::<Self>(engine, id)?;
        (button.preferred, button.fits_title) = (size, size == Size::ZERO);
        Self::stretch_backgrounds(engine, id);
        Self::lay_out(engine, id)
    }

    /// As in the original, this forgets that a button looked disabled, and undoes any scale.
    pub fn set_highlighted(engine: &mut Engine, id: NodeId, on: bool) -> Option<()> {
        let control = engine.state_mut::<Control>(id)?;
        (control.highlighted, control.state) = (on, if on { HIGHLIGHTED } else { NORMAL });
        let grows = on && control.enabled && !control.selected;
        Self::lay_out(engine, id);
        let &Self { zooms, zoom, zooming, .. } = Control::class(engine, id)?;
        if let Some(action) = zooming {
            engine.stop_action(action);
        }
        if zooms {
            let tween = Tween::scale_to(if grows { zoom } else { 1.0 });
            let action = engine.tween(ZOOM_DURATION, tween).ok()?;
            engine.run_action(id, action).ok()?;
            Control::class_mut::<Self>(engine, id)?.zooming = Some(action);
        }
        Some(())
    }

    /// Gives the parts the button's own colour or opacity, if that has changed.
    pub fn pass_on_color(engine: &mut Engine, id: NodeId) -> Option<()> {
        let color = engine.get(id)?.color;
        let old = Some(Control::class::<Self>(engine, id)?.passed_on).filter(|&it| it != color)?;
        Control::class_mut::<Self>(engine, id)?.passed_on = color;
        for (_, part) in Self::parts(engine, id) {
            if color.a != old.a {
                engine.set_opacity(part, color.a);
            }
            if color.with_alpha(old.a) != old {
                engine.set_color(part, color);
            }
        }
        Some(())
    }

    /// Shows the present state's label or background in place of the last one.
    fn show(
        engine: &mut Engine,
        id: NodeId,
        shown: Part,
        of_state: fn(State) -> Part,
    ) -> Option<NodeId> {
        let node = Self::face(engine, id, of_state, engine.state::<Control>(id)?.state)?;
        if let Some(last) = Control::part_mut(engine, id, shown) {
            last.visible = false;
        }
        Control::set_part(engine, id, shown, node);
        engine.get_mut(node)?.visible = true;
        Some(node)
    }

    fn stretch_backgrounds(engine: &mut Engine, id: NodeId) -> Option<()> {
        let size = Control::class::<Self>(engine, id)?.preferred;
        (size != Size::ZERO).then_some(())?;
        for (part, node) in Self::parts(engine, id) {
            if let (Part::BackgroundFor(_), Some(node)) = (part, engine.get_mut(node)) {
                node.size = size;
                node.state_mut::<Scale9Sprite>()?.preferred = size;
            }
        }
        Some(())
    }

    fn parts(engine: &Engine, id: NodeId) -> Vec<(Part, NodeId)> {
        let parts = engine.state::<Control>(id).into_iter().flat_map(|control| &control.parts);
        parts.map(|(&part, &node)| (part, node)).inspect(|_| engine.charge(1)).collect()
    }
}
