#[derive(Debug)]
struct Cursor<'a> {
    data: &'a mut [u8],
    at: usize,
}

impl Cursor<'_> {
    fn put(&mut self, byte: u8) {
        self.data[self.at] = byte;
        self.at += 1;
        clear_last(self.data);
        println!("self = {self:?}");
    }
}

fn clear_last(data: &mut [u8]) {
    *data.last_mut().unwrap() = 0;
}

fn main() {
    let mut buffer = vec![9; 4];
    let mut cursor = Cursor { data: &mut buffer[1..], at: 0 };
    cursor.put(1);
    cursor.put(2);
    println!("cursor = {cursor:?}");
    println!("buffer = {buffer:?}");
    let (mut a, mut b) = (1, 2);
    for slot in [&mut a, &mut b] {
        *slot *= 10;
    }
    println!("a = {a:?}");
    println!("b = {b:?}");
    let mut both = vec![&mut a, &mut b];
    *both[1] += 1;
    println!("both = {both:?}");
    println!("b = {b:?}");
    let mut maybe = Some(&mut a);
    if let Some(inner) = &mut maybe {
        **inner = 0;
    }
    println!("maybe = {maybe:?}");
    println!("a = {a:?}");
    let mut bytes = Vec::new();
    let mut writer = std::io::Cursor::new(&mut bytes);
    std::io::Write::write_all(&mut writer, b"ok").unwrap();
    println!("bytes = {bytes:?}");
}
