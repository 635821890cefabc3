//! `ccui.CheckBox`, `ccui.RadioButton` and its group.

use engine::nodes::ccui::Slot::{Disabled, Mark, MarkDisabled, Normal, Pressed};
use engine::nodes::ccui::{CheckBox, RadioButton, RadioGroup, Widget};

use super::parts::{create, load, load_all, or_minus_one, picture, state, widget};
use crate::api::visual::values::Name;
use crate::prelude::*;

pub const CLASSES: &[Class] = &[
    CHECK_BUTTON,
    CHECK_BUTTON.also_for(&["ccui.CheckBox"], &[Generation::Quick3]),
    RENDERERS,
    INIT,
    KINDS,
    Class { base: None, ..KINDS.also_for(&["ccui.CheckBox"], &[Generation::Quick3]) },
    GROUP,
];

const CHECK_BUTTON: Class = class! {
    "ccui.AbstractCheckButton": "ccui.Widget" in [Cocos3], |cx, this: Node| {
        fn loadTextures(
            back: Name, pressed: Name, tick: Name, disabled: Name, disabled_tick: Name,
            source: Option<i32>,
        ) => load_five(cx, this, [back, pressed, tick, disabled, disabled_tick], source)?;
        fn loadTextureBackGround(name: Name, source: Option<i32>) =>
            load(cx, this, Normal, &name, source)?;
        fn loadTextureBackGroundSelected(name: Name, source: Option<i32>) =>
            load(cx, this, Pressed, &name, source)?;
        fn loadTextureBackGroundDisabled(name: Name, source: Option<i32>) =>
            load(cx, this, Disabled, &name, source)?;
        fn loadTextureFrontCross(name: Name, source: Option<i32>) =>
            load(cx, this, Mark, &name, source)?;
        fn loadTextureFrontCrossDisabled(name: Name, source: Option<i32>) =>
            load(cx, this, MarkDisabled, &name, source)?;
        fn isSelected | getSelectedState() => state::<CheckBox>(cx, this)?.selected;
        fn setSelected | setSelectedState(on: bool) =>
            _ = CheckBox::set_selected(cx.engine(), this, on);
    }
};

const RENDERERS: Class = class! { "ccui.AbstractCheckButton" in [Cocos3], |cx, this: Node| {
    fn getRendererBackground() => picture(cx, this, Normal)?;
    fn getRendererBackgroundSelected() => picture(cx, this, Pressed)?;
    fn getRendererBackgroundDisabled() => picture(cx, this, Disabled)?;
    fn getRendererFrontCross() => picture(cx, this, Mark)?;
    fn getRendererFrontCrossDisabled() => picture(cx, this, MarkDisabled)?;
}};

const INIT: Class = class! { "ccui.AbstractCheckButton" in [Cocos3], |cx, this: Node| {
    fn init(
        back: Name, pressed: Name, tick: Name, disabled: Name, disabled_tick: Name,
        source: Option<i32>,
    ) => load_five(cx, this, [back, pressed, tick, disabled, disabled_tick], source).map(|_| true)?;
}};

const KINDS: Class = class! {
    "ccui.CheckBox" | "ccui.RadioButton": "ccui.AbstractCheckButton" in [Cocos3], |cx, this: Node| {
        static create | createInstance() => create_kind(cx)?;
        static create(
            back: Name, pressed: Name, tick: Name, disabled: Name, disabled_tick: Name,
            source: Option<i32>,
        ) => {
            let id = create_kind(cx)?;
            load_five(cx, id, [back, pressed, tick, disabled, disabled_tick], source)?
        };
        static create(back: Name, tick: Name, source: Option<i32>) => {
            let id = create_kind(cx)?;
            load_all(cx, id, &[(Normal, Some(back)), (Mark, Some(tick))], source)?
        };
        fn addEventListener | addEventListenerCheckBox(handler: Handler) =>
            widget(cx, this)?.on_event = Some(handler);
    }
};

const GROUP: Class = class! { "ccui.RadioButtonGroup": "ccui.Widget" in [Cocos3], |cx, this: Node| {
    static create() => create(cx, RadioGroup::default())?;
    fn addEventListener(handler: Handler) => widget(cx, this)?.on_event = Some(handler);
    fn addRadioButton(button: NodeId) => {
        state::<RadioButton>(cx, button)?;
        RadioGroup::add(cx.engine(), this, button)?
    };
    fn removeRadioButton(button: NodeId) => RadioGroup::remove(cx.engine(), (this, button));
    fn removeAllRadioButtons() => {
        let buttons = group(cx, this)?.buttons().iter().map(|&button| (this, button));
        Operation::each(buttons.collect(), RadioGroup::remove)
    };
    fn getNumberOfRadioButtons() => group(cx, this)?.buttons().len();
    fn getRadioButtonByIndex(index: u32) => group(cx, this)?.buttons().get(index as usize).copied();
    fn getSelectedButtonIndex() => or_minus_one(group(cx, this)?.selected_index());

    fn setSelectedButton(index: u32) => button_at(cx, this, index).map(|it| choose(cx, this, it))?;
    fn setSelectedButton(button: OrNil<NodeId>) => choose(cx, this, button.0);
    fn setSelectedButtonWithoutEvent(index: u32) =>
        button_at(cx, this, index).map(|it| RadioGroup::select(cx.engine(), this, it))?;
    fn setSelectedButtonWithoutEvent(button: OrNil<NodeId>) =>
        RadioGroup::select(cx.engine(), this, button.0);
    fn isAllowedNoSelection() => group(cx, this)?.allows_none;
    fn setAllowedNoSelection(on: bool) => {
        group(cx, this)?.allows_none = on;
        let first = RadioGroup::first_if_needed(cx.engine(), this);
        first.map(|_| choose(cx, this, first)).unwrap_or_default()
    };
}};

fn create_kind(cx: &mut Cx) -> Result<NodeId, EngineError> {
    match cx.class() {
        "ccui.RadioButton" => create(cx, RadioButton::default()),
        class => Widget::create(cx.engine(), class, CheckBox::default()),
    }
}

pub fn load_five(
    cx: &mut Cx,
    id: NodeId,
    names: [Name; 5],
    source: Option<i32>,
) -> Result<NodeId, Fault> {
    for (slot, name) in [Normal, Pressed, Mark, Disabled, MarkDisabled].into_iter().zip(names) {
        load(cx, id, slot, &name, source)?;
    }
    Ok(id)
}

fn group<'a>(cx: &'a mut Cx, id: NodeId) -> Result<&'a mut RadioGroup, Fault> {
    state(cx, id)
}

fn button_at(cx: &mut Cx, id: NodeId, index: u32) -> Result<Option<NodeId>, Fault> {
    let button = group(cx, id)?.buttons().get(index as usize).copied();
    EngineError::assert(button.is_some(), "Out of array index!")?;
    Ok(button)
}

fn choose(cx: &mut Cx, id: NodeId, button: Option<NodeId>) -> Operation {
    RadioGroup::select(cx.engine(), id, button).then(id, RadioGroup::announce)
}
