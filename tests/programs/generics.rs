use std::{fmt::Debug, marker::PhantomData};

#[derive(Debug)]
struct Stack<T, const N: usize = 2>
where
    T: Copy,
{
    items: [Option<T>; N],
    length: usize,
}

#[derive(Debug)]
struct Tagged<'a, T: ?Sized + 'a, Unit>(&'a T, PhantomData<Unit>);

struct Unsized<T: ?Sized> {
    tail: T,
}

trait Container {
    type Item;
    const EMPTY: usize = 0;
    fn put(&mut self, item: Self::Item) -> Result<(), Self::Item>;
}

impl<T: Copy, const N: usize> Container for Stack<T, N> {
    type Item = T;
    fn put(&mut self, item: T) -> Result<(), T> {
        *self.items.get_mut(self.length).ok_or(item)? = Some(item);
        self.length += 1;
        Ok(())
    }
}

fn fill<C: Container + Debug>(
    container: &mut C,
    items: impl IntoIterator<Item = C::Item>,
) -> usize {
    let mut count = C::EMPTY;
    for item in items {
        count += container.put(item).is_ok() as usize;
        println!("container = {container:?}");
    }
    count
}

fn main() {
    let mut stack: Stack<char> = Stack { items: [None; 2], length: 0 };
    let count = fill(&mut stack, "abc".chars());
    println!("count = {count:?}");
    let tagged = Tagged::<str, u8>("text", PhantomData);
    println!("tagged = {tagged:?}");
    let wide: &Unsized<[u8]> = &Unsized { tail: [1, 2] };
    let length = wide.tail.len();
    println!("length = {length:?}");
}
