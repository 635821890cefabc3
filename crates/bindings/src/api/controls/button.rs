//! `cc.ControlButton`.

use engine::assets::SpriteFrameId;
use engine::nodes::controls::control::{Button, Control, Part, State};
use engine::nodes::label::{Label, LabelFont, TextStyle};
use engine::nodes::scale9_sprite::Scale9Sprite;
use lua::Text;

use super::control::{blank, class_of, control, part, set_part};
use crate::api::cocoa::BoxedText;
use crate::api::visual::fonts::FontChoice;
use crate::api::visual::values::Name;
use crate::prelude::*;

pub const CLASSES: &[Class] = &[BUTTON, BUTTON_3, INITIALIZERS];

const BUTTON: Class = class! { "cc.ControlButton", |cx, this: Node| {
    static create() =>
        create(cx, |cx, id| init_with_text(cx, id, Text::default(), "Helvetica", 12.0))?;
    static create(background: NodeId) =>
        create(cx, |cx, id| init_with_picture(cx, id, background))?;
    static create(label: NodeId, background: NodeId, fits: Option<bool>) =>
        create(cx, |cx, id| init(cx, id, label, background, fits != Some(false)))?;
    static create(title: Text, font: Name, size: f32) =>
        create(cx, |cx, id| init_with_text(cx, id, title, &font, size))?;

    fn isPushed() => button(cx, this)?.is_pushed;
    override setHighlighted(on: bool) => _ = Button::set_highlighted(cx.engine(), this, on);
    fn getZoomOnTouchDown() => button(cx, this)?.zooms;
    fn setZoomOnTouchDown(on: bool) => button(cx, this)?.zooms = on;

    fn getPreferredSize() => button(cx, this)?.preferred_size();
    fn setPreferredSize(size: Size) => _ = Button::set_preferred_size(cx.engine(), this, size);
    fn doesAdjustBackgroundImage() => button(cx, this)?.fits_title;
    fn setAdjustBackgroundImage(on: bool) => change(cx, this, |it| it.fits_title = on)?;
    fn getHorizontalOrigin() => button(cx, this)?.margins[0];
    fn getVerticalMargin() => button(cx, this)?.margins[1];
    fn setMargins(across: i32, up: i32) => change(cx, this, |it| it.margins = [across, up])?;
    fn getLabelAnchorPoint() => button(cx, this)?.title_anchor;
    fn setLabelAnchorPoint(anchor: Point) => {
        button(cx, this)?.title_anchor = anchor;
        let label = part(cx, this, Part::Title).ok_or(Fault::Null)?;
        cx.get(label)?.anchor = anchor
    };

    fn getCurrentTitle() => {
        let state = control(cx, this)?.state;
        title(cx, this, state)?
    };
    fn getTitleForState(state: State) => title(cx, this, state)?;
    fn setTitleForState(title: Title, state: State) =>
        change(cx, this, |it| _ = it.titles.insert(state, title.0))?;
    fn getCurrentTitleColor() => {
        let state = control(cx, this)?.state;
        Rgb(button(cx, this)?.title_color(state))
    };
    fn getTitleColorForState(state: State) => Rgb(button(cx, this)?.title_color(state));
    fn setTitleColorForState(color: Color, state: State) =>
        change(cx, this, |it| _ = it.title_colors.insert(state, color))?;

    fn getTitleLabel() => part(cx, this, Part::Title);
    fn getTitleLabelForState(state: State) => label(cx, this, state);
    fn setTitleLabelForState(label: NodeId, state: State) =>
        Button::set_face(cx.engine(), this, Part::TitleFor(state), label)?;
    fn getTitleTTFForState(state: State) => style(cx, this, state).font_name.to_string();
    fn setTitleTTFForState(name: Name, state: State) => {
        let font = FontChoice::system(cx.engine(), &name, 12.0);
        set_font(cx, this, state, Some(font))?
    };
    fn getTitleTTFSizeForState(state: State) => style(cx, this, state).font_size;
    fn setTitleTTFSizeForState(size: f32, state: State) => {
        let label = label(cx, this, state).ok_or(Fault::Null)?;
        Label::restyle(cx.engine(), label, |style| style.font_size = size)?
    };
    fn getTitleBMFontForState(state: State) => match style(cx, this, state) {
        TextStyle { font: LabelFont::Bitmap { .. }, font_name, .. } => font_name.to_string(),
        _ => String::new(),
    };
    fn setTitleBMFontForState(file: Name, state: State) => {
        let font = FontChoice::bitmap(cx.engine(), &file, None)?;
        set_font(cx, this, state, font)?
    };

    fn getBackgroundSprite() => part(cx, this, Part::Background);
    fn getBackgroundSpriteForState(state: State) =>
        Button::face(cx.engine(), this, Part::BackgroundFor, state);
    fn setBackgroundSpriteForState(sprite: NodeId, state: State) => {
        cx.state::<Scale9Sprite>(sprite)?;
        Button::set_face(cx.engine(), this, Part::BackgroundFor(state), sprite)?
    };
    fn setBackgroundSpriteFrameForState(frame: SpriteFrameId, state: State) => {
        let sprite = nine_slice(cx, Some(frame))?;
        Button::set_face(cx.engine(), this, Part::BackgroundFor(state), sprite)?
    };
}};

const BUTTON_3: Class = class! { "cc.ControlButton" in [Quick3, Cocos3], |cx, this: Node| {
    fn getScaleRatio() => button(cx, this)?.zoom;
    fn setScaleRatio(ratio: f32) => button(cx, this)?.zoom = ratio;
    fn setTitleLabel(label: NodeId) => set_part(cx, this, Part::Title, label);
    fn setBackgroundSprite(sprite: NodeId) => set_part(cx, this, Part::Background, sprite);
}};

const INITIALIZERS: Class = class! { "cc.ControlButton" in [Cocos3], |cx, this: Node| {
    static new() => blank::<Button>(cx)?;
    fn initWithBackgroundSprite(background: NodeId) =>
        After(init_with_picture(cx, this, background)?, true);
    fn initWithLabelAndBackgroundSprite(label: NodeId, background: NodeId, fits: bool) =>
        After(init(cx, this, label, background, fits)?, true);
    fn initWithTitleAndFontNameAndFontSize(title: Text, font: Name, size: f32) =>
        After(init_with_text(cx, this, title, &font, size)?, true);
}};

/// A string, or in 2.x a `CCString`.
struct Title(Text);

impl FromLua for Title {
    fn from_lua(cx: &mut Cx, value: Value) -> Result<Self, Fault> {
        if value.as_userdata().is_none() {
            return cx.convert(value).map(Self);
        }
        let boxed: Id<BoxedText> = cx.convert(value)?;
        Ok(Self(cx.get(boxed)?.0.clone()))
    }
}

fn button<'a>(cx: &'a mut Cx, id: NodeId) -> Result<&'a mut Button, Fault> {
    class_of(cx, id)
}

fn change(cx: &mut Cx, id: NodeId, change: impl FnOnce(&mut Button)) -> Result<(), Fault> {
    change(button(cx, id)?);
    Control::lay_out(cx.engine(), id);
    Ok(())
}

fn create(
    cx: &mut Cx,
    init: impl FnOnce(&mut Cx, NodeId) -> Result<Operation, Fault>,
) -> Result<After<NodeId>, Fault> {
    let id = blank::<Button>(cx)?;
    Ok(After(init(cx, id)?, id))
}

fn init(
    cx: &mut Cx,
    id: NodeId,
    label: NodeId,
    background: NodeId,
    fits_title: bool,
) -> Result<Operation, Fault> {
    cx.state::<Scale9Sprite>(background)?;
    Ok(Button::init(cx.engine(), id, label, background, fits_title)?)
}

fn init_with_picture(cx: &mut Cx, id: NodeId, background: NodeId) -> Result<Operation, Fault> {
    let font = FontChoice::system(cx.engine(), "Arial", 30.0);
    let label = new_label(cx, Text::default(), font)?;
    let fits_title = cx.engine().quirks.control_button_always_fits_title;
    init(cx, id, label, background, fits_title)
}

fn init_with_text(
    cx: &mut Cx,
    id: NodeId,
    title: Text,
    font: &str,
    size: f32,
) -> Result<Operation, Fault> {
    let font = FontChoice::system(cx.engine(), font, size);
    let (label, background) = (new_label(cx, title, font)?, nine_slice(cx, None)?);
    init(cx, id, label, background, true)
}

fn new_label(cx: &mut Cx, text: Text, font: FontChoice) -> Result<NodeId, EngineError> {
    let mut style = TextStyle { text, ..TextStyle::default() };
    font.apply(&mut style);
    let class = match style.font {
        _ if !cx.engine().quirks.has_old_classes => "cc.Label",
        LabelFont::Bitmap { .. } => "cc.LabelBMFont",
        _ => "cc.LabelTTF",
    };
    Label::create(cx.engine(), class, style)
}

fn nine_slice(cx: &mut Cx, frame: Option<SpriteFrameId>) -> Result<NodeId, Fault> {
    let frame = match frame {
        Some(frame) => *cx.get(frame)?,
        None => cx.engine().empty_frame()?,
    };
    let is_old = cx.engine().quirks.has_old_classes;
    let class = if is_old { "cc.Scale9Sprite" } else { "ccui.Scale9Sprite" };
    Ok(cx.engine().create(class, Scale9Sprite::node(frame, Rect::ZERO))?)
}

fn title(cx: &mut Cx, id: NodeId, state: State) -> Result<Value, Fault> {
    let text = button(cx, id)?.title(state);
    if cx.engine().quirks.values_are_userdata {
        return Ok(cx.engine().create("cc.String", BoxedText(text))?.into_lua(cx));
    }
    Ok(text.into_lua(cx))
}

fn label(cx: &mut Cx, id: NodeId, state: State) -> Option<NodeId> {
    Button::face(cx.engine(), id, Part::TitleFor, state)
}

/// The style of a state's label. A node that is no label has no font and no size.
fn style(cx: &mut Cx, id: NodeId, state: State) -> TextStyle {
    let label = label(cx, id, state).and_then(|label| cx.engine().state::<Label>(label));
    let none = || TextStyle { font_name: "".into(), font_size: 0.0, ..TextStyle::default() };
    label.map_or_else(none, |label| label.style().clone())
}

/// Gives a state a new label, in a font that may have failed to load.
fn set_font(
    cx: &mut Cx,
    id: NodeId,
    state: State,
    font: Option<FontChoice>,
) -> Result<Operation, Fault> {
    let text = button(cx, id)?.title(state);
    let label = new_label(cx, text, font.ok_or(Fault::Null)?)?;
    Ok(Button::set_face(cx.engine(), id, Part::TitleFor(state), label)?)
}
