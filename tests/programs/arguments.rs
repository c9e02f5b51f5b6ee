// arguments: first --second
fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    println!("arguments = {arguments:?}");
    let ours = std::env::vars().filter(|(name, _)| name.starts_with("KINEOGRAPH_FOLDER")).count();
    println!("ours = {ours:?}");
    let nothing = std::io::read_to_string(std::io::stdin()).unwrap();
    println!("nothing = {nothing:?}");
}
