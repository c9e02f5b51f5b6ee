fn here() -> u32 {
    std::panic::Location::caller().line()
}
#[track_caller]
fn caller() -> u32 {
    std::panic::Location::caller().line()
}

mod inner {
    pub fn path() -> &'static str {
        module_path!()
    }
}

fn main() {
    let place = (file!(), line!(), column!());
    println!("place = {place:?}");
    let lines = [here(), caller()];
    println!("lines = {lines:?}");
    let path = inner::path();
    println!("path = {path:?}");
    let name = std::any::type_name_of_val(&here);
    println!("name = {name:?}");
    let thread = std::thread::current().name().map(String::from);
    println!("thread = {thread:?}");
    let checked = cfg!(debug_assertions);
    println!("checked = {checked:?}");
}
