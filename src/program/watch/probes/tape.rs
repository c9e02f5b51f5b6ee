//! Turns events into the bytes of a tape.

use std::collections::HashMap;

use crate::node::{Body, Form, Node};
use crate::tags;

#[derive(Default)]
pub struct Tape {
    /// The names and shapes that `events` are the first to use. They go before them.
    pub definitions: Vec<u8>,
    pub events: Vec<u8>,
    names: HashMap<&'static str, usize>,
    shapes: HashMap<(&'static str, &'static str), usize>,
}

fn push_number(bytes: &mut Vec<u8>, mut number: u128) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

fn push_text(bytes: &mut Vec<u8>, text: &str) {
    push_number(bytes, text.len() as u128);
    bytes.extend_from_slice(text.as_bytes());
}

impl Tape {
    pub fn tag(&mut self, tag: u8) -> &mut Self {
        self.events.push(tag);
        self
    }

    pub fn number(&mut self, number: usize) -> &mut Self {
        push_number(&mut self.events, number as u128);
        self
    }

    pub fn place(&mut self, slot: usize, path: &[u32]) -> &mut Self {
        self.number(slot).number(path.len());
        path.iter().fold(self, |tape, &position| tape.number(position as usize))
    }

    pub fn name(&mut self, name: &'static str) -> &mut Self {
        let number = self.name_number(name);
        self.number(number)
    }

    fn name_number(&mut self, name: &'static str) -> usize {
        let next = self.names.len();
        *self.names.entry(name).or_insert_with(|| {
            self.definitions.push(tags::NAME);
            push_text(&mut self.definitions, name);
            next
        })
    }

    fn shape_number(&mut self, name: &'static str, fields: &'static str) -> usize {
        if let Some(&known) = self.shapes.get(&(name, fields)) {
            return known;
        }
        let mut numbers = vec![self.name_number(name), fields.split_whitespace().count()];
        numbers.extend(fields.split_whitespace().map(|field| self.name_number(field)));
        self.definitions.push(tags::SHAPE);
        numbers.into_iter().for_each(|it| push_number(&mut self.definitions, it as u128));
        self.shapes.insert((name, fields), self.shapes.len());
        self.shapes.len() - 1
    }

    pub fn value(&mut self, node: &Node) {
        match &node.body {
            Body::Unknown | Body::Locked => _ = self.tag(tags::UNKNOWN),
            &Body::Whole(high, low) => {
                let number = i128::from(high) << 64 | i128::from(low);
                let (tag, size) =
                    if number < 0 { (tags::NEGATIVE, -1 - number) } else { (tags::WHOLE, number) };
                push_number(&mut self.tag(tag).events, size as u128);
            }
            &Body::Double(bits) => self.decimal(f64::from_bits(bits)),
            // The `f64` that prints the same, which is not the nearest one.
            &Body::Single(bits) => {
                self.decimal(f32::from_bits(bits).to_string().parse().unwrap_or(f64::NAN));
            }
            &Body::Truth(truth) => _ = self.tag(if truth { tags::TRUE } else { tags::FALSE }),
            &Body::Letter(letter) => _ = self.tag(tags::LETTER).number(letter as usize),
            Body::Text(text) => push_text(&mut self.tag(tags::TEXT).events, text),
            Body::Printed(text) => push_text(&mut self.tag(tags::PRINTED).events, text),
            &(Body::Link(identity) | Body::Ring(identity)) => {
                self.tag(tags::LINK).number(identity as usize);
            }
            Body::Group(group) => {
                self.form(group.form).number(group.items.len());
                group.items.iter().for_each(|item| self.value(item));
            }
        }
    }

    fn decimal(&mut self, number: f64) {
        self.tag(tags::DECIMAL).events.extend(number.to_le_bytes());
    }

    fn form(&mut self, form: Form) -> &mut Self {
        match form {
            Form::Plain(tag) => self.tag(tag),
            Form::Boxed(identity) | Form::Shared(identity) => {
                self.tag(tags::POINTER).number(identity as usize)
            }
            Form::Record(name, fields) => {
                let shape = self.shape_number(name, fields);
                self.tag(tags::RECORD).number(shape)
            }
        }
    }
}
