//! The `tolua` library.

use lua::{Call, Machine, Outcome, TableRef, Throw, Value};

use super::api::OLD_WIDGETS;
use super::host::EngineHost;
use super::install::function_of;
use super::objects::{class_name, derives, lineage, object_of};

pub(super) fn install(lua: &mut Machine) {
    let tolua = lua.subtable(lua.globals(), "tolua");
    lua.register(
        tolua,
        &[
            ("type", type_of),
            ("isnull", is_null),
            ("iskindof", is_kind_of),
            ("cast", cast),
            ("getpeer", get_peer),
            ("setpeer", set_peer),
            ("getcfunction", get_c_function),
        ],
    );
}

/// A native object's class, or else what `type` answers.
pub(super) fn type_name(lua: &Machine, value: Value) -> String {
    let name = match value.as_table() {
        Some(table) => class_name(lua, table).map(|name| format!("class {name}")),
        None => lua.heap.native_class(value).and_then(|class| class_name(lua, class)),
    };
    name.unwrap_or_else(|| value.type_name().to_owned())
}

/// These errors name no place, as in the original.
fn complain(call: &mut Call, message: &str) -> Throw {
    Throw::Error(call.lua.string(message).into())
}

fn last_argument(call: &Call) -> Value {
    call.args().last().copied().unwrap_or_default()
}

/// The class that an argument names, in the words of either generation.
fn named_class(call: &mut Call, position: usize) -> Result<Option<TableRef>, Throw> {
    let name = call.text(position)?;
    let name = String::from_utf8_lossy(&name);
    let host = call.lua.host::<EngineHost>();
    let classes = &host.classes;
    Ok(match name.strip_prefix("CC") {
        Some("Object") => classes.table("cc.Ref"),
        Some(short) => classes.table(&format!("cc.{short}")),
        None => classes.table(&name).or_else(|| {
            let (new, _) = OLD_WIDGETS.iter().find(|(_, old)| *old == name)?;
            classes.table(new).filter(|_| host.engine.quirks.has_old_widgets)
        }),
    })
}

fn is_live(lua: &Machine, value: Value) -> bool {
    object_of(lua, value).is_some_and(|id| lua.host::<EngineHost>().engine.objects.is_alive(id))
}

fn type_of(call: &mut Call) -> Outcome {
    let name = call.args().last().map_or("[no object]".into(), |&value| type_name(call.lua, value));
    call.ret_string(name)
}

fn is_null(call: &mut Call) -> Outcome {
    let value = last_argument(call);
    let is_foreign = value.as_userdata().is_some() && object_of(call.lua, value).is_none();
    call.ret(!is_foreign && !is_live(call.lua, value))
}

fn is_kind_of(call: &mut Call) -> Outcome {
    if call.count() < 2 {
        return Err(complain(call, "Miss arguments to iskindof."));
    }
    let value = call.arg(1);
    let Some(class) = call.lua.heap.metatable(value) else {
        return Err(complain(call, "Invalid argument #1 to iskindof: class or object expected."));
    };
    let base = named_class(call, 2)?.filter(|_| value.as_userdata().is_some());
    call.ret(base.is_some_and(|base| derives(call.lua, class, base)))
}

/// Gives the object another class, unchecked, unless that is a base of the one that it has.
fn cast(call: &mut Call) -> Outcome {
    let value = call.arg(1);
    let own = call.lua.heap.native_class(value).filter(|_| is_live(call.lua, value));
    let wanted = call.optional(2, named_class)?.flatten();
    let Some((own, wanted)) = own.zip(wanted) else {
        return call.ret(Value::NIL);
    };
    if !derives(call.lua, own, wanted) {
        call.lua.heap.set_metatable(value, Some(wanted));
    }
    call.ret(value)
}

fn get_peer(call: &mut Call) -> Outcome {
    let userdata = last_argument(call).as_userdata();
    call.ret(userdata.and_then(|userdata| call.lua.heap[userdata].peer))
}

fn set_peer(call: &mut Call) -> Outcome {
    let Some(userdata) = call.arg(1).as_userdata() else {
        return Err(complain(call, "Invalid argument #1 to setpeer: userdata expected."));
    };
    call.lua.heap[userdata].peer = call.optional(2, Call::table)?;
    call.ret_nothing()
}

/// The engine's own function of this name, even if a script has replaced it in the class.
fn get_c_function(call: &mut Call) -> Outcome {
    let Some(name) = call.arg(2).as_string() else {
        return Err(complain(call, "Invalid argument #2 to getcfunction: string expected."));
    };
    let Some(class) = call.lua.heap.metatable(call.arg(1)) else {
        return Err(complain(
            call,
            "Invalid argument #1 to getcfunction: class or object expected.",
        ));
    };
    let lua = &*call.lua;
    let classes = &lua.host::<EngineHost>().classes;
    let name = String::from_utf8_lossy(&lua.heap[name]);
    let binding = lineage(lua, class).find_map(|class| classes.binding(class, &name));
    let function = binding.map(|binding| function_of(call.lua, binding));
    call.ret(function)
}
