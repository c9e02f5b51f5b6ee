pub mod square;

pub fn file() -> &'static str {
    file!()
}
