use std::fmt;

struct Money {
    cents: i64,
}

impl fmt::Debug for Money {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "${}.{:02}", self.cents / 100, self.cents % 100)
    }
}

impl Money {
    fn add(&mut self, cents: i64) {
        self.cents += cents;
        println!("self = {self:?}");
    }
}

impl fmt::Display for Money {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cents = self.cents;
        write!(f, "{cents}c")
    }
}

fn main() {
    let mut purse = vec![Money { cents: 150 }];
    purse[0].add(5);
    println!("purse = {purse:?}");
    purse[0].cents = 7;
    println!("purse = {purse:?}");
    let cents = &mut purse[0].cents;
    *cents += 1;
    println!("purse = {purse:?}");
    let text = purse[0].to_string();
    println!("text = {text:?}");
}
