//! A problem file's generator may use `random` as it would in plain Python.

use crate::run::{PYTHON, Run, command, json, lacks};
use serde_json::Value;
use std::collections::HashSet;
use std::process::Command;
use tempfile::TempDir;

const REFERENCE: &str = "def solution(x): return 0";

/// A folder with the problem file `p.py`, whose first line is the imports. `None` without Python.
fn problem(code: &str) -> Option<TempDir> {
    let home = tempfile::tempdir().unwrap();
    let source = format!("import collections, math, random\n{code}\n");
    std::fs::write(home.path().join("p.py"), source).unwrap();
    (!lacks(PYTHON, &["--version"])).then_some(home)
}

fn run(home: &TempDir, arguments: &str) -> Run {
    let cache = ["XDG_CACHE_HOME", "LOCALAPPDATA"].map(|name| (name, home.path()));
    Run::of(command(arguments).current_dir(home).envs(cache))
}

/// The first argument of each of 20 cases, from the smallest to the largest.
fn cases(home: &TempDir) -> Vec<Value> {
    let records = run(home, "p.py --seed 7 --count 20").exits(0);
    records.lines().map(|line| json(line)["args"][0].clone()).collect()
}

/// The shrunk case of a solution that is wrong where this holds of `x`.
fn shrunk(home: &TempDir, is_wrong: &str) -> Value {
    let solution = format!("def solution(x): return int({is_wrong})");
    std::fs::write(home.path().join("s.py"), solution).unwrap();
    json(&run(home, "stress p.py s.py --seed 1 --json").exits(1))["case"]["args"][0].clone()
}

/// A generator of binary trees in brackets.
fn tree(is_leaf: &str) -> String {
    format!(
        "def tree(depth): return 'x' if {is_leaf} else '(' + tree(depth + 1) + tree(depth + 1) + ')'
def generate(): return tree(0)
{REFERENCE}"
    )
}

#[test]
fn bad_arguments_raise_what_they_do_in_plain_python() {
    let code = "def outcome(call, r):
    try: eval(call)
    except Exception as error: return repr(error)
    return 'fine'
def generate():
    calls = '''choices('abc', [1, 1]); choices('ab', [0, 0]); choices('ab', [1, 1], cum_weights=[1, 2])
    choices('ab', 3); choices([]); choices('ab', k=1.5); choices('ab', [1, math.inf]); choice([])
    choice({1}); randint(1.5, 3); randint(1, 1e3); randint(3, 1); randint('a', 'b'); randrange(0)
    randrange(1, 9, 0); randrange(2.5); randrange(10**30); sample({1, 2}, 1); sample({1: 2}, 1)
    sample([1], 2); sample([1], -1); sample([1, 2], 1.0); sample(iter([1]), 1); sample(range(10**30), 1)
    sample('ab', 1, counts=[1]); sample('ab', 2, counts=[10**15, 1]); getrandbits(-1); getrandbits(1.0)
    shuffle((1, 2)); shuffle('a'); shuffle({1, 2}); shuffle(bytearray(3)); gammavariate(0, 1)'''
    calls = ['r.' + call.strip() for call in calls.replace('\\n', ';').split(';')]
    return [call + outcome(call, r) for r in (random, random.Random()) for call in calls]";
    let Some(home) = problem(code) else { return };
    let plain = ["-Bc", "import json, p; print(json.dumps(p.generate()))"];
    let expected = Run::of(Command::new(PYTHON).args(plain).current_dir(&home)).exits(0);
    assert_eq!(cases(&home)[19], json(&expected));
}

#[test]
fn sample_reads_only_what_it_takes_and_shuffle_takes_any_mutable_sequence() {
    let code = "class Counted(collections.UserList):
    reads = 0
    def __getitem__(self, at):
        self.reads += 1
        return self.data[at]
def generate():
    items, cards = Counted(range(1000)), collections.deque(range(5))
    random.sample(items, 2)
    random.shuffle(cards)
    return [[int(items.reads < 10)], sorted(cards), list(cards)]";
    let Some(home) = problem(code) else { return };
    let last = &cases(&home)[19];
    assert_eq!([&last[0], &last[1]], [&json("[1]"), &json("[0,1,2,3,4]")]);
    assert_ne!(last[1], last[2]);
}

#[test]
fn wide_draws_vary_in_all_their_bits_and_shrink() {
    let code = format!("def generate(): return format(random.getrandbits(300), 'b')\n{REFERENCE}");
    let Some(home) = problem(&code) else { return };
    assert!(!cases(&home)[19].as_str().unwrap().contains(&"0".repeat(30)));
    let has_mixed_middle = "len(x) > 200 and 30 < x[100:200].count('1') < 70";
    assert!(shrunk(&home, has_mixed_middle).as_str().unwrap().len() > 200);
    assert_eq!(shrunk(&home, "len(x) > 200"), format!("1{}", "0".repeat(200)));
}

#[test]
fn a_generator_may_write_out_a_number_of_any_length() {
    let Some(home) = problem("def generate(): return len(str(10**5000))") else { return };
    assert_eq!(cases(&home)[0], 5001);
}

#[test]
fn distributions_end_and_a_logarithm_of_random_is_defined() {
    let code = "def generate():
    r = random.Random()
    return [r.gauss(0, 1), r.normalvariate(0, 1), r.expovariate(2), r.betavariate(2, 0.5),
        r.triangular(), r.vonmisesvariate(1, 4), math.log(r.random()), 1 / r.random()]";
    let Some(home) = problem(&format!("{code}\n{REFERENCE}")) else { return };
    assert_eq!(cases(&home).iter().map(Value::to_string).collect::<HashSet<_>>().len(), 20);
    std::fs::write(home.path().join("s.py"), REFERENCE).unwrap();
    run(&home, "stress p.py s.py --seed 1 --start 4300").exits(0);
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn a_recursion_ends_and_shrinks_whichever_way_its_test_is_written() {
    for is_leaf in [
        "random.random() < 0.6",
        "random.randint(1, 100) <= 70",
        "random.randint(1, 10**6) > 300_000",
        "random.choice([False, True])",
        "depth == 12 or random.choices([False, True], [2, 1])[0]",
    ] {
        let Some(home) = problem(&tree(is_leaf)) else { return };
        assert_eq!(cases(&home).len(), 20);
        assert_eq!(shrunk(&home, "'(((' in x"), "(((xx)x)x)", "{is_leaf}");
    }
}

#[test]
fn the_first_cases_of_a_recursion_are_small() {
    for is_leaf in ["random.randint(1, 100) > 30", "depth == 50 or random.random() > 0.4"] {
        let Some(home) = problem(&tree(is_leaf)) else { return };
        std::fs::write(home.path().join("s.py"), "def solution(x): return int(len(x) > 150)")
            .unwrap();
        run(&home, "stress p.py s.py --seed 1 --start 0 --count 300").exits(0);
    }
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn a_recursion_without_end_is_the_files_mistake() {
    let odd = "def down(n): return random.choice('ab') + down(n - 2) if n else ''
def generate(): return down(random.randint(0, 9))";
    for code in [&tree("random.random() > 1"), odd] {
        let Some(home) = problem(code) else { return };
        run(&home, "p.py").says(2, "line 2: the problem file fails with RecursionError");
    }
}

#[test]
fn a_loop_that_rejects_the_largest_sizes_ends() {
    let code = "def generate():
    while True:
        n, m = random.randint(1, 100), random.randint(1, 100)
        if n * m <= 500: return [[0] * m] * n";
    let Some(home) = problem(&format!("{code}\n{REFERENCE}")) else { return };
    std::fs::write(home.path().join("s.py"), REFERENCE).unwrap();
    run(&home, "stress p.py s.py --seed 1 --start 4400 --count 2").exits(0);
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn a_loop_that_waits_for_a_large_value_gets_one() {
    let code = "def generate():
    while True:
        x = random.randint(1, 10**9)
        if x > 5 * 10**8: return x";
    let Some(home) = problem(code) else { return };
    assert!(cases(&home).iter().all(|it| it.as_u64() > Some(500_000_000)));
}

#[test]
fn generate_may_fill_any_number_of_the_parameters_that_have_defaults() {
    let reference = "def solution(base, times=2, *, unused=0): return base**times";
    for (returned, expected) in [("3", Ok(9)), ("3, 3", Ok(27)), ("3, 3, 3", Err("3 arguments"))] {
        let code = format!("def generate(): return {returned}\n{reference}");
        let Some(home) = problem(&code) else { return };
        let run = run(&home, "p.py --count 1");
        match expected {
            Ok(answer) => assert_eq!(json(&run.exits(0))["expected"], answer),
            Err(message) => drop(run.says(2, message)),
        }
    }
}
