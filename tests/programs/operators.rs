use std::ops::{Add, AddAssign, Deref, DerefMut, Index, IndexMut, Neg};

#[derive(Debug, Clone, PartialEq, Default)]
struct Matrix {
    cells: Vec<i32>,
}

impl Index<(usize, usize)> for Matrix {
    type Output = i32;
    fn index(&self, (row, column): (usize, usize)) -> &i32 {
        &self.cells[row * 2 + column]
    }
}

impl IndexMut<(usize, usize)> for Matrix {
    fn index_mut(&mut self, (row, column): (usize, usize)) -> &mut i32 {
        &mut self.cells[row * 2 + column]
    }
}

impl Add for Matrix {
    type Output = Self;
    fn add(mut self, other: Self) -> Self {
        self += &other;
        self
    }
}

impl AddAssign<&Matrix> for Matrix {
    fn add_assign(&mut self, other: &Self) {
        for (a, b) in self.cells.iter_mut().zip(&other.cells) {
            *a += b;
        }
    }
}

impl Neg for Matrix {
    type Output = Self;
    fn neg(self) -> Self {
        Self { cells: self.cells.into_iter().map(Neg::neg).collect() }
    }
}

#[derive(Debug)]
struct Stack(Vec<u8>);
impl Deref for Stack {
    type Target = Vec<u8>;
    fn deref(&self) -> &Vec<u8> {
        &self.0
    }
}

impl DerefMut for Stack {
    fn deref_mut(&mut self) -> &mut Vec<u8> {
        &mut self.0
    }
}

fn main() {
    let mut a = Matrix { cells: vec![0; 4] };
    a[(1, 0)] = 3;
    a[(0, 1)] += a[(1, 0)];
    println!("a = {a:?}");
    let b = a.clone();
    a += &b;
    println!("a = {a:?}");
    let c = -(a + b);
    println!("c = {c:?}");
    let mut stack = Stack(vec![]);
    stack.push(1);
    stack[0] = 2;
    println!("stack = {stack:?}");
}
