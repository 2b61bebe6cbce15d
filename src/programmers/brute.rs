//! What several oracles need: every possibility, listed. No solver may use any of it.

/// Every order of the items. Those that start with earlier items come first.
pub fn orders<T: Clone>(items: &[T]) -> Vec<Vec<T>> {
    let mut orders = vec![Vec::new()];
    for _ in items {
        orders = lengthened(&orders, &|order| {
            (0..items.len()).filter(|it| !order.contains(it)).collect()
        });
    }
    chosen(items, &orders)
}

/// Every list of this length that the items make, with repeats. Those that start with earlier items come first.
pub fn sequences<T: Clone>(items: &[T], length: usize) -> Vec<Vec<T>> {
    let mut sequences = vec![Vec::new()];
    for _ in 0..length {
        sequences = lengthened(&sequences, &|_| (0..items.len()).collect());
    }
    chosen(items, &sequences)
}

/// Every choice of none, some or all of the items, each in their order.
pub fn subsets<T: Clone>(items: &[T]) -> Vec<Vec<T>> {
    let subset = |bits: usize| (0..items.len()).filter(|at| bits >> at & 1 == 1).collect();
    chosen(items, &Vec::from_iter((0..1 << items.len()).map(subset)))
}

/// The cheapest way from one node to each of those below `count`. An arc is where it starts, where it ends and its cost.
pub fn distances(count: usize, arcs: &[[usize; 3]], start: usize) -> Vec<Option<usize>> {
    let mut best = vec![None; count];
    best[start] = Some(0);
    loop {
        let before = best.clone();
        for &[from, to, cost] in arcs {
            best[to] = best[from].map(|it| it + cost).into_iter().chain(best[to]).min();
        }
        if best == before {
            return best;
        }
    }
}

/// The fewest steps from one of these cells to each of them, where a step goes up, down, left or right.
pub fn steps_among(cells: &[(usize, usize)], start: usize) -> Vec<Option<usize>> {
    let mut arcs = Vec::new();
    for (from, a) in cells.iter().enumerate() {
        for (to, b) in cells.iter().enumerate() {
            if a.0.abs_diff(b.0) + a.1.abs_diff(b.1) == 1 {
                arcs.push([from, to, 1]);
            }
        }
    }
    distances(cells.len(), &arcs, start)
}

/// The row and the column of each cell of a grid, row by row.
pub fn cells(rows: usize, columns: usize) -> Vec<(usize, usize)> {
    (0..rows * columns).map(|at| (at / columns, at % columns)).collect()
}

fn lengthened(lists: &[Vec<usize>], next: &dyn Fn(&[usize]) -> Vec<usize>) -> Vec<Vec<usize>> {
    let longer =
        lists.iter().flat_map(|list| next(list).into_iter().map(|it| [list, &[it][..]].concat()));
    longer.collect()
}

fn chosen<T: Clone>(items: &[T], lists: &[Vec<usize>]) -> Vec<Vec<T>> {
    lists.iter().map(|list| list.iter().map(|&at| items[at].clone()).collect()).collect()
}
