//! The four functions in `package.loaders`. The last two look for libraries written in C, and can
//! only say where they looked.

use super::{NO_DYNAMIC_LIBRARIES, setting, table_setting};
use crate::stdlib::io::read_file;
use crate::stdlib::loading::load_file;
use crate::stdlib::support::Buffer;
use crate::{Call, Machine, Native, Outcome, Task, Throw, Value};

pub const ALL: [Native; 4] = [preloaded, lua_file, c_library, c_library_of_root];

fn preloaded(call: &mut Call) -> Outcome {
    call.string(1)?;
    call.start(Preloaded { has_asked: false })
}

#[derive(Clone)]
struct Preloaded {
    has_asked: bool,
}

impl Task for Preloaded {
    fn resume(&mut self, call: &mut Call) -> Outcome {
        if !std::mem::replace(&mut self.has_asked, true) {
            let preload = table_setting(call, "preload")?;
            return call.index(preload.into(), call.arg(1));
        }
        if let Some(function) = call.result().non_nil() {
            return call.ret(function);
        }
        let name = call.text(1)?;
        call.ret_string([b"\n\tno field package.preload['", &*name, b"']"].concat())
    }
}

fn lua_file(call: &mut Call) -> Outcome {
    let name = call.text(1)?;
    let path = match search(call, &name, "path")? {
        Search::Found(path) => path,
        Search::Missed(report) => return call.ret_string(report),
    };
    match load_file(call.lua, &path) {
        Ok(function) => call.ret(function),
        Err(problem) => Err(cannot_load(call, &name, &path, &problem)),
    }
}

fn c_library(call: &mut Call) -> Outcome {
    let name = call.text(1)?;
    refuse_c_library(call, &name, &name)
}

fn c_library_of_root(call: &mut Call) -> Outcome {
    let name = call.text(1)?;
    match memchr::memchr(b'.', &name) {
        Some(dot) => refuse_c_library(call, &name, &name[..dot]),
        None => call.ret_nothing(),
    }
}

fn refuse_c_library(call: &mut Call, name: &[u8], library: &[u8]) -> Outcome {
    match search(call, library, "cpath")? {
        Search::Found(path) => Err(cannot_load(call, name, &path, NO_DYNAMIC_LIBRARIES.as_bytes())),
        Search::Missed(report) => call.ret_string(report),
    }
}

fn cannot_load(call: &mut Call, name: &[u8], path: &[u8], problem: &[u8]) -> Throw {
    call.error(
        [b"error loading module '", name, b"' from file '", path, b"':\n\t", problem].concat(),
    )
}

enum Search {
    Found(Vec<u8>),
    /// A line for each file that was tried.
    Missed(Vec<u8>),
}

/// Tries each template of `package.path` or `package.cpath`.
fn search(call: &mut Call, name: &[u8], field: &str) -> Result<Search, Throw> {
    let templates = call.lua.heap.to_string(setting(call, field));
    let templates =
        templates.ok_or_else(|| call.error(format!("'package.{field}' must be a string")))?;
    let templates = call.lua.heap[templates].clone();
    let name: Vec<u8> = name.iter().map(|&byte| if byte == b'.' { b'/' } else { byte }).collect();
    try_templates(call.lua, &name, &templates)
}

/// LuaJIT's `package.searchpath`.
pub fn searchpath(call: &mut Call) -> Outcome {
    let replacement = call.optional(4, Call::text)?.unwrap_or(b"/"[..].into());
    let separator = call.optional(3, Call::text)?.unwrap_or(b"."[..].into());
    let (templates, name) = (call.text(2)?, call.text(1)?);
    let (mut path, mut done) = (Buffer::default(), 0);
    for start in memchr::memmem::find_iter(&name, &separator).take_while(|_| !separator.is_empty())
    {
        path.push(call.lua, &name[done..start])?;
        path.push(call.lua, &replacement)?;
        done = start + separator.len();
    }
    path.push(call.lua, &name[done..])?;
    call.lua.charge(name.len());
    match try_templates(call.lua, &path.bytes, &templates)? {
        Search::Found(path) => call.ret_string(path),
        Search::Missed(report) => {
            let report = call.lua.string(report);
            call.ret_all(&[Value::NIL, report.into()])
        }
    }
}

fn try_templates(lua: &mut Machine, name: &[u8], templates: &[u8]) -> Result<Search, Throw> {
    let mut report = Buffer::default();
    lua.charge(templates.len() + name.len());
    for template in templates.split(|&byte| byte == b';').filter(|template| !template.is_empty()) {
        report.push(lua, b"\n\tno file '")?;
        let start = report.bytes.len();
        for byte in template {
            report.push(lua, if *byte == b'?' { name } else { std::slice::from_ref(byte) })?;
        }
        if read_file(lua, &report.bytes[start..]).is_ok() {
            return Ok(Search::Found(report.bytes.split_off(start)));
        }
        report.push(lua, b"'")?;
    }
    Ok(Search::Missed(report.bytes))
}
