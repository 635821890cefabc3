//! The `io` library, over a disk that exists only in the machine.
//!
//! A file of the project is copied to that `disk` when it is first opened, and is changed only
//! there. So a program reaches no real file, and stepping back undoes its writes. In Lua an open
//! file is a userdata whose payload names a `disk::Handle`.

mod disk;
mod files;
mod paths;
mod read;
mod write;

pub use disk::{
    file_contents, files_under, has_touched_files, is_touched, read_file, remove_file, rename_file,
    write_file,
};
pub(super) use paths::{remove, rename, tmpname};

use super::add_library;
use crate::{Machine, Meta};
use files::Role;

pub(super) fn open(lua: &mut Machine) {
    let methods = files::metatable(lua);
    lua.heap.set(methods, Meta::Index, methods);
    lua.register(
        methods,
        &[
            ("close", files::close),
            ("flush", |call| files::this(call).and_then(|_| call.ret(true))),
            ("lines", |call| {
                files::this(call).and_then(|_| read::lines_of(call, call.arg(1), false))
            }),
            ("read", |call| files::this(call).and_then(|file| read::read(call, file, 2))),
            ("seek", files::seek),
            ("setvbuf", files::setvbuf),
            ("write", |call| files::this(call).and_then(|file| write::write(call, file, 2))),
            ("__gc", files::finalize),
            ("__tostring", files::describe),
        ],
    );
    let io = add_library(
        lua,
        "io",
        &[
            ("close", files::close),
            ("flush", |call| Role::Output.file(call).and_then(|_| call.ret(true))),
            ("input", |call| Role::Input.choose(call)),
            ("lines", read::lines),
            ("open", paths::open),
            ("output", |call| Role::Output.choose(call)),
            ("popen", |call| Err(call.error("io.popen is not supported in Moonlens"))),
            ("read", |call| Role::Input.file(call).and_then(|file| read::read(call, file, 1))),
            ("tmpfile", paths::tmpfile),
            ("type", files::kind),
            ("write", |call| Role::Output.file(call).and_then(|file| write::write(call, file, 1))),
        ],
    );
    files::open_standard_streams(lua, io);
}
