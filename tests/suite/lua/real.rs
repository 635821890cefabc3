//! Runs source on Lua 5.1.5 itself, through mlua, or on the `luajit` command.

use std::io::Write;
use std::process::{Command, Stdio};

use lua::Flavor;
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

pub fn run_as(flavor: Flavor, name: &str, source: &[u8]) -> String {
    match flavor {
        Flavor::Standard => run(name, source),
        Flavor::LuaJit => run_on_luajit(name, source),
    }
}

fn run_on_luajit(name: &str, source: &[u8]) -> String {
    let program = format!(
        "io.write(loadstring({}, '=runner')({}, {}))",
        quote(RUNNER),
        quote(source),
        quote(format!("@{name}"))
    );
    // Compiled code may find another border in a table with holes.
    let mut luajit = Command::new("luajit")
        .args(["-joff", "-"])
        .env("TZ", "UTC")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .expect("the tests need LuaJIT 2.1's luajit command, which `npm test` installs");
    luajit.stdin.take().unwrap().write_all(program.as_bytes()).unwrap();
    let output = luajit.wait_with_output().unwrap();
    assert!(output.status.success(), "luajit failed on {name}");
    String::from_utf8_lossy(&output.stdout).into()
}

/// A Lua string literal.
pub fn quote(text: impl AsRef<[u8]>) -> String {
    let spell = |&byte: &u8| match byte {
        b' '..=b'~' if !b"\"\\".contains(&byte) => char::from(byte).to_string(),
        _ => format!("\\{byte:03}"),
    };
    format!("\"{}\"", text.as_ref().iter().map(spell).collect::<String>())
}
