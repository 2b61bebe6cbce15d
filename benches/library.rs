//! Generating, writing, reading and solving, through the public API: `cargo bench --bench library`.

use boardgen::{Board, Case, Options, Puzzle, strategies};
use criterion::Criterion;

fn problem<C: Case>(criterion: &mut Criterion, uniform: Options) {
    let mut group = criterion.benchmark_group(C::PROBLEM);
    for (name, _) in strategies::<C>() {
        let generator = Options::seeded(1).size(50).strategy(name).generator::<C>().unwrap();
        let mut records = generator.records();
        group.bench_function(format!("generate/{name}"), |bencher| bencher.iter(|| records.next()));
    }

    // Enough cases that the branch predictor cannot learn them.
    let records: Vec<_> = uniform.generator::<C>().unwrap().records().take(256).collect();
    let lines: Vec<String> = records.iter().map(ToString::to_string).collect();
    let (mut records, mut lines) = (records.iter().cycle(), lines.iter().cycle());
    group.bench_function("solve", |bencher| {
        bencher.iter(|| records.next().map(|record| record.case.solve()))
    });
    group.bench_function("oracle", |bencher| {
        bencher.iter(|| records.next().map(|record| record.case.oracle()))
    });
    group.bench_function("write", |bencher| {
        bencher.iter(|| records.next().map(ToString::to_string))
    });
    group.bench_function("read", |bencher| {
        bencher.iter(|| lines.next().map(|line| boardgen::read::<C>(line.as_bytes()).count()))
    });
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let uniform = Options::seeded(1).size(50).strategy("uniform");
    problem::<Board>(&mut criterion, uniform.clone().pieces(200));
    problem::<Puzzle>(&mut criterion, uniform);
    criterion.final_summary();
}
