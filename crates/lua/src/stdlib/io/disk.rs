//! Files, their names, and the handles that are open on them.

use std::collections::BTreeMap;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::{Machine, Owner, State, Stream, Text, Throw, Tracer};

/// The longest name of a file, as on Linux.
const MAX_PATH_BYTES: usize = 4095;
/// The logical size of a name, a file or a handle, without its bytes.
const RECORD_BYTES: usize = 128;
/// Fuel for looking a name up, here and at the host.
const LOOKUP_FUEL: usize = 64;

/// C's `errno`, with Linux's numbers and words.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum Errno {
    #[error("No such file or directory")]
    NoSuchFile = 2,
    #[error("Bad file descriptor")]
    WrongDirection = 9,
    #[error("Invalid argument")]
    Invalid = 22,
    #[error("Illegal seek")]
    NotSeekable = 29,
    #[error("File name too long")]
    NameTooLong = 36,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct HandleId(pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct FileId(u64);

/// What `fopen`'s mode says.
#[derive(Clone, Copy, Default)]
pub struct Mode {
    pub reads: bool,
    pub writes: bool,
    appends: bool,
    empties: bool,
}

impl Mode {
    pub const READ: Mode = Mode { reads: true, writes: false, appends: false, empties: false };
    pub const WRITE: Mode = Mode { reads: false, writes: true, appends: false, empties: true };

    pub fn parse(mode: &[u8]) -> Result<Mode, Errno> {
        let plain = match mode.first() {
            Some(b'r') => Mode::READ,
            Some(b'w') => Mode::WRITE,
            Some(b'a') => Mode { writes: true, appends: true, ..Mode::default() },
            _ => return Err(Errno::Invalid),
        };
        // glibc looks no further than this.
        let does_both = mode.iter().take(7).any(|&flag| flag == b'+');
        Ok(if does_both { plain.both_ways() } else { plain })
    }

    pub fn both_ways(self) -> Mode {
        Mode { reads: true, writes: true, ..self }
    }
}

/// One of the three streams that a program starts with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standard {
    /// Its file holds what has arrived and is yet to be read.
    Input,
    Output(Stream),
}

/// An open file.
#[derive(Clone, Copy)]
pub struct Handle {
    file: FileId,
    pub mode: Mode,
    pub position: u64,
    pub standard: Option<Standard>,
}

#[derive(Clone, Default)]
struct File {
    /// The project's own bytes, until they are changed.
    original: Option<Text>,
    /// Clones of the machine share these until one writes.
    changed: Rc<Vec<u8>>,
    /// The name and the handles that keep it.
    holders: usize,
}

impl File {
    fn bytes(&self) -> &[u8] {
        self.original.as_deref().unwrap_or(&self.changed)
    }
}

/// Every file that the program has touched.
#[derive(Clone, Default)]
pub struct Disk {
    /// A name without a file hides the project's file, which was removed.
    names: BTreeMap<Vec<u8>, Option<FileId>>,
    files: FxHashMap<FileId, File>,
    handles: FxHashMap<HandleId, Handle>,
    ids_given: u64,
}

impl State for Disk {
    fn trace(&self, tracer: &mut Tracer) {
        self.names.keys().for_each(|name| tracer.bytes(RECORD_BYTES + name.len()));
        self.files.values().for_each(|file| tracer.bytes(RECORD_BYTES + file.changed.len()));
        tracer.bytes(RECORD_BYTES * self.handles.len());
    }
}

impl Disk {
    /// A number that this disk has not given before.
    pub fn fresh_id(&mut self) -> u64 {
        self.ids_given += 1;
        self.ids_given
    }

    pub fn handle(&mut self, id: HandleId) -> Option<&mut Handle> {
        self.handles.get_mut(&id)
    }

    pub fn bytes(&self, handle: &Handle) -> &[u8] {
        self.files[&handle.file].bytes()
    }

    /// Opens a new file that has no name.
    pub fn open_unnamed(&mut self, mode: Mode, standard: Option<Standard>) -> HandleId {
        let file = self.add_file(None);
        self.add_handle(Handle { file, mode, position: 0, standard })
    }

    pub fn close(&mut self, id: HandleId) {
        if let Some(handle) = self.handles.remove(&id) {
            self.release(handle.file);
        }
    }

    /// Replaces a file's bytes, which no other handle may be reading.
    pub fn refill(&mut self, handle: &Handle, bytes: Vec<u8>) {
        self.file(handle.file).changed = Rc::new(bytes);
    }

    fn file(&mut self, id: FileId) -> &mut File {
        self.files.get_mut(&id).expect("a file stays while a name or a handle holds it")
    }

    fn add_file(&mut self, original: Option<Text>) -> FileId {
        let id = FileId(self.fresh_id());
        self.files.insert(id, File { original, ..File::default() });
        id
    }

    fn add_handle(&mut self, handle: Handle) -> HandleId {
        let id = HandleId(self.fresh_id());
        self.file(handle.file).holders += 1;
        self.handles.insert(id, handle);
        id
    }

    /// Makes `name` stand for `file`, or for none.
    fn link(&mut self, name: &[u8], file: Option<FileId>) {
        if let Some(file) = file {
            self.file(file).holders += 1;
        }
        if let Some(Some(replaced)) = self.names.insert(key_of(name), file) {
            self.release(replaced);
        }
    }

    fn release(&mut self, file: FileId) {
        self.file(file).holders -= 1;
        if self.file(file).holders == 0 {
            self.files.remove(&file);
        }
    }
}

/// `path` without a leading `./`.
fn name_of<'a>(lua: &mut Machine, mut path: &'a [u8]) -> Result<&'a [u8], Errno> {
    if path.len() > MAX_PATH_BYTES {
        return Err(Errno::NameTooLong);
    }
    lua.charge(LOOKUP_FUEL + path.len());
    while let Some(rest) = path.strip_prefix(b"./") {
        path = rest;
    }
    if path.is_empty() { Err(Errno::NoSuchFile) } else { Ok(path) }
}

/// What all the spellings of a name have in common. The project's folder is also the root.
fn key_of(name: &[u8]) -> Vec<u8> {
    let mut parts: Vec<&[u8]> = Vec::new();
    for part in name.split(|&byte| byte == b'/') {
        match part {
            b"" | b"." => {}
            b".." if parts.last().is_some_and(|&last| last != b"..") => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    parts.join(&b'/')
}

fn read_from_host(lua: &mut Machine, name: &[u8]) -> Option<Text> {
    lua.system().read_file(name)
}

/// The file of this name, fetched from the project if need be.
fn find(lua: &mut Machine, name: &[u8]) -> Result<FileId, Errno> {
    lua.heap.grow(RECORD_BYTES + name.len());
    if let Some(known) = lua.state::<Disk>().names.get(&key_of(name)) {
        return known.ok_or(Errno::NoSuchFile);
    }
    let original = read_from_host(lua, name).ok_or(Errno::NoSuchFile)?;
    let disk = lua.state::<Disk>();
    let file = disk.add_file(Some(original));
    disk.link(name, Some(file));
    Ok(file)
}

pub fn open(lua: &mut Machine, path: &[u8], mode: Mode) -> Result<HandleId, Errno> {
    let name = name_of(lua, path)?;
    let (found, disk) = (find(lua, name), lua.state::<Disk>());
    let file = match found {
        Err(_) if mode.empties || mode.appends => {
            let file = disk.add_file(None);
            disk.link(name, Some(file));
            file
        }
        found => found?,
    };
    if mode.empties {
        *disk.file(file) = File { holders: disk.file(file).holders, ..File::default() };
    }
    let position = if mode.appends && !mode.reads { disk.file(file).bytes().len() } else { 0 };
    Ok(disk.add_handle(Handle { file, mode, position: position as u64, standard: None }))
}

pub fn remove_file(lua: &mut Machine, path: &[u8]) -> Result<(), Errno> {
    let name = name_of(lua, path)?;
    find(lua, name)?;
    lua.state::<Disk>().link(name, None);
    Ok(())
}

pub fn rename_file(lua: &mut Machine, from: &[u8], to: &[u8]) -> Result<(), Errno> {
    let (from, to) = (name_of(lua, from)?, name_of(lua, to)?);
    let file = find(lua, from)?;
    if key_of(from) != key_of(to) {
        lua.heap.grow(to.len());
        lua.state::<Disk>().link(to, Some(file));
        lua.state::<Disk>().link(from, None);
    }
    Ok(())
}

/// Writes where `handle` stands, or at the end if it appends. Gives the position after.
pub fn write(lua: &mut Machine, handle: Handle, bytes: &[u8]) -> Result<u64, Throw> {
    let file = lua.state::<Disk>().file(handle.file);
    let (length, counted) = (file.bytes().len(), file.changed.len());
    let start =
        if handle.mode.appends { length } else { handle.position.try_into().unwrap_or(usize::MAX) };
    let end = start.saturating_add(bytes.len());
    let growth = end.max(length) - counted;
    lua.reserve(growth)?;
    lua.heap.grow(growth);
    lua.charge_bytes(growth + bytes.len());

    let file = lua.state::<Disk>().file(handle.file);
    let changed = Rc::make_mut(&mut file.changed);
    if end > changed.capacity() {
        // Doubling would take twice the heap's limit.
        changed.reserve_exact(growth + end / 8);
    }
    changed.extend_from_slice(&file.original.take().unwrap_or_default());
    changed.resize(end.max(length), 0);
    changed[start..end].copy_from_slice(bytes);
    Ok(end as u64)
}

/// A whole file, and whether it is the project's own or one that the program wrote.
pub fn read_file(lua: &mut Machine, path: &[u8]) -> Result<(Text, Owner), Errno> {
    let name = name_of(lua, path)?;
    let file = find(lua, name)?;
    let file = lua.state::<Disk>().file(file);
    if let Some(original) = &file.original {
        return Ok((original.clone(), Owner::Project));
    }
    let copy = Text::from(file.bytes());
    lua.charge_bytes(copy.len());
    Ok((copy, Owner::Program))
}

/// Makes or replaces a whole file. False if no file can have that name.
pub fn write_file(lua: &mut Machine, path: &[u8], bytes: &[u8]) -> Result<bool, Throw> {
    let Ok(id) = open(lua, path, Mode::WRITE) else {
        return Ok(false);
    };
    let handle = lua.state::<Disk>().handles[&id];
    write(lua, handle, bytes)?;
    lua.state::<Disk>().close(id);
    Ok(true)
}

/// All of a file, as the program has left it.
pub fn file_contents(lua: &mut Machine, path: &[u8]) -> Option<Text> {
    let (bytes, _) = read_file(lua, path).ok()?;
    lua.charge_bytes(bytes.len());
    Some(bytes)
}

/// Whether the program has opened, made or removed any file.
pub fn has_touched_files(lua: &Machine) -> bool {
    lua.existing_state::<Disk>().is_some_and(|disk| !disk.names.is_empty())
}

/// Whether the program has opened, made or removed a file of this name.
pub fn is_touched(lua: &mut Machine, path: &[u8]) -> bool {
    lua.charge(LOOKUP_FUEL + path.len());
    lua.existing_state::<Disk>().is_some_and(|disk| disk.names.contains_key(&key_of(path)))
}

/// The files that the program has touched in a folder, by their paths from there.
pub fn files_under<'a>(
    lua: &'a Machine,
    folder: &[u8],
) -> impl Iterator<Item = (&'a [u8], &'a [u8])> + use<'a> {
    let mut prefix = key_of(folder);
    if !prefix.is_empty() {
        prefix.push(b'/');
    }
    let files = lua.existing_state::<Disk>().into_iter().flat_map(|disk| {
        disk.names.iter().filter_map(|(name, file)| Some((name, &disk.files[file.as_ref()?])))
    });
    files.filter_map(move |(name, file)| Some((name.strip_prefix(&*prefix)?, file.bytes())))
}
