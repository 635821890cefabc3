//! How a binding is called, in the terms of someone who writes Lua.

use lua::{Machine, TableRef};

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
        "u8" | "i16" | "i32" | "u32" | "Align" => ": integer",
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
