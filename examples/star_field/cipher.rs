//! The stream of rand's `StdRng`, in a form that can be cloned, which rewinding needs.

use rand::rngs::ChaCha12Rng;
use rand::{Rng, SeedableRng};

pub struct Cipher(ChaCha12Rng);

impl Cipher {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha12Rng::seed_from_u64(seed))
    }

    #[inline]
    pub fn next_u32(&mut self) -> u32 {
        self.0.next_u32()
    }
}

impl Clone for Cipher {
    fn clone(&self) -> Self {
        Self(ChaCha12Rng::deserialize_state(&self.0.serialize_state()))
    }
}
