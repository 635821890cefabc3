//! How a binding is called, in the terms of someone who writes Lua.

use engine::Quirks;
use lua::{Machine, TableRef};

use super::class::Member;
use super::host::EngineHost;

/// One line for each overload of a function that a native class itself declares.
pub fn signatures(lua: &Machine, class: TableRef, name: &str) -> Vec<String> {
    let classes = &lua.host::<EngineHost>().classes;
    let binding = classes.binding(class, name).map(|index| &classes.bindings[index]);
    let overloads = binding.into_iter().flat_map(|binding| binding.overloads);
    overloads
        .map(|overload| {
            let declared = overload.parameters.split_terminator(';');
            let parameters: Vec<_> = declared.filter_map(parameter).collect();
            format!("{name}({})", parameters.join(", "))
        })
        .collect()
}

/// From `size:Option<f32>` to `size?: number`.
fn parameter(declared: &str) -> Option<String> {
    let (name, rust) = declared.trim_start_matches('_').split_once(':')?;
    let mut words = rust.split(['<', '>', ' ']).filter(|word| !word.is_empty());
    let mark = match words.clone().next()? {
        "Option" => "?",
        "Rest" => "...",
        _ => "",
    };
    let lua = match words.find(|word| !matches!(*word, "Option" | "Rest" | "OrNil"))? {
        "f32" | "f64" => ": number",
        "u8" | "i16" | "u16" | "i32" | "u32" | "Align" => ": integer",
        "bool" => ": boolean",
        "String" | "Name" | "Text" => ": string",
        "Handler" => ": function",
        "Vec" => ": table",
        "NodeId" => ": cc.Node",
        "Point" => ": cc.p",
        "Size" => ": cc.size",
        "Rect" => ": cc.rect",
        "Color" => ": cc.c3b|cc.c4b",
        "ColorF" | "Ink" => ": cc.c4f",
        _ => "",
    };
    Some(format!("{name}{mark}{lua}"))
}

/// The type that tolua's errors expect at a position among the arguments, where `self` is 1.
pub(super) fn tolua_type(overload: &Member, position: usize, quirks: &Quirks) -> &'static str {
    let index = position.saturating_sub(2);
    let declared = overload.parameters.split_terminator(';').take(index + 1).last();
    let Some((_, rust)) =
        declared.filter(|_| index < overload.most).and_then(|it| it.split_once(':'))
    else {
        return "[no object]";
    };
    let mut words = rust.split(['<', '>', ' ']);
    let value = |class| if quirks.values_are_userdata { class } else { "table" };
    match words.find(|word| !matches!(*word, "" | "Option" | "Rest" | "OrNil")).unwrap_or("") {
        "f32" | "f64" | "u8" | "i16" | "u16" | "i32" | "u32" | "Align" | "TouchMode" => "number",
        "bool" => "boolean",
        "String" | "Name" | "Text" => "string",
        "Handler" => "[not function]",
        "NodeId" => "cc.Node",
        "Scene" => "cc.Scene",
        "ActionId" => "cc.Action",
        "Finite" | "Parts" => "cc.FiniteTimeAction",
        "Interval" => "cc.ActionInterval",
        "TextureId" => "cc.Texture2D",
        "SpriteFrameId" => "cc.SpriteFrame",
        "AnimationId" => "cc.Animation",
        "Point" => value("cc.Point"),
        "Size" => value("cc.Size"),
        "Rect" => value("cc.Rect"),
        "Color" => value("ccColor3B"),
        "ColorF" | "Ink" => value("ccColor4F"),
        "Vec" => value("cc.Array"),
        _ => value("cc.Ref"),
    }
}
