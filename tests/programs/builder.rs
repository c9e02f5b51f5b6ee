#[derive(Debug, Default, Clone)]
struct Request {
    path: String,
    retries: u8,
    tags: Vec<String>,
}

impl Request {
    fn path(mut self, path: impl Into<String>) -> Self {
        self.path = path.into();
        self
    }
    fn retry(&mut self) -> &mut Self {
        self.retries += 1;
        self
    }
    fn tags(&mut self) -> &mut Vec<String> {
        &mut self.tags
    }
    fn len(&mut self) -> usize {
        self.retries = 0;
        1
    }
}

fn main() {
    let mut request = Request::default().path("/a");
    request.retry().retry();
    println!("request = {request:?}");
    request.tags().push("x".into());
    println!("request = {request:?}");
    let other = Request { retries: 9, ..request.clone() };
    println!("other = {other:?}");
    request.len();
    println!("request = {request:?}");
    let path = request.path;
    request.path = path + "b";
    println!("request = {request:?}");
}
