//! Works on several threads, and writes the results in the items' order.
//!
//! Each thread takes a chunk of items, and at once queues a channel on which its text will come.
//! The queue is therefore in order, and the calling thread only has to write what it gives.

use std::io;
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::{Duration, Instant};

/// Chunks grow or shrink to take about this long: rare locking, yet an even end and prompt output.
const CHUNK_TIME: Duration = Duration::from_millis(4);
const LARGEST_CHUNK: usize = 1024;
/// How many finished chunks may wait behind a slow one, beyond one a thread. It bounds memory.
const BACKLOG: usize = 32;

struct Finished {
    text: Vec<u8>,
    items: usize,
    went_well: bool,
}

/// Works through what `fill` gives until it gives nothing, and passes `write` the text and the
/// number of items of each chunk. Returns whether `job` always returned true.
pub fn in_order<T>(
    threads: usize,
    fill: impl FnMut(&mut Vec<T>, usize) + Send,
    job: impl Fn(T, &mut Vec<u8>) -> bool + Sync,
    mut write: impl FnMut(&[u8], usize) -> io::Result<()>,
) -> io::Result<bool> {
    let (fill, job) = (&Mutex::new(fill), &job);
    std::thread::scope(|scope| {
        let (queue, chunks) = mpsc::sync_channel(BACKLOG + threads);
        for (index, queue) in vec![queue; threads].into_iter().enumerate() {
            match std::thread::Builder::new().spawn_scoped(scope, move || work(fill, job, &queue)) {
                Err(error) if index == 0 => return Err(error),
                // If the system grants fewer threads, those that there are do all the work.
                _ => {}
            }
        }
        let mut all_well = true;
        for chunk in chunks {
            let Finished { text, items, went_well } = chunk.recv().map_err(io::Error::other)?;
            write(&text, items)?;
            all_well &= went_well;
        }
        Ok(all_well)
    })
}

/// Goes on until the items run out, or nobody takes the results any more.
fn work<T>(
    fill: &Mutex<impl FnMut(&mut Vec<T>, usize)>,
    job: impl Fn(T, &mut Vec<u8>) -> bool,
    queue: &SyncSender<Receiver<Finished>>,
) {
    let (mut chunk, mut size, mut text_length) = (Vec::new(), 1, 0);
    while let Ok(mut fill) = fill.lock() {
        fill(&mut chunk, size);
        let (sender, receiver) = mpsc::sync_channel(1);
        if chunk.is_empty() || queue.send(receiver).is_err() {
            return;
        }
        drop(fill);

        let (start, items) = (Instant::now(), chunk.len());
        let mut text = Vec::with_capacity(text_length);
        let went_well = chunk.drain(..).fold(true, |well, item| job(item, &mut text) & well);
        size = if start.elapsed() < CHUNK_TIME { size * 2 } else { size / 2 };
        (size, text_length) = (size.clamp(1, LARGEST_CHUNK), text.len());
        if sender.send(Finished { text, items, went_well }).is_err() {
            return;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;
    use std::sync::atomic::AtomicUsize;
    use std::sync::atomic::Ordering::SeqCst;

    use super::*;

    fn counting(
        mut numbers: impl Iterator<Item = u32> + Send,
    ) -> impl FnMut(&mut Vec<u32>, usize) + Send {
        move |chunk, most| chunk.extend(numbers.by_ref().take(most))
    }

    #[test]
    fn results_keep_their_order_when_some_jobs_are_slow() {
        let expected: Vec<u8> = (0..50_000u32).flat_map(u32::to_le_bytes).collect();
        for (threads, bad) in [(1, 49_999), (2, 0), (7, 50_000)] {
            let mut output = Vec::new();
            let job = |number: u32, text: &mut Vec<u8>| {
                if number % 9_000 == 1 {
                    std::thread::sleep(Duration::from_millis(6));
                }
                text.extend(number.to_le_bytes());
                number != bad
            };
            let outcome =
                in_order(threads, counting(0..50_000), job, |text, _| output.write_all(text));
            assert_eq!(outcome.unwrap(), bad == 50_000);
            assert!(output == expected, "{threads} threads");
        }
    }

    #[test]
    fn endless_work_waits_behind_a_slow_job_and_ends_when_writing_fails() {
        let done = AtomicUsize::new(0);
        let job = |number: u32, _: &mut Vec<u8>| {
            if number == 0 {
                std::thread::sleep(Duration::from_millis(100));
            }
            done.fetch_add(1, SeqCst);
            true
        };
        let outcome = in_order(3, counting(0..), job, |_, _| Err(io::ErrorKind::BrokenPipe.into()));
        assert_eq!(outcome.unwrap_err().kind(), io::ErrorKind::BrokenPipe);
        assert!(done.into_inner() <= (BACKLOG + 4) * LARGEST_CHUNK);
    }
}
