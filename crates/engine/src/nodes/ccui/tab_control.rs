//! `ccui.TabControl`: a row of headers along one side, each of which brings up its own panel.

use super::class::inherits;
use super::{Button, CheckBox, Finger, Widget, WidgetClass};
use crate::{Engine, EngineError, Links, NodeId, Operation, Point, Size};

/// The z orders of a panel, of a header, and of the selected header.
const PANEL_Z: i32 = -3;
const HEADER_Z: i32 = -2;
const SELECTED_Z: i32 = -1;

/// The side along which the headers stand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dock {
    Top,
    Left,
    Bottom,
    Right,
}

/// A check box with a title, which a click can only select.
#[derive(Clone, Default)]
pub struct TabHeader {
    check_box: CheckBox,
}

impl WidgetClass for TabHeader {
    inherits!(check_box);

    fn links(&self, _: &mut Links) {}

    fn init(&self, engine: &mut Engine, id: NodeId) -> Result<(), EngineError> {
        if let Some(node) = engine.get_mut(id) {
            node.anchor = Point::new(0.5, 0.0);
        }
        self.check_box.init(engine, id)
    }

    fn resized(&self, engine: &mut Engine, id: NodeId) -> Option<()> {
        Button::center_title(engine, id)
    }

    fn respond(&self, engine: &mut Engine, id: NodeId, finger: Finger) -> Option<Operation> {
        if finger.clicks && !self.check_box.selected {
            CheckBox::set_selected(engine, id, true);
            TabControl::select(engine, engine.parent(id)?, Some(Self::index(engine, id)?));
        }
        None
    }
}

impl TabHeader {
    /// Which tab of its control a header belongs to.
    pub fn index(engine: &Engine, id: NodeId) -> Option<usize> {
        let tabs = &TabControl::of(engine, engine.parent(id)?)?.tabs;
        engine.charge(tabs.len());
        tabs.iter().position(|&[header, _]| header == id)
    }
}

/// Change its settings through [`TabControl::change`].
#[derive(Clone)]
pub struct TabControl {
    pub header_size: Size,
    pub dock: Dock,
    /// How much larger the selected header is.
    pub zoom: f32,
    /// Whether each header has `header_size`, rather than that of its picture.
    pub sizes_headers: bool,
    /// Each header and its panel. They are protected children.
    tabs: Vec<[NodeId; 2]>,
    /// The selected header.
    selected: Option<NodeId>,
}

impl Default for TabControl {
    fn default() -> Self {
        Self {
            header_size: Size::new(50.0, 20.0),
            dock: Dock::Top,
            zoom: 0.1,
            sizes_headers: true,
            tabs: Vec::new(),
            selected: None,
        }
    }
}

impl WidgetClass for TabControl {
    fn links(&self, links: &mut Links) {
        links.bytes += self.tabs.len() * Links::ITEM_BYTES;
    }

    fn init(&self, engine: &mut Engine, id: NodeId) -> Result<(), EngineError> {
        Widget::set_size(engine, id, Size::new(200.0, 200.0));
        Ok(())
    }

    fn natural_size(&self, _: &Engine, _: &Widget) -> Option<Size> {
        None
    }

    fn resized(&self, engine: &mut Engine, id: NodeId) -> Option<()> {
        let (size, header) = (engine.get(id)?.size.to_point(), self.header_size.to_point());
        let (below, beside) = (size.with_y(size.y - header.y), size.with_x(size.x - header.x));
        // The headers' anchor, where the first one's goes, and the panels' corner and size.
        let (anchor, first, corner, room) = match self.dock {
            Dock::Top => ([0.5, 0.0], [header.x / 2.0, below.y], Point::ZERO, below),
            Dock::Bottom => ([0.5, 1.0], [header.x / 2.0, header.y], header * Point::Y, below),
            Dock::Left => {
                ([1.0, 0.5], [header.x, size.y - header.y / 2.0], header * Point::X, beside)
            }
            Dock::Right => ([0.0, 0.5], [beside.x, size.y - header.y / 2.0], Point::ZERO, beside),
        };
        let step = header * if anchor[0] == 0.5 { Point::X } else { Point::NEG_Y };
        engine.charge(self.tabs.len());
        for (index, &[header, panel]) in self.tabs.iter().enumerate() {
            let node = engine.get_mut(header)?;
            (node.anchor, node.position) =
                (anchor.into(), Point::from(first) + step * index as f32);
            engine.place(panel, corner);
            // The control's own arranging goes on to the panel.
            engine.state_mut::<Widget>(panel)?.given_size = room.into();
        }
        Some(())
    }

    fn forget_child(&self, engine: &mut Engine, id: NodeId, child: NodeId) -> Option<()> {
        Self::change(engine, id, |control| {
            control.tabs.retain(|tab| !tab.contains(&child));
            control.selected.take_if(|header| control.tabs.iter().all(|tab| tab[0] != *header));
        })
    }
}

impl TabControl {
    pub fn tabs(&self) -> &[[NodeId; 2]] {
        &self.tabs
    }

    pub fn selected(&self) -> Option<usize> {
        self.tabs.iter().position(|&[header, _]| Some(header) == self.selected)
    }

    /// Changes a control, and brings its headers and panels up to date.
    pub fn change(engine: &mut Engine, id: NodeId, change: impl FnOnce(&mut Self)) -> Option<()> {
        let control = Self::of_mut(engine, id)?;
        change(control);
        let control = control.clone();
        control.resized(engine, id);
        for &[header, panel] in &control.tabs {
            let is_selected = control.selected == Some(header);
            Widget::change(engine, header, |widget| {
                widget.prefers_natural_size = !control.sizes_headers;
                widget.given_size = control.header_size;
            });
            Widget::arrange(engine, panel);
            CheckBox::set_selected(engine, header, is_selected);
            engine.set_z(header, if is_selected { SELECTED_Z } else { HEADER_Z });
            let zoom = if is_selected { control.zoom } else { 0.0 };
            engine.get_mut(header)?.scale = Point::ONE + zoom;
            engine.get_mut(panel)?.visible = is_selected;
        }
        Some(())
    }

    /// The first tab is selected. An index past the end adds nothing.
    pub fn insert(
        engine: &mut Engine,
        id: NodeId,
        index: usize,
        [header, panel]: [NodeId; 2],
    ) -> Result<Operation, EngineError> {
        if Self::of(engine, id).is_none_or(|control| index > control.tabs.len()) {
            return Ok(Operation::done());
        }
        let entering = Widget::add_protected(engine, id, panel, PANEL_Z)?;
        let entering = entering.and(Widget::add_protected(engine, id, header, HEADER_Z)?);
        Self::change(engine, id, |control| {
            control.tabs.insert(index, [header, panel]);
            control.selected =
                if control.tabs.len() == 1 { Some(header) } else { control.selected };
        });
        Ok(entering)
    }

    pub fn select(engine: &mut Engine, id: NodeId, index: Option<usize>) -> Option<()> {
        Self::change(engine, id, |control| {
            control.selected = index.and_then(|index| control.tabs.get(index)).map(|tab| tab[0]);
        })
    }
}
