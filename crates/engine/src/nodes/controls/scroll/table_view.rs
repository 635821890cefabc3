//! `cc.TableView`: a scroll view that holds only the cells in sight, and reuses those that leave.
//!
//! The table knows nothing of its rows. It asks a script how many there are, how large each is,
//! and for the cell that shows one. So nearly every function here is a chain of questions, each
//! step of which finds the last reply in [`Engine::answer`].

use std::collections::{BTreeSet, VecDeque};
use std::rc::Rc;

use super::{ScrollDirection, ScrollView};
use crate::systems::events::TouchId;
use crate::{
    Answer, Arg, Engine, EngineError, Handler, Job, Links, NodeClass, NodeId, Operation, Point,
    Rect, Size, TouchPhase,
};

/// The most rows that one table can have.
pub const MAX_TABLE_ROWS: usize = 1_000_000;

/// The index of a cell that shows no row.
pub const NO_ROW: i32 = -1;

/// `cc.TableViewCell`.
#[derive(Clone)]
pub struct TableCell {
    pub row: i32,
}

impl NodeClass for TableCell {
    fn links(&self, _: &mut Links) {}

    fn is_container(&self) -> bool {
        true
    }
}

/// What a script can be told or asked, numbered as `registerScriptHandler` numbers it.
#[derive(Clone, Copy)]
enum Topic {
    Scrolled = 0,
    Touched = 2,
    Highlighted,
    Unhighlighted,
    WillRecycle,
    SizeOfRow,
    CellOfRow,
    RowCount,
}

/// What a [`ScrollView`] has besides, when it is a table.
#[derive(Clone, Default)]
pub struct TableView {
    pub handlers: [Option<Handler>; 9],
    /// Whether `setDelegate` has been called, without which the script is asked but never told.
    pub has_delegate: bool,
    fills_top_down: bool,
    /// As the script last gave it.
    count: usize,
    /// Where each row starts along the table, and where the last one ends.
    edges: Rc<Vec<f32>>,
    /// The cells in the container. Both lists retain their cells.
    shown: Vec<NodeId>,
    spare: VecDeque<NodeId>,
    /// The rows that have been given cells. As in the original, inserting a row does not shift it.
    filled: BTreeSet<i32>,
    pressed: Option<NodeId>,
    /// The direction for which the table was last scrolled to its start.
    rewound_for: Option<ScrollDirection>,
}

impl TableView {
    pub(super) fn links(&self, links: &mut Links) {
        links.stored(self.handlers.into_iter().flatten());
        links.retained(self.shown.iter().chain(&self.spare).copied());
        links.bytes += size_of_val(&self.edges[..]) + self.filled.len() * Links::ITEM_BYTES;
    }

    pub fn create(
        engine: &mut Engine,
        size: Size,
        container: Option<NodeId>,
    ) -> Result<NodeId, EngineError> {
        let id = ScrollView::create_as(engine, "cc.TableView", size, container)?;
        if let Some(view) = engine.state_mut::<ScrollView>(id) {
            (view.direction, view.table) = (ScrollDirection::Vertical, Some(Box::default()));
        }
        Ok(id)
    }

    pub fn of(engine: &mut Engine, id: NodeId) -> Option<&mut Self> {
        engine.state_mut::<ScrollView>(id)?.table.as_deref_mut()
    }

    pub fn fills_top_down(&self) -> bool {
        self.fills_top_down
    }

    pub fn set_fill_order(engine: &mut Engine, id: NodeId, top_down: bool) -> Option<Operation> {
        let table = Self::of(engine, id)?;
        let has_changed = std::mem::replace(&mut table.fills_top_down, top_down) != top_down;
        (has_changed && !table.shown.is_empty()).then(|| Self::reload(id))
    }

    /// Recycles every cell, measures the rows again, and goes back to the start.
    pub fn reload(id: NodeId) -> Operation {
        let clear = Operation::attempt(id, |engine, id| {
            let table = Self::of(engine, id)?;
            table.rewound_for = None;
            table.filled.clear();
            let cells = table.shown.iter().map(|&cell| (id, cell)).collect();
            Some(Operation::each(cells, |_, (id, cell)| recycle(id, cell)))
        });
        clear.and(measure_rows(id)).and(fit_container(id)).and(Self::refill(id))
    }

    /// Fits the container to the rows as they were last measured.
    pub fn fit(id: NodeId) -> Operation {
        count_rows(id).and(fit_container(id))
    }

    /// The cell that shows a row, if the row is in sight.
    pub fn cell_at(engine: &Engine, id: NodeId, row: i32) -> Option<NodeId> {
        let table = engine.state::<ScrollView>(id)?.table.as_ref()?;
        let mut cells = table.shown.iter().copied().inspect(|_| engine.charge(1));
        table.filled.contains(&row).then(|| cells.find(|&cell| row_of(engine, cell) == row))?
    }

    /// Hands over the cell that has been spare for longest.
    pub fn dequeue(engine: &mut Engine, id: NodeId) -> Option<NodeId> {
        let cell = Self::of(engine, id)?.spare.pop_front()?;
        engine.autorelease(cell);
        Some(cell)
    }

    /// Asks for a row's cell anew.
    pub fn update_row(id: NodeId, row: i32) -> Operation {
        count_rows(id).and(Operation::attempt((id, row), |engine, (id, row)| {
            Self::of(engine, id)?.has_row(row).then_some(())?;
            let old = Self::cell_at(engine, id, row).map(|cell| recycle(id, cell));
            Some(old.unwrap_or_default().and(fetch_cell(id, row)))
        }))
    }

    /// Makes room for a row that the script has added to its data.
    pub fn insert_row(id: NodeId, row: i32) -> Operation {
        count_rows(id).and(Operation::attempt((id, row), |engine, (id, row)| {
            Self::of(engine, id)?.has_row(row).then_some(())?;
            let later = cells_from(engine, id, row).into_iter();
            let moves = later.map(|cell| (id, cell, row_of(engine, cell).saturating_add(1)));
            let shift = Operation::each(moves.collect(), place_cell);
            Some(shift.and(fetch_cell(id, row)).and(measure_rows(id)).and(fit_container(id)))
        }))
    }

    /// Takes out a row that is in sight. As in the original, the next cell stays where it is.
    pub fn remove_row(id: NodeId, row: i32) -> Operation {
        count_rows(id).and(Operation::attempt((id, row), |engine, (id, row)| {
            Self::of(engine, id)?.has_row(row).then_some(())?;
            let cells = cells_from(engine, id, row);
            let later = cells.iter().skip(2).rev();
            let moves = later.map(|&cell| (id, cell, row_of(engine, cell).saturating_sub(1)));
            let shift = Operation::each(moves.collect(), place_cell);
            Some(recycle(id, *cells.first()?).and(measure_rows(id)).and(shift))
        }))
    }

    /// Recycles the cells that have left the view, and fetches those that have come into it.
    pub fn refill(id: NodeId) -> Operation {
        count_rows(id).and(Operation::attempt(id, |engine, id| {
            (Self::of(engine, id)?.count > 0).then_some(())?;
            let (told, cells) = (tell(id, Topic::Scrolled, None), exchange_cells(id));
            let tells_first = engine.quirks.table_reports_scrolling_first;
            Some(if tells_first { told.and(cells) } else { cells.and(told) })
        }))
    }

    /// Follows a finger as a scroll view does, and tells of the cell under it.
    pub(super) fn touch(
        engine: &mut Engine,
        id: NodeId,
        phase: TouchPhase,
        touch: TouchId,
    ) -> Option<Operation> {
        let at = engine.get(touch)?.location;
        let scrolled = ScrollView::follow_finger(engine, id, phase, touch);
        let view = engine.state::<ScrollView>(id)?;
        let (container, is_alone) = (view.container, view.is_dragging());
        if phase == TouchPhase::Move && !view.is_touch_moved() {
            return scrolled;
        }
        if phase == TouchPhase::Down && is_alone {
            scrolled.as_ref()?;
            let row = row_at(engine, id, engine.to_node_space(container, at));
            let cell = row.and_then(|row| Self::cell_at(engine, id, row));
            Self::of(engine, id)?.pressed = cell;
            return Some(cell.map_or_else(Operation::done, |_| tell(id, Topic::Highlighted, cell)));
        }
        let Some(cell) = Self::of(engine, id)?.pressed.take() else {
            return scrolled;
        };
        let released = tell(id, Topic::Unhighlighted, Some(cell));
        if phase != TouchPhase::Up {
            return Some(scrolled.unwrap_or_default().and(released));
        }
        // The original moves the box's corner into the world, and leaves its size as it is.
        let Rect { origin, size } = engine.get(id).filter(|node| node.visible)?.bounding_box();
        let window = Rect { origin: engine.to_world_space(engine.parent(id)?, origin), size };
        window.contains(at).then(|| released.and(tell(id, Topic::Touched, Some(cell))))
    }

    fn has_row(&self, row: i32) -> bool {
        usize::try_from(row).is_ok_and(|row| row < self.count)
    }
}

/// Calls a handler with the table. With none registered, the answer is empty.
fn ask(engine: &mut Engine, id: NodeId, topic: Topic, about: Option<Arg>) -> Operation {
    engine.answer = Answer::default();
    let handler = TableView::of(engine, id).and_then(|table| table.handlers[topic as usize]);
    let args = Vec::from_iter([id.into()].into_iter().chain(about));
    handler.map(|handler| Operation::call(handler, args)).unwrap_or_default()
}

fn tell(id: NodeId, topic: Topic, cell: Option<NodeId>) -> Operation {
    Operation::attempt((id, topic, cell), |engine, (id, topic, cell)| {
        let has_delegate = TableView::of(engine, id)?.has_delegate;
        has_delegate.then(|| ask(engine, id, topic, cell.map(Arg::from)))
    })
}

fn count_rows(id: NodeId) -> Operation {
    let asked = Operation::attempt(id, |engine, id| Some(ask(engine, id, Topic::RowCount, None)));
    asked.and(Operation::attempt(id, |engine, id| {
        let count = engine.answer.numbers[0] as usize;
        if count > MAX_TABLE_ROWS {
            engine.warn_once(format!("a table view shows only its first {MAX_TABLE_ROWS} rows"));
        }
        TableView::of(engine, id)?.count = count.min(MAX_TABLE_ROWS);
        None
    }))
}

/// The width and height that the script has just given for a row.
fn answered_size(engine: &Engine) -> Point {
    let [first, second] = engine.answer.numbers.map(|number| number as f32);
    if engine.quirks.table_row_size_is_height_first {
        Point::new(second, first)
    } else {
        Point::new(first, second)
    }
}

/// The direction in which the rows follow one another, if they fill from the bottom.
fn axis(view: &ScrollView) -> Point {
    if view.direction == ScrollDirection::Horizontal { Point::X } else { Point::Y }
}

/// Asks for the size of every row in turn.
#[derive(Clone)]
struct Measuring {
    id: NodeId,
    count: usize,
    edges: Vec<f32>,
}

impl Job for Measuring {
    fn next(&mut self, engine: &mut Engine, _: bool) -> Option<Operation> {
        let length = answered_size(engine).dot(axis(engine.state::<ScrollView>(self.id)?));
        self.edges.push(self.edges.last().map_or(0.0, |start| start + length));
        let row = self.edges.len() - 1;
        if row < self.count {
            return Some(ask(engine, self.id, Topic::SizeOfRow, Some((row as i32).into())));
        }
        TableView::of(engine, self.id)?.edges = Rc::new(std::mem::take(&mut self.edges));
        None
    }

    fn links(&self, links: &mut Links) {
        links.bytes += self.count * size_of::<f32>();
    }
}

fn measure_rows(id: NodeId) -> Operation {
    count_rows(id).and(Operation::attempt(id, |engine, id| {
        let count = TableView::of(engine, id)?.count;
        Some(Operation::job(Measuring { id, count, edges: Vec::new() }))
    }))
}

/// Makes the container as long as the rows, and scrolls to the start if that is due.
fn fit_container(id: NodeId) -> Operation {
    Operation::attempt(id, |engine, id| {
        let window = engine.get(id)?.size.to_point();
        let view = engine.state_mut::<ScrollView>(id)?;
        let (axis, direction, table) = (axis(view), view.direction, view.table.as_mut()?);
        let length = table.edges.last().copied().filter(|_| table.count > 0);
        let size = length.map_or(Point::ZERO, |length| window * (1.0 - axis) + axis * length);
        let is_rewound = table.rewound_for.replace(direction) == Some(direction);
        ScrollView::container_mut(engine, id)?.size = size.into();
        ScrollView::update_insets(engine, id);
        let top = if axis == Point::Y { ScrollView::offset_range(engine, id)?[0].y } else { 0.0 };
        if is_rewound { None } else { ScrollView::set_offset(engine, id, Point::new(0.0, top)) }
    })
}

/// The row at a point of the container. Before the first row that is the first, but past the last
/// there is none.
fn row_at(engine: &Engine, id: NodeId, mut point: Point) -> Option<i32> {
    let view = engine.state::<ScrollView>(id)?;
    let table = view.table.as_ref()?;
    if table.fills_top_down {
        point.y = engine.get(view.container)?.size.height - point.y;
    }
    // A point on an edge is in both rows, and the original's bisection decides which is found.
    let along = point.dot(axis(view));
    let (mut low, mut high) = (0, table.count.min(table.edges.len().saturating_sub(1)));
    while low < high {
        let row = low + (high - 1 - low) / 2;
        if along < table.edges[row] {
            high = row;
        } else if along <= table.edges[row + 1] {
            return Some(row as i32);
        } else {
            low = row + 1;
        }
    }
    (low == 0).then_some(0)
}

/// The first and last rows that the view reaches.
fn rows_in_sight(engine: &Engine, id: NodeId) -> Option<[i32; 2]> {
    let view = engine.state::<ScrollView>(id)?;
    let (table, container) = (view.table.as_ref()?, engine.get(view.container)?);
    let mut near = -container.position;
    let mut far = near + engine.get(id)?.size.to_point() / container.scale;
    if table.fills_top_down {
        std::mem::swap(&mut near.y, &mut far.y);
    }
    Some([near, far].map(|corner| row_at(engine, id, corner).unwrap_or(table.count as i32 - 1)))
}

fn exchange_cells(id: NodeId) -> Operation {
    Operation::attempt(id, |engine, id| {
        let [first, last] = rows_in_sight(engine, id)?;
        let mut cells = std::mem::take(&mut TableView::of(engine, id)?.shown);
        engine.charge(cells.len() + last.abs_diff(first) as usize);
        cells.sort_by_key(|&cell| row_of(engine, cell));
        let count = TableView::of(engine, id)?.count as i32;
        let before = cells.iter().take_while(|&&cell| row_of(engine, cell) < first);
        let is_after = |cell: &&NodeId| (last + 1..count).contains(&row_of(engine, **cell));
        let leaving = before.chain(cells.iter().rev().take_while(is_after));
        let leaving = leaving.map(|&cell| (id, cell)).collect();
        TableView::of(engine, id)?.shown = cells;
        let rows = (first..=last).map(|row| (id, row)).collect();
        let arrivals = Operation::each(rows, |engine, (id, row)| {
            let is_due = TableView::of(engine, id).is_some_and(|it| !it.filled.contains(&row));
            if is_due { TableView::update_row(id, row) } else { Operation::done() }
        });
        Some(Operation::each(leaving, |_, (id, cell)| recycle(id, cell)).and(arrivals))
    })
}

fn row_of(engine: &Engine, cell: NodeId) -> i32 {
    engine.state::<TableCell>(cell).map_or(NO_ROW, |cell| cell.row)
}

/// The cell of a row and those listed after it, or none if the row is out of sight.
fn cells_from(engine: &mut Engine, id: NodeId, row: i32) -> Vec<NodeId> {
    let first = TableView::cell_at(engine, id, row);
    let shown = TableView::of(engine, id).map(|table| table.shown.clone()).unwrap_or_default();
    shown.into_iter().skip_while(|&cell| Some(cell) != first).collect()
}

/// Takes a cell out of the container, and keeps it for another row.
fn recycle(id: NodeId, cell: NodeId) -> Operation {
    let told = tell(id, Topic::WillRecycle, Some(cell));
    told.and(Operation::attempt((id, cell), |engine, (id, cell)| {
        let row = row_of(engine, cell);
        let table = TableView::of(engine, id)?;
        let place = table.shown.iter().position(|&shown| shown == cell)?;
        table.shown.remove(place);
        table.spare.push_back(cell);
        table.filled.remove(&row);
        let moved = table.shown.len();
        engine.charge(moved / 8);
        engine.state_mut::<TableCell>(cell)?.row = NO_ROW;
        let is_inside = engine.parent(cell) == Some(engine.state::<ScrollView>(id)?.container);
        let cleans_up = engine.quirks.table_cleans_up_spare_cells;
        is_inside.then(|| engine.remove_from_parent(cell, cleans_up))
    }))
}

/// Asks for a row's cell, and puts it in the container.
fn fetch_cell(id: NodeId, row: i32) -> Operation {
    let asked = Operation::attempt((id, row), |engine, (id, row)| {
        Some(ask(engine, id, Topic::CellOfRow, Some(row.into())))
    });
    asked.and(Operation::attempt((id, row), |engine, (id, row)| {
        let cell = engine.answer.object.map(|object| object.cast());
        let Some(cell) = cell.filter(|&cell| engine.state::<TableCell>(cell).is_some()) else {
            engine.warn_once("a table view's handler for a cell returned no TableViewCell".into());
            return None;
        };
        Some(place_cell(engine, (id, cell, row)).and(Operation::attempt((id, cell), show_cell)))
    }))
}

/// Gives a cell a row, and that row's position.
fn place_cell(engine: &mut Engine, (id, cell, row): (NodeId, NodeId, i32)) -> Operation {
    let asked = ask(engine, id, Topic::SizeOfRow, Some(row.into()));
    asked.and(Operation::attempt((id, cell, row), |engine, (id, cell, row)| {
        let view = engine.state::<ScrollView>(id)?;
        let table = view.table.as_ref()?;
        let start = table.edges.get(row as usize).or(table.edges.last()).copied().unwrap_or(0.0);
        let mut position = axis(view) * start;
        if table.fills_top_down {
            let height = engine.get(view.container)?.size.height;
            position.y = height - position.y - answered_size(engine).y;
        }
        let node = engine.get_mut(cell)?;
        (node.anchor, node.position) = (Point::ZERO, position);
        node.state_mut::<TableCell>()?.row = row;
        None
    }))
}

fn show_cell(engine: &mut Engine, (id, cell): (NodeId, NodeId)) -> Option<Operation> {
    let (row, z) = (row_of(engine, cell), engine.get(cell)?.z());
    let container = engine.state::<ScrollView>(id)?.container;
    let table = TableView::of(engine, id)?;
    table.shown.push(cell);
    table.filled.insert(row);
    engine.retain(cell);
    if engine.parent(cell) == Some(container) {
        return None;
    }
    let added = engine.add_child(container, cell, z);
    added.map_err(|error| engine.warn_once(format!("a table view cannot add a cell: {error}"))).ok()
}
