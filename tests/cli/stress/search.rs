//! What the search finds beyond plain random cases, and how long it goes on.

use super::{beside, lacks_language};
use serde_json::json;

const WINDOWS: &str = "import random
def generate():
    n = random.randint(1, 100_000)
    return [random.randint(1, 10**9) for _ in range(n)], random.randint(1, n)
def solution(a, k): return k";

#[test]
#[ignore = "slow: .ci/run has it"]
fn a_solution_that_is_slow_on_one_shape_is_told_which() {
    let source = "def highest(a, i, k):
    return max(a[i : i + k])
def solution(a, k):
    top = highest(a, 0, k)
    for i in range(1, len(a) - k + 1):
        if a[i - 1] == top and a[i - 1] > a[i]:
            top = highest(a, i, k)
    return k";
    let report = beside(WINDOWS, "a.py", source).patient().report("p.py --time-limit 1", "timeout");
    let reasons = report["reasons"].to_string();
    for words in ["falling values in a", "k in the middle of its range", "inside `highest`"] {
        assert!(reasons.contains(words), "{reasons}");
    }
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn a_shape_that_is_slow_but_passes_does_not_hide_one_that_times_out() {
    let problem = "import random
def generate(): return [random.randint(1, 10**9) for _ in range(random.randint(1, 500))]
def solution(a): return len(a)";
    // Random values take 0.5 s in all, and the largest prime 20 times as long.
    let source = "import time
def solution(a):
    end = time.process_time() + sum(0.02 if x == 999_999_937 else 0.001 for x in a)
    while time.process_time() < end:
        pass
    return len(a)";
    beside(problem, "a.py", source).report("p.py --time-limit 2", "timeout");
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn a_shape_that_is_slow_only_while_it_is_short_does_not_hide_one_that_stays_slow() {
    let problem = "import random
def generate(): return [random.randint(1, 20_000) for _ in range(random.randint(1, 100_000))]
def solution(a): return len(a)";
    // Rising values must repeat at the full size, and then the window stays short.
    let source = "def solution(a):
    window = []
    for x in a:
        if x in window:
            del window[: window.index(x) + 1]
        window.append(x)
    return len(a)";
    beside(problem, "a.py", source).patient().report("p.py --time-limit 1", "timeout");
}

#[test]
fn a_budget_ends_the_search_and_every_stage_has_a_turn() {
    if lacks_language("py") {
        return;
    }
    let problem = WINDOWS.replace("100_000", "500");
    let report = beside(&problem, "a.py", "def solution(a, k): return +k")
        .report("p.py --budget 0.01", "pass");
    let stages = Vec::from_iter(report["stages"].as_array().unwrap().iter().map(|it| &it["stage"]));
    assert!(
        stages.len() == 5 && stages[2] == "mutated cases" && report["cases"].as_u64() < Some(1000),
        "{report}"
    );
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn a_small_space_is_run_whole_and_ends_the_search_whatever_the_budget() {
    if lacks_language("py") {
        return;
    }
    let problem =
        "import random\ndef generate(): return random.randint(1, 700)\ndef solution(n): return n";
    let workspace = beside(problem, "a.py", "def solution(n): return +n");
    assert_eq!(workspace.report("p.py --budget 3600", "pass")["cases"], 700);
}

#[test]
fn a_count_finds_the_same_wrong_answer_with_any_jobs() {
    if lacks_language("py") {
        return;
    }
    let source = "def solution(a, k): return k + (len(a) > 20 and any(y == 3 * x > 999 for x, y in zip(a, a[1:])))";
    let workspace = beside(&WINDOWS.replace("100_000", "500"), "a.py", source);
    let [one, five] = [1, 5]
        .map(|jobs| workspace.report(&format!("p.py --count 4000 --jobs {jobs}"), "wrong-answer"));
    assert!(["cases", "original"].iter().all(|&field| one[field] == five[field]));
}

#[test]
fn a_subtree_takes_the_place_of_its_parent() {
    if lacks_language("py") {
        return;
    }
    let problem = "import random
def term(depth):
    kind = random.choice('x+*') if depth else 'x'
    return random.choice('xy') if kind == 'x' else kind + term(depth - 1) + term(depth - 1)
def generate(): return term(5)
def solution(text): return 0";
    let workspace = beside(problem, "a.py", "def solution(text): return int('*y+' in text)");
    for start in [300, 1000, 2000] {
        let report = workspace.report(&format!("p.py --start {start}"), "wrong-answer");
        assert_eq!(report["case"]["args"], json!(["*y+xx"]));
    }
}

#[test]
#[ignore = "slow: .ci/run has it"]
fn a_path_is_climbed_from_its_far_end_and_small_numbers_are_tried_in_pairs() {
    if lacks_language("py") {
        return;
    }
    let links = "import random
def generate():
    n = random.randint(2, 20_000)
    return n, [random.sample(range(n), 2) for _ in range(random.randint(1, 20_000))]
def solution(n, links): return len(links)";
    let recursive = "def solution(n, links):
    parent = list(range(n))
    def find(x):
        if parent[x] != x: parent[x] = find(parent[x])
        return parent[x]
    for link in links:
        a, b = sorted(map(find, link))
        parent[b] = a
    return len(links)";
    beside(links, "a.py", recursive).patient().report("p.py", "crash");
    let rate = "import random
def generate():
    games = random.randint(1, 10**9)
    return random.randint(0, games), games
def solution(wins, games): return wins * 100 // games";
    let in_floats = "def solution(wins, games): return int(wins / games * 100)";
    beside(rate, "a.py", in_floats).report("p.py --count 20000", "wrong-answer");
}
