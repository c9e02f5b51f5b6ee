use std::{error::Error, fmt, num::ParseIntError};

#[derive(Debug)]
enum Fault {
    Parse(ParseIntError),
    Negative(i32),
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Fault::Parse(cause) => cause.fmt(f),
            Fault::Negative(n) => write!(f, "{n} is negative"),
        }
    }
}

impl Error for Fault {}

impl From<ParseIntError> for Fault {
    fn from(cause: ParseIntError) -> Self {
        Self::Parse(cause)
    }
}

fn read(texts: &mut Vec<&str>) -> Result<u32, Fault> {
    let n: i32 = texts.pop().unwrap().parse()?;
    u32::try_from(n).map_err(|_| Fault::Negative(n))
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut texts = vec!["-1", "7", "x"];
    let first = read(&mut texts);
    println!("first = {first:?}");
    println!("texts = {texts:?}");
    let second = read(&mut texts)?;
    println!("second = {second:?}");
    read(&mut texts)?;
    Ok(())
}
