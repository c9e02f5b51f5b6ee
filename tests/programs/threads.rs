use std::sync::{
    Arc, Mutex,
    atomic::{AtomicU32, Ordering},
    mpsc,
};
use std::thread;

fn work(id: u32) -> u32 {
    id * id
}

fn main() {
    let total = Arc::new(Mutex::new(0));
    let done = Arc::new(AtomicU32::new(0));
    let (sender, receiver) = mpsc::channel();
    let mut handles = Vec::new();
    for id in 1..4 {
        let (total, done, sender) = (total.clone(), done.clone(), sender.clone());
        handles.push(thread::spawn(move || {
            *total.lock().unwrap() += work(id);
            done.fetch_add(1, Ordering::SeqCst);
            sender.send(id).unwrap();
        }));
    }
    drop(sender);
    for handle in handles {
        handle.join().unwrap();
    }
    println!("total ~ {total:?}");
    println!("done ~ {done:?}");
    let received: u32 = receiver.iter().sum();
    println!("received = {received:?}");
    let guard = total.lock().unwrap();
    println!("guard = {guard:?}");
}
