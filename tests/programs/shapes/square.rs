#[derive(Debug)]
pub struct Square {
    pub side: u8,
}

impl Square {
    pub fn grow(&mut self) {
        self.side += 1;
        println!("self = {self:?}");
    }
}
