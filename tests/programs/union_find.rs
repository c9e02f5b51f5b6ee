#[derive(Debug)]
struct Sets {
    parent: Vec<usize>,
    size: Vec<u32>,
}

impl Sets {
    fn find(&mut self, x: usize) -> usize {
        if self.parent[x] != x {
            self.parent[x] = self.find(self.parent[x]);
        }
        self.parent[x]
    }

    fn join(&mut self, a: usize, b: usize) {
        let (a, b) = (self.find(a), self.find(b));
        if a == b {
            return;
        }
        self.parent[a] = b;
        self.size[b] += self.size[a];
        println!("self = {self:?}");
    }
}

fn main() {
    let mut sets = Sets { parent: (0..90).collect(), size: vec![1; 90] };
    for (a, b) in [(0, 1), (1, 2), (2, 3), (0, 3), (0, 89)] {
        sets.join(a, b);
        println!("sets = {sets:?}");
    }
}
