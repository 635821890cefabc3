//! `cc.Menu` and its items.

use engine::Engine;
use engine::assets::SpriteFrameId;
use engine::nodes::controls::{Axis, Face, ImageState, Menu, MenuFont, MenuItem};
use engine::nodes::label::{Label, TextStyle};
use engine::nodes::sprite::Sprite;
use lua::Text;

use crate::api::tree::remove;
use crate::api::visual::fonts::CellImage;
use crate::prelude::*;

pub const CLASSES: &[Class] =
    &[MENU, MENU_3, MENU_STOCK, ITEM, LABEL, FONT, ATLAS_FONT, SPRITE, IMAGE, TOGGLE, TOGGLE_STOCK];

const PADDING: f32 = 5.0;

const MENU: Class = class! { "cc.Menu": "cc.Layer", |cx, this: Node| {
    static create | createWithItem(items: Rest<OrNil<NodeId>>) =>
        Menu::create(cx.engine(), &present(items))?;
    static createWithArray(items: Vec<NodeId>) => Menu::create(cx.engine(), &items)?;
    fn setEnabled(on: bool) => menu(cx, this)?.enabled = on;
    fn isEnabled() => menu(cx, this)?.enabled;

    fn alignItemsVertically() => Menu::align(cx.engine(), this, Axis::TopToBottom, PADDING);
    fn alignItemsVerticallyWithPadding(padding: f32) =>
        Menu::align(cx.engine(), this, Axis::TopToBottom, padding);
    fn alignItemsHorizontally() => Menu::align(cx.engine(), this, Axis::LeftToRight, PADDING);
    fn alignItemsHorizontallyWithPadding(padding: f32) =>
        Menu::align(cx.engine(), this, Axis::LeftToRight, padding);
    fn alignItemsInColumns(counts: Rest<Option<u32>>) =>
        Menu::align_in_columns(cx.engine(), this, &Vec::from_iter(counts.0.into_iter().flatten()))?;
    fn alignItemsInRows(counts: Rest<Option<u32>>) =>
        Menu::align_in_rows(cx.engine(), this, &Vec::from_iter(counts.0.into_iter().flatten()))?;
}};

const MENU_3: Class = class! { "cc.Menu" in [Quick3, Cocos3], |cx, this: Node| {
    override removeChild(child: OrNil<NodeId>, cleanup: Option<bool>) => {
        let is_item = child.0.is_some_and(|child| item(cx, child).is_ok());
        EngineError::assert(is_item, "Menu only supports MenuItem objects as children")?;
        remove(cx, this, child.0, cleanup)
    };
}};

const MENU_STOCK: Class = class! { "cc.Menu" in [Cocos3], |cx, this: Node| {
    fn initWithArray(items: Vec<NodeId>) => After(add_items(cx.engine(), this, &items)?, true);
}};

const ITEM: Class = class! { "cc.MenuItem": "cc.Node", |cx, this: Node| {
    static create() => MenuItem::create(cx.engine(), "cc.MenuItem", Face::Blank)?;
    fn registerScriptTapHandler(handler: Handler) => item(cx, this)?.handler = Some(handler);
    fn unregisterScriptTapHandler() => item(cx, this)?.handler = None;
    fn setEnabled(on: bool) => MenuItem::set_enabled(cx.engine(), this, on);
    fn isEnabled() => item(cx, this)?.is_enabled();
    fn selected() => MenuItem::set_selected(cx.engine(), this, true);
    fn unselected() => MenuItem::set_selected(cx.engine(), this, false);
    fn isSelected() => item(cx, this)?.is_selected();
    fn activate() => MenuItem::activate(cx.engine(), this);
    fn rect() => {
        let node = cx.get(this)?;
        Rect { origin: node.position - node.anchor_in_points(), size: node.size }
    };
}};

const LABEL: Class = class! { "cc.MenuItemLabel": "cc.MenuItem", |cx, this: Node| {
    static create(label: NodeId) => label_item(cx, label)?;
    fn setLabel(label: NodeId) => MenuItem::set_label(cx.engine(), this, label)?;
    fn getLabel() => label(cx, this)?;
    fn setString(text: Text) => restyle(cx, this, |style| style.text = text)?;
    fn getString() => style(cx, this)?.text.clone();
    fn setDisabledColor(color: Color) => *disabled_color(cx, this)? = color;
    fn getDisabledColor() => Rgb(*disabled_color(cx, this)?);
}};

const FONT: Class = class! { "cc.MenuItemFont": "cc.MenuItemLabel", |cx, this: Node| {
    static create(text: Text) => font_item(cx, text)?;
    static setFontName(name: String) => cx.engine().menu_font.name = name;
    static getFontName | fontName() => cx.engine().menu_font.name.clone();
    static setFontSize(size: i32) => cx.engine().menu_font.size = size;
    static getFontSize | fontSize() => cx.engine().menu_font.size;
    fn setFontNameObj(name: String) => restyle(cx, this, |style| style.font_name = name.into())?;
    fn getFontNameObj | fontNameObj() => style(cx, this)?.font_name.to_string();
    fn setFontSizeObj(size: i32) => restyle(cx, this, |style| style.font_size = size as f32)?;
    fn getFontSizeObj | fontSizeObj() => style(cx, this)?.font_size;
}};

/// No script can make one in 3.x, whose `initWithString` wants a function of C++'s.
const ATLAS_FONT: Class = class! { "cc.MenuItemAtlasFont" in [Quick2], |cx, this: Node| {
    static create(text: Text, image: CellImage, width: u32, height: u32, first: u32) => {
        let font = image.cut(cx.engine(), width, height, first)?;
        text_item(cx, "cc.LabelAtlas", text, |style| font.apply(style))?
    };
}};

const SPRITE: Class = class! { "cc.MenuItemSprite": "cc.MenuItem", |cx, this: Node| {
    static create(normal: NodeId, selected: OrNil<NodeId>, disabled: Option<OrNil<NodeId>>) =>
        image_item(cx, [Some(normal), selected.0, disabled.and_then(|image| image.0)])?;
    fn setNormalImage(image: NodeId) =>
        MenuItem::set_image(cx.engine(), this, ImageState::Normal, Some(image))?;
    fn setSelectedImage(image: OrNil<NodeId>) =>
        MenuItem::set_image(cx.engine(), this, ImageState::Selected, image.0)?;
    fn setDisabledImage(image: OrNil<NodeId>) =>
        MenuItem::set_image(cx.engine(), this, ImageState::Disabled, image.0)?;
    fn getNormalImage() => image(cx, this, ImageState::Normal)?;
    fn getSelectedImage() => image(cx, this, ImageState::Selected)?;
    fn getDisabledImage() => image(cx, this, ImageState::Disabled)?;
}};

const IMAGE: Class = class! { "cc.MenuItemImage": "cc.MenuItemSprite", |cx, this: Node| {
    static create() => image_item(cx, [None; 3])?;
    static create(normal: String, selected: String, disabled: Option<String>) => {
        let disabled = disabled.unwrap_or_default();
        let images = [load(cx, &normal)?, load(cx, &selected)?, load(cx, &disabled)?];
        image_item(cx, images)?
    };
    fn setNormalSpriteFrame(frame: SpriteFrameId) =>
        set_frame(cx, this, ImageState::Normal, frame)?;
    fn setSelectedSpriteFrame(frame: SpriteFrameId) =>
        set_frame(cx, this, ImageState::Selected, frame)?;
    fn setDisabledSpriteFrame(frame: SpriteFrameId) =>
        set_frame(cx, this, ImageState::Disabled, frame)?;
}};

const TOGGLE: Class = class! { "cc.MenuItemToggle": "cc.MenuItem", |cx, this: Node| {
    static create(choices: Rest<OrNil<NodeId>>) => {
        let face = Face::Toggle { choices: present(choices), shown: None };
        let toggle = MenuItem::create(cx.engine(), "cc.MenuItemToggle", face)?;
        After(MenuItem::show_choice(cx.engine(), toggle, 0)?, toggle)
    };
    fn addSubItem(choice: NodeId) => MenuItem::add_choice(cx.engine(), this, choice);
    fn setSelectedIndex(index: u32) => MenuItem::show_choice(cx.engine(), this, index as usize)?;
    fn getSelectedIndex() => toggle(cx, this)?.1.unwrap_or(u32::MAX as usize);
    fn getSelectedItem | selectedItem() => item(cx, this)?.face.choice();
    fn setSubItems(choices: Vec<NodeId>) => MenuItem::set_choices(cx.engine(), this, choices);
    fn getSubItems() => toggle(cx, this)?.0.to_vec();
}};

const TOGGLE_STOCK: Class = class! { "cc.MenuItemToggle" in [Cocos3], |cx, this: Node| {
    fn initWithItem(choice: NodeId) => {
        MenuItem::add_choice(cx.engine(), this, choice);
        After(MenuItem::show_choice(cx.engine(), this, 0)?, true)
    };
}};

fn add_items(engine: &mut Engine, menu: NodeId, items: &[NodeId]) -> Result<Operation, Fault> {
    (0..).zip(items).try_fold(Operation::done(), |entering, (z, &item)| {
        Ok(entering.and(engine.add_child_through(menu, item, z)?))
    })
}

/// Lists of items often end in a nil, as they do in C++.
fn present(items: Rest<OrNil<NodeId>>) -> Vec<NodeId> {
    items.0.into_iter().filter_map(|item| item.0).collect()
}

fn menu<'a>(cx: &'a mut Cx, id: NodeId) -> Result<&'a mut Menu, Fault> {
    cx.state(id)
}

fn item<'a>(cx: &'a mut Cx, id: NodeId) -> Result<&'a mut MenuItem, Fault> {
    cx.state(id)
}

fn label_item(cx: &mut Cx, label: NodeId) -> Result<After<NodeId>, Fault> {
    let class = cx.class();
    let item = MenuItem::create(cx.engine(), class, Face::LABEL)?;
    Ok(After(MenuItem::set_label(cx.engine(), item, label)?, item))
}

fn font_item(cx: &mut Cx, text: Text) -> Result<After<NodeId>, Fault> {
    let MenuFont { name, size } = cx.engine().menu_font.clone();
    text_item(cx, "cc.Label", text, |it| (it.font_name, it.font_size) = (name.into(), size as f32))
}

fn text_item(
    cx: &mut Cx,
    label_class: &'static str,
    text: Text,
    set_font: impl FnOnce(&mut TextStyle),
) -> Result<After<NodeId>, Fault> {
    EngineError::assert(!text.is_empty(), "Value length must be greater than 0")?;
    let mut style = TextStyle { text, ..TextStyle::default() };
    set_font(&mut style);
    let label = Label::create(cx.engine(), label_class, style)?;
    label_item(cx, label)
}

fn label(cx: &mut Cx, id: NodeId) -> Result<NodeId, Fault> {
    match item(cx, id)?.face {
        Face::Label { label: Some(label), .. } => Ok(label),
        _ => Err(Fault::Mismatch),
    }
}

fn disabled_color<'a>(cx: &'a mut Cx, id: NodeId) -> Result<&'a mut Color, Fault> {
    match &mut item(cx, id)?.face {
        Face::Label { disabled_color, .. } => Ok(disabled_color),
        _ => Err(Fault::Mismatch),
    }
}

fn style<'a>(cx: &'a mut Cx, id: NodeId) -> Result<&'a TextStyle, Fault> {
    let label = label(cx, id)?;
    Ok(cx.get(label)?.state::<Label>().ok_or(Fault::Mismatch)?.style())
}

fn restyle(cx: &mut Cx, id: NodeId, change: impl FnOnce(&mut TextStyle)) -> Result<(), Fault> {
    let label = label(cx, id)?;
    Label::restyle(cx.engine(), label, change)?;
    MenuItem::fit(cx.engine(), id, label);
    Ok(())
}

fn image_item(cx: &mut Cx, images: [Option<NodeId>; 3]) -> Result<After<NodeId>, Fault> {
    let class = cx.class();
    let item = MenuItem::create(cx.engine(), class, Face::Images([None; 3]))?;
    let mut changes = Operation::done();
    for (state, image) in
        [ImageState::Normal, ImageState::Selected, ImageState::Disabled].into_iter().zip(images)
    {
        changes = changes.and(MenuItem::set_image(cx.engine(), item, state, image)?);
    }
    Ok(After(changes, item))
}

fn image(cx: &mut Cx, id: NodeId, state: ImageState) -> Result<Option<NodeId>, Fault> {
    match item(cx, id)?.face {
        Face::Images(images) => Ok(images[state as usize]),
        _ => Err(Fault::Mismatch),
    }
}

/// An empty name stands for no image.
fn load(cx: &mut Cx, file: &str) -> Result<Option<NodeId>, EngineError> {
    (!file.is_empty()).then(|| sprite_of_file(cx.engine(), file)).transpose()
}

pub(super) fn sprite_of_file(engine: &mut Engine, file: &str) -> Result<NodeId, EngineError> {
    let texture = engine.load_texture(file)?;
    Sprite::create(engine, engine.frame_of_texture(texture, None))
}

fn set_frame(
    cx: &mut Cx,
    id: NodeId,
    state: ImageState,
    frame: SpriteFrameId,
) -> Result<Operation, Fault> {
    let frame = *cx.get(frame)?;
    let sprite = Sprite::create(cx.engine(), frame)?;
    Ok(MenuItem::set_image(cx.engine(), id, state, Some(sprite))?)
}

fn toggle<'a>(cx: &'a mut Cx, id: NodeId) -> Result<(&'a [NodeId], Option<usize>), Fault> {
    match &item(cx, id)?.face {
        Face::Toggle { choices, shown } => Ok((choices, *shown)),
        _ => Err(Fault::Mismatch),
    }
}
