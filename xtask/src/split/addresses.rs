//! Which constants and function pointers each piece of the program mentions.
//!
//! In finished wasm an address is a number like any other. Only the linker's relocations tell them
//! apart, and `wasm-bindgen` outdates those, so they are read from the compiler's own output.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use anyhow::{Context, Result, bail};
use wasmparser::{
    ConstExpr, DataKind, ElementItems, ElementKind, KnownCustom, Linking, Name, Operator, Parser,
    Payload, RelocationEntry, RelocationType, SymbolInfo,
};

use super::graph::Item;

#[derive(Default)]
pub struct Addresses {
    /// By the function's demangled name.
    pub in_functions: HashMap<String, Vec<Item>>,
    pub in_constants: BTreeMap<Item, Vec<Item>>,
    /// Those in data that can change, which never moves.
    pub in_variables: Vec<Item>,
    /// Where the constants lie in memory.
    pub read_only: Range<u32>,
}

/// As much of the compiled module as its relocations speak of.
#[derive(Default)]
struct Compiled<'a> {
    /// Where each body starts in the code section.
    bodies: Vec<usize>,
    names: BTreeMap<u32, &'a str>,
    slots: HashMap<u32, u32>,
    segments: Vec<Segment>,
    symbols: Vec<SymbolInfo<'a>>,
    relocations: HashMap<&'a str, Vec<RelocationEntry>>,
}

struct Segment {
    /// Where its bytes start in the data section.
    offset: usize,
    memory: Range<u32>,
}

/// The linker puts `.rodata` first.
const READ_ONLY: usize = 0;

impl Addresses {
    pub fn read(bytes: &[u8]) -> Result<Addresses> {
        let compiled = Compiled::read(bytes)?;
        let read_only = compiled.segments[READ_ONLY].memory.clone();
        let mut addresses = Addresses { read_only, ..Addresses::default() };

        // Imports come first, and every function has a name.
        let names = Vec::from_iter(compiled.names.values());
        let names = &names[names.len() - compiled.bodies.len()..];
        for (offset, target) in compiled.addresses_in("reloc.CODE")? {
            let body = compiled.bodies.partition_point(|&start| start <= offset) - 1;
            let name = rustc_demangle::demangle(names[body]).to_string();
            addresses.in_functions.entry(name).or_default().push(target);
        }

        let constants = compiled.symbols.iter().filter_map(|symbol| compiled.constant(symbol));
        let ends: BTreeMap<u32, u32> = constants.map(|it| (it.start, it.end)).collect();
        for (offset, target) in compiled.addresses_in("reloc.DATA")? {
            let Segment { offset: first, memory } = &compiled.segments[READ_ONLY];
            let address = memory.start + (offset - first) as u32;
            match ends.range(..=address).next_back().filter(|&(_, &end)| address < end) {
                Some((&start, &end)) => {
                    let holder = Item::Constant { start, end };
                    addresses.in_constants.entry(holder).or_default().push(target);
                }
                None => addresses.in_variables.push(target),
            }
        }
        Ok(addresses)
    }
}

impl<'a> Compiled<'a> {
    fn read(bytes: &'a [u8]) -> Result<Self> {
        let (mut compiled, mut code_start) = (Compiled::default(), 0);
        for payload in Parser::new(0).parse_all(bytes) {
            match payload? {
                Payload::CodeSectionStart { range, .. } => code_start = range.start,
                Payload::CodeSectionEntry(body) => {
                    compiled.bodies.push(body.range().start - code_start);
                }
                Payload::ElementSection(section) => {
                    for element in section {
                        let element = element?;
                        if let ElementKind::Active { offset_expr, .. } = element.kind
                            && let ElementItems::Functions(functions) = element.items
                        {
                            for (slot, function) in (number(&offset_expr)?..).zip(functions) {
                                compiled.slots.insert(function?, slot);
                            }
                        }
                    }
                }
                Payload::DataSection(section) => {
                    let section_start = section.range().start;
                    for data in section {
                        let data = data?;
                        let DataKind::Active { offset_expr, .. } = &data.kind else {
                            bail!("a data segment has no address");
                        };
                        let (start, length) = (number(offset_expr)?, data.data.len());
                        compiled.segments.push(Segment {
                            offset: data.range.end - length - section_start,
                            memory: start..start + length as u32,
                        });
                    }
                }
                Payload::CustomSection(section) => {
                    compiled.read_custom(section.name(), section.as_known())?;
                }
                _ => {}
            }
        }
        Ok(compiled)
    }

    fn read_custom(&mut self, name: &'a str, section: KnownCustom<'a>) -> Result<()> {
        match section {
            KnownCustom::Name(section) => {
                for names in section {
                    let Name::Function(names) = names? else { continue };
                    for naming in names {
                        let naming = naming?;
                        self.names.insert(naming.index, naming.name);
                    }
                }
            }
            KnownCustom::Linking(section) => {
                for subsection in section.subsections() {
                    match subsection? {
                        Linking::SymbolTable(symbols) => {
                            self.symbols = symbols.into_iter().collect::<Result<_, _>>()?;
                        }
                        Linking::SegmentInfo(segments) => {
                            let first = segments.into_iter().nth(READ_ONLY).transpose()?;
                            if first.is_none_or(|segment| segment.name != ".rodata") {
                                bail!("the first data segment is not the constants");
                            }
                        }
                        _ => {}
                    }
                }
            }
            KnownCustom::Reloc(section) => {
                let entries = section.entries().into_iter().collect::<Result<_, _>>()?;
                self.relocations.insert(name, entries);
            }
            _ => {}
        }
        Ok(())
    }

    /// Each address in a section, by its offset there.
    fn addresses_in(&self, section: &str) -> Result<impl Iterator<Item = (usize, Item)>> {
        use RelocationType::*;
        let relocations = self.relocations.get(section).context("link with --emit-relocs")?;
        Ok(relocations.iter().filter_map(|relocation| {
            let symbol = || &self.symbols[relocation.index as usize];
            let target = match relocation.ty {
                MemoryAddrLeb | MemoryAddrSleb | MemoryAddrI32 => self
                    .constant(symbol())
                    .map(|Range { start, end }| Item::Constant { start, end }),
                TableIndexSleb | TableIndexI32 => match symbol() {
                    SymbolInfo::Func { index, .. } => {
                        self.slots.get(index).copied().map(Item::Slot)
                    }
                    _ => None,
                },
                _ => None,
            };
            Some((relocation.offset as usize, target?))
        }))
    }

    fn constant(&self, symbol: &SymbolInfo) -> Option<Range<u32>> {
        let SymbolInfo::Data { symbol: Some(data), .. } = symbol else { return None };
        let start = self.segments[READ_ONLY].memory.start + data.offset;
        (data.index as usize == READ_ONLY && data.size > 0).then_some(start..start + data.size)
    }
}

fn number(expression: &ConstExpr) -> Result<u32> {
    match expression.get_operators_reader().read()? {
        Operator::I32Const { value } => Ok(value as u32),
        other => bail!("an offset is {other:?}"),
    }
}
