use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::fmt::Write;
use std::ops::{AddAssign, Index, IndexMut};

#[derive(Debug)]
struct Grid {
    cells: Vec<u32>,
    name: String,
}

impl Index<(usize, usize)> for Grid {
    type Output = u32;
    fn index(&self, (row, column): (usize, usize)) -> &u32 {
        &self.cells[row * 12 + column]
    }
}

impl IndexMut<(usize, usize)> for Grid {
    fn index_mut(&mut self, (row, column): (usize, usize)) -> &mut u32 {
        &mut self.cells[row * 12 + column]
    }
}

impl AddAssign<u32> for Grid {
    fn add_assign(&mut self, more: u32) {
        self.cells[0] += more;
    }
}

impl Grid {
    fn size(&self) -> usize {
        self.cells.len()
    }

    fn bump(&mut self) -> u32 {
        self.cells[1] += 1;
        self.cells[1]
    }

    fn chain(&mut self) -> &mut Self {
        self.cells[2] += 1;
        self
    }
}

fn total(list: &[u32]) -> u32 {
    list[0] + list[1]
}

fn through_cells(counts: &[Cell<u32>], log: &RefCell<Vec<u32>>) {
    counts[3].set(9);
    log.borrow_mut().insert(0, 4);
}

fn with(list: &mut Vec<u32>, action: fn(&mut Vec<u32>)) {
    action(list);
}

fn with_std(list: &mut [u32], action: impl Fn(&mut [u32])) {
    action(list)
}

macro_rules! clear_second {
    ($list:expr) => {
        $list[1] = 0
    };
}

fn by_macro(list: &mut [u32]) {
    clear_second!(list);
}

fn main() {
    let mut grid = Grid { cells: (0..144).collect(), name: String::new() };
    grid[(2, 3)] = 0;
    println!("grid ~ {grid:?}");
    grid[(2, 4)] += 5;
    println!("grid ~ {grid:?}");
    grid += 3;
    println!("grid ~ {grid:?}");
    grid.chain().chain().cells.swap(5, 6);
    println!("grid ~ {grid:?}");
    grid.chain().name.push('x');
    println!("grid ~ {grid:?}");
    write!(grid.name, "{}", 7).unwrap();
    println!("grid ~ {grid:?}");
    grid.cells[9] = grid.bump();
    println!("grid ~ {grid:?}");
    let size = grid.size();
    grid.cells.resize(size + 2, 1);
    println!("grid ~ {grid:?}");

    let mut list: Vec<u32> = (0..150).rev().collect();
    let first = total(&list);
    list.insert(7, first);
    println!("list ~ {list:?}");
    list.sort_by_key(|it| total(&[*it, 1]));
    println!("list ~ {list:?}");
    Vec::retain(&mut list, |it| it % 7 != 0);
    println!("list ~ {list:?}");
    <[u32]>::sort_by(&mut list, |a, b| b.cmp(a));
    println!("list ~ {list:?}");
    with(&mut list, Vec::dedup);
    with(&mut list, |it| it.rotate_left(3));
    println!("list ~ {list:?}");
    with_std(&mut list, <[u32]>::reverse);
    println!("list ~ {list:?}");
    by_macro(&mut list);
    println!("list ~ {list:?}");
    list[10..20].copy_from_slice(&[1; 10]);
    println!("list ~ {list:?}");
    let mut push = |it| list.push(it);
    push(3);
    [4, 5].into_iter().for_each(push);
    println!("list ~ {list:?}");
    let mut other = vec![1; 120];
    list.append(&mut other);
    println!("other ~ {other:?}");
    (list[0], list[1]) = (list[1], list[0]);
    println!("list ~ {list:?}");

    let (counts, log) = (vec![Cell::new(0); 120], RefCell::new(vec![0; 120]));
    through_cells(&counts, &log);
    println!("counts ~ {counts:?}");
    println!("log ~ {log:?}");

    let mut map: BTreeMap<u32, BTreeSet<u32>> = (0..60).map(|it| (it, [it].into())).collect();
    map.get_mut(&3).unwrap().insert(8);
    println!("map ~ {map:?}");
    map.entry(99).and_modify(|it| it.clear()).or_default().insert(1);
    println!("map ~ {map:?}");
    if let Some(mut first) = map.first_entry() {
        first.get_mut().insert(5);
    }
    println!("map ~ {map:?}");

    let mut queues = vec![VecDeque::from([1, 2]); 60];
    let moved = queues[0].pop_front().unwrap();
    queues[moved].push_back(7);
    println!("queues ~ {queues:?}");
    queues.last_mut().unwrap().make_contiguous().reverse();
    println!("queues ~ {queues:?}");
}
