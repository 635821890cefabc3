//! Runs source on Lua 5.1.5 itself, through mlua.

use mlua::{Lua, LuaString};

/// Takes the source and its chunk's name, and gives all that it printed.
const RUNNER: &str = r#"
local lines, concat, select, tostring = {}, table.concat, select, tostring
function print(...)
    local texts = {}
    for i = 1, select('#', ...) do texts[i] = tostring((select(i, ...))) end
    lines[#lines + 1] = concat(texts, '\t') .. '\n'
end
local chunk, problem = loadstring(...)
if chunk then
    local finished, thrown = pcall(chunk)
    problem = not finished and thrown
end
if problem then print('error: ' .. problem) end
return concat(lines)
"#;

/// What the program prints, and then the error that ends it, if one does.
pub fn run(name: &str, source: &[u8]) -> String {
    #[expect(unsafe_code, reason = "mlua gives the debug library in no other way")]
    let lua = unsafe { Lua::unsafe_new() };
    let arguments = (lua.create_string(source).unwrap(), format!("@{name}"));
    let printed: LuaString = lua.load(RUNNER).call(arguments).unwrap();
    printed.to_string_lossy()
}

/// A Lua string literal.
pub fn quote(text: impl AsRef<[u8]>) -> String {
    let spell = |&byte: &u8| match byte {
        b' '..=b'~' if !b"\"\\".contains(&byte) => char::from(byte).to_string(),
        _ => format!("\\{byte:03}"),
    };
    format!("\"{}\"", text.as_ref().iter().map(spell).collect::<String>())
}
