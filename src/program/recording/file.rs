//! A recording as the bytes of a `.kineo` file.

use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::{
    Damage, Ending, Function, Indexing, MOST_RUNS, MOST_TAPE_BYTES, Recording, Run, SourceFile,
    SourceLine, TapeReader,
};

const SIGNATURE: &[u8] = b"KINEO\r\n";
const VERSION: u8 = 1;
const COMPRESSION: u8 = 3;

impl Recording {
    /// Neither a file nor what it unpacks to is longer.
    pub const MOST_BYTES: usize = MOST_RUNS * MOST_TAPE_BYTES + (32 << 20);

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut body = Writer::default();
        body.list(&self.sources, |body, source| {
            body.bytes(&source.name);
            body.bytes(&source.text);
        });
        body.list(&self.functions, Writer::function);
        body.list(&self.runs, Writer::run);
        [SIGNATURE, &[VERSION], &compress_to_vec_zlib(&body.0, COMPRESSION)].concat()
    }

    /// The tapes are checked only when they are played.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, String> {
        let damaged = |Damage(cause)| format!("the recording is damaged: {cause}");
        let packed = match bytes.strip_prefix(SIGNATURE) {
            Some([VERSION, packed @ ..]) => packed,
            Some([version, ..]) => {
                return Err(format!(
                    "the recording has format {version}, and this kineograph knows only format \
                     {VERSION}: use a newer one"
                ));
            }
            _ if bytes.is_empty() => return Err("the file is empty".into()),
            _ if bytes.starts_with(b"KINEO") => {
                return Err(damaged(Damage("its start is changed")));
            }
            _ => return Err("this is no recording; `kineograph watch --record` makes one".into()),
        };
        let body =
            decompress_to_vec_zlib_with_limit(packed, Self::MOST_BYTES).map_err(|error| {
                damaged(match error.status {
                    TINFLStatus::FailedCannotMakeProgress => Damage::ENDS_EARLY,
                    TINFLStatus::HasMoreOutput => Damage("it unpacks to over 224 MiB"),
                    _ => Damage("some of its bytes are changed"),
                })
            })?;
        read(&mut TapeReader::new(&body, 0)).map_err(damaged)
    }
}

fn read(body: &mut TapeReader) -> Result<Recording, Damage> {
    let sources =
        body.list(|body| Ok(SourceFile { name: body.text()?.into(), text: body.text()?.into() }))?;
    let (functions, runs) = (body.list(read_function)?, body.list(read_run)?);
    let stops = runs.iter().filter_map(|run| run.stopped_at).map(|line| line.source);
    let last_source = functions.iter().map(|function| function.source).chain(stops).max();
    if last_source.unwrap_or(0) >= sources.len() {
        return Err(Damage("a source file is missing"));
    }
    if !(1..=MOST_RUNS).contains(&runs.len()) {
        return Err(Damage("it must have from one to four runs"));
    }
    Ok(Recording { sources, functions, runs })
}

fn read_function(body: &mut TapeReader) -> Result<Function, Damage> {
    Ok(Function {
        name: body.text()?.into(),
        source: body.number()?,
        lines: body.number()?..=body.number()?,
        indexings: body.list(|body| {
            let (list, axis) = (body.text()?.into(), body.number()?);
            Ok(Indexing { list, axis, index: body.text()?.into() })
        })?,
    })
}

fn read_run(body: &mut TapeReader) -> Result<Run, Damage> {
    let optional_text = |body: &mut TapeReader| Ok(body.list(|it| Ok(it.text()?.into()))?.pop());
    let named_ending = |name: &str| Ending::ALL.into_iter().find(|ending| ending.name() == name);
    Ok(Run {
        title: body.text()?.into(),
        tape: body.bytes()?.into(),
        output: body.text()?.into(),
        error_output: body.text()?.into(),
        result: optional_text(body)?,
        ending: named_ending(body.text()?).ok_or(Damage("an ending is of no known kind"))?,
        problem: optional_text(body)?,
        stopped_at: body
            .list(|body| Ok(SourceLine { source: body.number()?, number: body.number()? }))?
            .pop(),
    })
}

#[derive(Default)]
struct Writer(Vec<u8>);

impl Writer {
    fn number(&mut self, mut number: usize) {
        while number >= 0x80 {
            self.0.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.0.push(number as u8);
    }

    fn bytes(&mut self, bytes: &(impl AsRef<[u8]> + ?Sized)) {
        self.number(bytes.as_ref().len());
        self.0.extend(bytes.as_ref());
    }

    fn list<T>(&mut self, items: &[T], write: impl Fn(&mut Self, &T)) {
        self.number(items.len());
        for item in items {
            write(self, item);
        }
    }

    fn function(&mut self, function: &Function) {
        self.bytes(&function.name);
        self.number(function.source);
        self.number(*function.lines.start() as usize);
        self.number(*function.lines.end() as usize);
        self.list(&function.indexings, |body, indexing| {
            body.bytes(&indexing.list);
            body.number(indexing.axis);
            body.bytes(&indexing.index);
        });
    }

    fn run(&mut self, run: &Run) {
        self.bytes(&run.title);
        self.bytes(&run.tape);
        self.bytes(&run.output);
        self.bytes(&run.error_output);
        self.list(run.result.as_slice(), Self::bytes);
        self.bytes(run.ending.name());
        self.list(run.problem.as_slice(), Self::bytes);
        self.list(run.stopped_at.as_slice(), |body, line| {
            body.number(line.source);
            body.number(line.number as usize);
        });
    }
}
