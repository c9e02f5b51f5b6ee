//! Reads numbers, texts, values and events from bytes that may be damaged.

use std::ops::Range;
use std::sync::Arc;

use kineograph::internals::values::{Form, Identity, Shape, Value};

use super::event::{Deed, Event, Place, Slot, Status, Target};
use super::{MOST_DEPTH, MOST_VALUES, tags};

/// What is wrong with a recording.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Damage(pub &'static str);

impl Damage {
    pub const ENDS_EARLY: Self = Self("it ends too early");
    pub const TOO_MANY_VALUES: Self = Self("it holds over 4,000,000 values at once");
    const TOO_LARGE: Self = Self("a number is too large");
}

type Result<T> = std::result::Result<T, Damage>;

/// The names and shapes that a tape has defined.
#[derive(Default)]
pub struct Tables {
    names: Vec<Arc<str>>,
    shapes: Vec<Arc<Shape>>,
    /// Where the latest definition ends. A tape is read more than once, and each counts only once.
    read_up_to: usize,
}

impl Tables {
    /// Takes in `event`, which ends at `position`, if it is a definition that is new.
    pub fn define(&mut self, event: &Event, position: usize) {
        match event {
            Event::Name(name) if position > self.read_up_to => self.names.push(Arc::clone(name)),
            Event::Shape(shape) if position > self.read_up_to => {
                self.shapes.push(Arc::clone(shape))
            }
            _ => return,
        }
        self.read_up_to = position;
    }
}

pub struct TapeReader<'a> {
    bytes: &'a [u8],
    pub position: usize,
    /// How many values the present event has had.
    values: usize,
}

impl<'a> TapeReader<'a> {
    pub fn new(bytes: &'a [u8], position: usize) -> Self {
        Self { bytes, position, values: 0 }
    }

    pub fn is_at_end(&self) -> bool {
        self.position >= self.bytes.len()
    }

    pub fn byte(&mut self) -> Result<u8> {
        let byte = *self.bytes.get(self.position).ok_or(Damage::ENDS_EARLY)?;
        self.position += 1;
        Ok(byte)
    }

    fn take(&mut self, length: usize) -> Result<&'a [u8]> {
        let taken = self.bytes[self.position..].get(..length).ok_or(Damage::ENDS_EARLY)?;
        self.position += length;
        Ok(taken)
    }

    pub fn number<T: TryFrom<u128>>(&mut self) -> Result<T> {
        let mut byte = self.byte()?;
        let (mut number, mut shift) = (u128::from(byte & 0x7F), 0);
        while byte >= 0x80 {
            byte = self.byte()?;
            shift += 7;
            number |= u128::from(byte & 0x7F).checked_shl(shift).ok_or(Damage::TOO_LARGE)?;
        }
        number.try_into().map_err(|_| Damage::TOO_LARGE)
    }

    pub fn bytes(&mut self) -> Result<&'a [u8]> {
        let length = self.number()?;
        self.take(length)
    }

    pub fn text(&mut self) -> Result<&'a str> {
        str::from_utf8(self.bytes()?).map_err(|_| Damage("a text is not UTF-8"))
    }

    pub fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let length: usize = self.number()?;
        if length > MOST_VALUES {
            return Err(Damage::TOO_MANY_VALUES);
        }
        // The length is not believed until the items are there.
        let mut items = Vec::with_capacity(length.min(1024));
        for _ in 0..length {
            items.push(item(self)?);
        }
        Ok(items)
    }

    pub fn event(&mut self, tables: &Tables) -> Result<Event> {
        self.values = 0;
        Ok(match self.byte()? {
            tags::NAME => Event::Name(self.text()?.into()),
            tags::SHAPE => {
                let (name, fields) = (self.name(tables)?, self.list(|it| it.name(tables))?);
                Event::Shape(Arc::new(Shape { name, fields }))
            }
            tags::CALL => Event::Call(self.number()?),
            tags::BEGIN => Event::Begin,
            tags::RESULT => Event::Result(self.value(tables, 0)?),
            tags::LEAVE => Event::Leave,
            tag @ (tags::DECLARE | tags::HOLD) => Event::Declare {
                name: self.name(tables)?,
                value: self.value(tables, 0)?,
                is_local: tag == tags::DECLARE,
            },
            tags::FORGET => Event::Forget(self.slot()?),
            tags::SET => {
                let place = self.place()?;
                let value = self.value(tables, place.path.len())?;
                Event::Set(place, value)
            }
            tags::SPLICE => {
                let (place, gone) = (self.place()?, self.range()?);
                let items = self.list(|it| it.value(tables, place.path.len() + 1))?;
                Event::Splice(place, gone, items)
            }
            tags::REFER => Event::Refer(self.slot()?, Target { place: self.place()?, part: None }),
            tags::REFER_TO_PART => {
                let (slot, place) = (self.slot()?, self.place()?);
                Event::Refer(slot, Target { place, part: Some(self.range()?) })
            }
            tags::KNOWN => Event::Status(self.slot()?, Status::Known),
            tags::LAST_SEEN => Event::Status(self.slot()?, Status::LastSeen),
            tags::MOVED => Event::Status(self.slot()?, Status::Moved),
            tags::READ => Event::Read(self.place()?),
            tags::OUTPUT => Event::Output { standard: self.number()?, error: self.number()? },
            tags::STATEMENT => Event::Step(self.number()?, Deed::Statement),
            tags::TEST_PASSED => Event::Step(self.number()?, Deed::Test(true)),
            tags::TEST_FAILED => Event::Step(self.number()?, Deed::Test(false)),
            _ => return Err(Damage("an event is of no known kind")),
        })
    }

    fn slot(&mut self) -> Result<Slot> {
        self.number().map(Slot)
    }

    fn place(&mut self) -> Result<Place> {
        Ok(Place { slot: self.slot()?, path: self.list(Self::number)? })
    }

    fn range(&mut self) -> Result<Range<usize>> {
        let (start, length): (usize, usize) = (self.number()?, self.number()?);
        Ok(start..start.checked_add(length).ok_or(Damage::TOO_LARGE)?)
    }

    fn name(&mut self, tables: &Tables) -> Result<Arc<str>> {
        tables.names.get(self.number::<usize>()?).cloned().ok_or(Damage("a name is not defined"))
    }

    fn value(&mut self, tables: &Tables, depth: usize) -> Result<Value> {
        self.values += 1;
        if self.values > MOST_VALUES {
            return Err(Damage::TOO_MANY_VALUES);
        }
        if depth > MOST_DEPTH {
            return Err(Damage("a value is over 400 deep"));
        }
        let form = match self.byte()? {
            tags::LIST => Form::List,
            tags::DEQUE => Form::Deque,
            tags::HEAP => Form::Heap,
            tags::SET_OF => Form::Set,
            tags::MAP => Form::Map,
            tags::TUPLE => Form::Tuple,
            tags::DESCRIBED => Form::Described,
            tags::POINTER => Form::Pointer(Identity(self.number()?)),
            tags::RECORD => {
                let shape = tables.shapes.get(self.number::<usize>()?);
                Form::Record(Arc::clone(shape.ok_or(Damage("a shape is not defined"))?))
            }
            tag => return self.simple_value(tag),
        };
        Ok(Value::group(form, self.list(|it| it.value(tables, depth + 1))?))
    }

    fn simple_value(&mut self, tag: u8) -> Result<Value> {
        Ok(match tag {
            tags::UNKNOWN => Value::Unknown,
            tags::WHOLE => Value::Whole(self.number()?),
            tags::NEGATIVE => Value::Whole(-1 - self.number::<i128>()?),
            tags::DECIMAL => {
                let bytes = self.take(8)?.try_into().map_err(|_| Damage::ENDS_EARLY)?;
                Value::Decimal(f64::from_le_bytes(bytes))
            }
            tags::FALSE => Value::Truth(false),
            tags::TRUE => Value::Truth(true),
            tags::LETTER => {
                Value::Letter(char::from_u32(self.number()?).ok_or(Damage("a letter is none"))?)
            }
            tags::TEXT => Value::Text(self.text()?.into()),
            tags::PRINTED => Value::Printed(self.text()?.into()),
            tags::LINK => Value::Link(Identity(self.number()?)),
            _ => return Err(Damage("a value is of no known kind")),
        })
    }
}
