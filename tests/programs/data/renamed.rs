pub fn three() -> usize {
    include_bytes!("poem.txt").len().min(3)
}
