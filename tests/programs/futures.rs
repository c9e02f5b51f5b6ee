use std::{
    pin::pin,
    task::{Context, Poll, Waker},
};

fn double(n: u8) -> u8 {
    let twice = n * 2;
    println!("twice = {twice:?}");
    twice
}

async fn add(a: u8, b: u8) -> u8 {
    let sum = async { a + b }.await;
    double(sum)
}

fn run<T>(future: impl Future<Output = T>) -> T {
    let mut future = pin!(future);
    loop {
        if let Poll::Ready(value) = future.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return value;
        }
    }
}

fn main() {
    let mut log = vec![];
    let sum = run(async {
        log.push(1);
        add(1, 2).await
    });
    println!("sum = {sum:?}");
    println!("log = {log:?}");
    let call = async |n| add(n, n).await;
    let again = run(call(2));
    println!("again = {again:?}");
}
