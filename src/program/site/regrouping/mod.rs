//! Puts a program's functions that are alike side by side.
//!
//! gzip looks only 32 kB back, and the linker scatters the many copies of a generic function. This
//! makes the download about a twentieth smaller.

mod likeness;
mod wasm;

use wasm::{Reader, Section, write_number};

const HEADER_BYTES: usize = 8;
const FUNCTION_KIND: u8 = 0;

/// The same program. One that has anything unknown in it is left as it is.
pub fn regrouped(program: Vec<u8>) -> Vec<u8> {
    regroup(&program).unwrap_or(program)
}

fn regroup(program: &[u8]) -> Option<Vec<u8>> {
    let (header, rest) = program.split_at_checked(HEADER_BYTES)?;
    let sections = wasm::sections(rest)?;
    let contents = |wanted| Some(sections.iter().find(|(kind, _)| *kind == wanted)?.1);
    let bodies = Reader::new(contents(Section::Code)?).list(Reader::sized)?;
    let imports = contents(Section::Imports).map_or(Some(0), count_imported_functions)?;
    let plan = Plan::new(imports, likeness::order(&bodies));

    let mut regrouped = header.to_vec();
    for (kind, old) in sections {
        let new = match kind {
            Section::Types => plan.types(old)?,
            Section::Exports => plan.exports(old)?,
            Section::Table => plan.table(old)?,
            Section::Code => plan.code(&bodies)?,
            Section::Imports | Section::Unaffected(_) => old.to_vec(),
        };
        regrouped.push(kind.id());
        write_number(&mut regrouped, new.len());
        regrouped.extend(new);
    }
    Some(regrouped)
}

/// They take the first numbers. A page gives its program nothing but functions.
fn count_imported_functions(section: &[u8]) -> Option<usize> {
    let import = |reader: &mut Reader| {
        let (_module, _name) = (reader.sized()?, reader.sized()?);
        (reader.byte()? == FUNCTION_KIND).then(|| reader.number())?
    };
    Some(Reader::new(section).list(import)?.len())
}

struct Plan {
    /// The old position of each body.
    order: Vec<usize>,
    /// Each function's new number, by its old one.
    numbers: Vec<usize>,
}

impl Plan {
    fn new(imports: usize, order: Vec<usize>) -> Self {
        let mut numbers: Vec<_> = (0..imports + order.len()).collect();
        for (new, old) in order.iter().enumerate() {
            numbers[imports + old] = imports + new;
        }
        Self { order, numbers }
    }

    /// Copies what `reader` has passed, and then renumbers the function that it has come to.
    fn renumber(&self, reader: &mut Reader, new: &mut Vec<u8>) -> Option<()> {
        new.extend(reader.take_passed());
        write_number(new, *self.numbers.get(reader.number()?)?);
        reader.take_passed();
        Some(())
    }

    fn types(&self, old: &[u8]) -> Option<Vec<u8>> {
        let (types, mut new) = (Reader::new(old).list(Reader::number)?, Vec::new());
        write_number(&mut new, types.len());
        for &position in &self.order {
            write_number(&mut new, *types.get(position)?);
        }
        Some(new)
    }

    fn exports(&self, old: &[u8]) -> Option<Vec<u8>> {
        let (mut reader, mut new) = (Reader::new(old), Vec::new());
        reader.list(|reader| match (reader.sized()?, reader.byte()?) {
            (_name, FUNCTION_KIND) => self.renumber(reader, &mut new),
            _ => reader.number().map(drop),
        })?;
        new.extend(reader.take_passed());
        Some(new)
    }

    /// The linker lists the functions that are called through a pointer in one segment.
    fn table(&self, old: &[u8]) -> Option<Vec<u8>> {
        /// One segment, of the plain kind, that starts at `i32.const 1`.
        const START: [u8; 5] = [1, 0, 0x41, 1, 0x0B];
        let (mut reader, mut new) = (Reader::new(old), Vec::new());
        (reader.bytes(START.len())? == START).then_some(())?;
        reader.list(|reader| self.renumber(reader, &mut new))?;
        new.extend(reader.take_passed());
        Some(new)
    }

    fn code(&self, bodies: &[&[u8]]) -> Option<Vec<u8>> {
        let mut new = Vec::new();
        write_number(&mut new, bodies.len());
        for &position in &self.order {
            let (mut reader, mut body) = (Reader::new(bodies[position]), Vec::new());
            let _locals = reader.list(|reader| Some((reader.number()?, reader.byte()?)))?;
            while reader.skip_to_function()? {
                self.renumber(&mut reader, &mut body)?;
            }
            body.extend(reader.take_passed());
            write_number(&mut new, body.len());
            new.extend(body);
        }
        Some(new)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each function gives a constant, or calls another. All are exported, and all are in a table.
    fn module(bodies: &[Vec<u8>], names: [u8; 3]) -> Vec<u8> {
        let code =
            bodies.iter().flat_map(|it| [&[it.len() as u8 + 2, 0], &it[..], &[0x0B]].concat());
        let sections = [
            (1, vec![1, 0x60, 0, 1, 0x7F]),
            (2, vec![1, 1, b'e', 1, b'f', 0, 0]),
            (3, vec![3, 0, 0, 0]),
            (4, vec![1, 0x70, 0, 4]),
            (7, vec![3, 1, b'a', 0, names[0], 1, b'b', 0, names[1], 1, b'c', 0, names[2]]),
            (9, [&[1, 0, 0x41, 1, 0x0B, 3], &names[..]].concat()),
            (10, [3].into_iter().chain(code).collect()),
        ];
        let sized = |(id, contents): (u8, Vec<u8>)| {
            let mut start = vec![id];
            write_number(&mut start, contents.len());
            [start, contents].concat()
        };
        [b"\0asm\x01\0\0\0".to_vec(), sections.map(sized).concat()].concat()
    }

    #[test]
    fn functions_that_are_alike_come_together_and_each_use_of_them_follows() {
        // The constants look like calls, which they must not be taken for.
        let long = |last| {
            [
                &(0..12).flat_map(|it| [0x41, 0x10, 0x41, it, 0x1A, 0x1A]).collect::<Vec<_>>()[..],
                &[0x10, last],
            ]
            .concat()
        };
        let before = module(&[long(2), vec![0x10, 3], long(0)], [1, 2, 3]);
        assert_eq!(regrouped(before), module(&[long(3), long(0), vec![0x10, 2]], [1, 3, 2]));
    }

    #[test]
    fn a_program_with_an_unknown_instruction_or_a_missing_end_is_left_alone() {
        let strange = module(&[vec![0x10, 3], vec![0xFE, 3, 0], vec![0x10, 2]], [1, 2, 3]);
        for length in 0..=strange.len() {
            assert_eq!(regrouped(strange[..length].to_vec()), strange[..length]);
        }
    }
}
