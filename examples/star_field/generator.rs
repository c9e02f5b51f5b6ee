//! Generators of any type behind one, and what their outputs mean.

use std::rc::Rc;

use kineograph::{Error, Result, Seed};

use super::{SIDE, exact_lcg, generators, own_lcg};

/// A remainder is cut down below this to fit an `i32`. It is a multiple of the field's side, so the
/// star lands on the same pixel.
const WIDEST: u64 = (i32::MAX / SIDE * SIDE) as u64;
/// An LCG that ends on one value loses a bit of its state a step, so it is there long before this.
const STEPS_TO_JAM: usize = 128;

/// A generator that has not been started.
pub struct Generator {
    pub name: String,
    /// The name of the function that makes it.
    pub function: &'static str,
    pub flaw: Option<&'static str>,
    pub is_spare: bool,
    range: Range,
    make: Box<dyn Fn(u64) -> Box<dyn Next>>,
    carry: Option<fn(i32, i32) -> i32>,
}

/// Which outputs there can be.
#[derive(Clone, Copy)]
pub enum Range {
    Signed,
    Unsigned,
    /// A remainder, up to this.
    UpTo(u64),
}

/// The bits of one output.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Output(u64);

impl Output {
    /// Whether bit `position` is set. The lowest is 0.
    pub fn bit(self, position: u32) -> bool {
        self.0.checked_shr(position).is_some_and(|bits| bits & 1 == 1)
    }
}

/// What a generator's closure may return.
pub trait Number: 'static {
    const RANGE: Range;
    fn output(self) -> Output;
}

impl Number for i32 {
    const RANGE: Range = Range::Signed;
    fn output(self) -> Output {
        self.cast_unsigned().output()
    }
}

impl Number for u32 {
    const RANGE: Range = Range::Unsigned;
    fn output(self) -> Output {
        Output(self.into())
    }
}

impl Number for u64 {
    const RANGE: Range = Range::UpTo(u64::MAX);
    fn output(self) -> Output {
        Output(self)
    }
}

/// A closure that gives outputs, and can be cloned from behind a `Box`.
trait Next {
    fn next(&mut self) -> Output;
    /// Writes the low 32 bits of each output, with no call between them.
    fn fill(&mut self, words: &mut [[u8; 4]]);
    fn duplicate(&self) -> Box<dyn Next>;
}

impl<N: Number, F: FnMut() -> N + Clone + 'static> Next for F {
    fn next(&mut self) -> Output {
        self().output()
    }

    fn fill(&mut self, words: &mut [[u8; 4]]) {
        // A copy can stay in registers.
        let mut copy = self.clone();
        for word in words {
            *word = (copy().output().0 as u32).to_le_bytes();
        }
        *self = copy;
    }

    fn duplicate(&self) -> Box<dyn Next> {
        Box::new(self.clone())
    }
}

impl Generator {
    /// `function` takes the seed, and gives a closure that returns an `i32`, a `u32` or a `u64`.
    pub fn new<N: Number, F>(name: &str, function: impl Fn(u64) -> F + 'static) -> Self
    where
        F: FnMut() -> N + Clone + 'static,
    {
        // A closure has no name of its own, and goes by that of the function around it.
        let path = std::any::type_name::<F>().rsplit("::").find(|part| !part.starts_with('{'));
        Self {
            // A comma parts the names in a list.
            name: name.replace(',', ";"),
            function: path.unwrap_or_default(),
            flaw: None,
            is_spare: false,
            range: N::RANGE,
            make: Box::new(move |seed| Box::new(function(seed))),
            carry: None,
        }
    }

    /// x = (`a` x + `c`) mod `m`, where `m` is from 2 to 2^64.
    pub fn lcg(name: &str, a: u64, c: u64, m: u128) -> Self {
        let range = Range::UpTo((m - 1) as u64);
        Self { range, ..Self::new(name, move |seed| exact_lcg(seed, a, c, m)) }
    }

    /// With a sentence on what is known to be wrong with it.
    pub fn flaw(self, flaw: &'static str) -> Self {
        Self { flaw: Some(flaw), ..self }
    }

    pub fn spare(self) -> Self {
        Self { is_spare: true, ..self }
    }

    /// It joins two halves that `carry` moves on. One can jam while the outputs still change.
    pub fn with_halves(self, carry: fn(i32, i32) -> i32) -> Self {
        Self { carry: Some(carry), ..self }
    }

    /// The one with this `name` in `generators`, or the one that `lcg:A:C:M` describes.
    pub fn called(name: &str) -> Result<Self> {
        if let Some(numbers) = name.strip_prefix(own_lcg::PREFIX) {
            return own_lcg::generator(numbers);
        }
        let mut all = generators();
        if let Some(index) = all.iter().position(|generator| generator.name == name) {
            return Ok(all.swap_remove(index));
        }
        let names: Vec<_> = all.iter().map(|generator| generator.name.as_str()).collect();
        let unknown = Error::unknown("generator", name, names.iter().copied());
        Err(Error::new(format!("{unknown} (there are {} and lcg:A:C:M)", names.join(", "))))
    }

    /// Refuses a seed from which it would get stuck on one value.
    pub fn start(self, seed: Seed) -> Result<Stream> {
        if self.jams(seed.0) {
            return Err(Error::new(format!(
                "seed {seed} would jam {}: its state gets stuck on one value; try another seed",
                self.name
            )));
        }
        Ok(Stream { next: (self.make)(seed.0), range: self.range, generator: Rc::new(self) })
    }

    fn jams(&self, seed: u64) -> bool {
        if let Some(carry) = self.carry {
            return [(40, 36969), (30, 18000)].into_iter().any(|(offset, multiplier)| {
                let start = (seed as i32).wrapping_add(offset);
                let half = (0..STEPS_TO_JAM).fold(start, |half, _| carry(half, multiplier));
                carry(half, multiplier) == half
            });
        }
        let mut next = (self.make)(seed);
        let mut late = std::iter::repeat_with(|| next.next()).take(STEPS_TO_JAM + 9);
        let first = late.by_ref().take(STEPS_TO_JAM + 1).last();
        late.all(|output| Some(output) == first)
    }

    /// How many bits an output has.
    pub fn bits(&self) -> u32 {
        self.range.largest().ilog2() + 1
    }
}

impl Range {
    #[inline]
    fn largest(self) -> u64 {
        match self {
            Self::Signed | Self::Unsigned => u32::MAX.into(),
            Self::UpTo(largest) => largest,
        }
    }
}

/// A generator at work.
pub struct Stream {
    pub generator: Rc<Generator>,
    range: Range,
    next: Box<dyn Next>,
}

impl Clone for Stream {
    fn clone(&self) -> Self {
        Self { generator: Rc::clone(&self.generator), next: self.next.duplicate(), ..*self }
    }
}

impl Stream {
    #[inline]
    pub fn output(&mut self) -> Output {
        self.next.next()
    }

    /// `output` as the number that a star is made from. As in the post, 32 bits count as signed.
    #[inline]
    pub fn for_star(&self, output: Output) -> i32 {
        match self.range {
            Range::Signed | Range::Unsigned => output.0 as i32,
            Range::UpTo(_) => (output.0 % WIDEST) as i32,
        }
    }

    pub fn next_for_star(&mut self) -> i32 {
        let output = self.output();
        self.for_star(output)
    }

    /// The next output as a share of the generator's range, from 0 up to 1.
    #[inline]
    pub fn fraction(&mut self) -> f64 {
        self.output().0 as f64 / (self.range.largest() as f64 + 1.0)
    }

    /// The next output as its generator's type has it.
    pub fn number(&mut self) -> i128 {
        match (self.output(), self.range) {
            (Output(bits), Range::Signed) => (bits as i32).into(),
            (Output(bits), _) => bits.into(),
        }
    }

    /// Writes each output in 32 bits, lowest byte first. One that has more is scaled down.
    #[allow(dead_code, reason = "it is for `kineograph random --raw`")]
    pub fn fill(&mut self, words: &mut [[u8; 4]]) {
        let count = u128::from(self.range.largest()) + 1;
        if count <= 1 << 32 {
            return self.next.fill(words);
        }
        for word in words {
            *word = (((u128::from(self.output().0) << 32) / count) as u32).to_le_bytes();
        }
    }
}
