//! The table in `docs/performance.md`: each figure beside its baseline, measured in one run.
//!
//! `cargo bench --bench table -- GENERATOR.cpp BLOCK_SOLUTION.cpp PUZZLE_SOLUTION.cpp`

use boardgen::{Board, Case, Puzzle, strategies};
use std::hint::black_box;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Instant;
use tempfile::TempDir;

const FULL_BOARD: &str = "block --n 50 --pieces 200 --strategy uniform --seed 1";

/// Runs shell scripts in a scratch folder, with `$GEN`, `$BENCH`, `$REPO` and the baselines as `$1` to `$3`.
struct Shell {
    scratch: TempDir,
    baselines: Vec<PathBuf>,
}

impl Shell {
    fn run(&self, script: &str) -> String {
        let mut shell = Command::new("bash");
        shell
            .args(["-ec", script, "bash"])
            .args(&self.baselines)
            .current_dir(&self.scratch)
            .stderr(Stdio::inherit());
        let output = shell
            .env("GEN", env!("CARGO_BIN_EXE_gen"))
            .env("BENCH", std::env::current_exe().unwrap())
            .env("REPO", env!("CARGO_MANIFEST_DIR"))
            .output()
            .unwrap();
        assert!(output.status.success(), "failed: {script}");
        String::from_utf8(output.stdout).unwrap()
    }

    /// Cases a second, for a script that handles `$COUNT` of them.
    fn rate(&self, count: usize, script: &str) -> f64 {
        best_rate(count, || drop(self.run(&format!("COUNT={count}; {script}"))))
    }
}

/// The best of three, since other work on the machine only ever slows a run.
fn best_rate(count: usize, mut work: impl FnMut()) -> f64 {
    let mut rate = |_| {
        let start = Instant::now();
        work();
        count as f64 / start.elapsed().as_secs_f64()
    };
    (0..3).map(&mut rate).fold(0.0, f64::max)
}

fn row(work: &str, ours: f64, against: &str, theirs: f64) {
    let ratio = ours / theirs;
    let digits = if ratio < 10.0 { 2 } else { 0 };
    println!("| {work} | {ours:.0} | {against} | {theirs:.1} | {ratio:.digits$}x |");
}

fn generators(shell: &Shell) {
    shell.run("g++ -O2 -std=c++17 -o generator \"$1\"");
    let generate = |count, arguments: &str| {
        shell.rate(count, &format!("$GEN {arguments} --count $COUNT >/dev/null"))
    };
    let baseline = shell.rate(20_000, "./generator $COUNT >/dev/null");
    let [one, two] = [1, 2].map(|jobs| generate(200_000, &format!("{FULL_BOARD} --jobs {jobs}")));
    row("`gen block`, N = 50, 200 pieces, `uniform`, one job", one, "C++ generator", baseline);
    row("the same with two jobs", two, "one job", one);
    for (problem, names) in [
        ("block", strategies::<Board>().collect::<Vec<_>>()),
        ("puzzle", strategies::<Puzzle>().collect()),
    ] {
        let rate = |name| {
            (
                generate(10_000, &format!("{problem} --n 50 --strategy {name} --seed 1 --jobs 1")),
                name,
            )
        };
        let mut rates: Vec<(f64, &str)> = names.into_iter().map(|(name, _)| rate(name)).collect();
        rates.sort_by(|a, b| a.0.total_cmp(&b.0));
        for (rank, (rate, name)) in [("slowest", rates[0]), ("median", rates[rates.len() / 2])] {
            row(
                &format!("{rank} {problem} strategy at N = 50 (`{name}`)"),
                rate,
                "the first row",
                one,
            );
        }
    }
}

/// Prints the answer to the case on standard input and the seconds that it took, as `timed.cpp` does.
fn time_one_call<C: Case>() {
    let case: C = boardgen::read(std::io::stdin().lock()).next().unwrap().unwrap();
    let start = Instant::now();
    let answer = black_box(&case).solve();
    println!("{answer} {:.9}", start.elapsed().as_secs_f64());
}

/// A published solution may rely on fresh globals, so both sides get a new process for each case.
fn solver<C: Case>(shell: &Shell, arguments: &str, baseline: &str, count: usize) {
    let grids = if C::PROBLEM == "block" { 1 } else { 2 };
    let main = "\"$REPO/benches/table/mains/timed.cpp\"";
    shell.run(&format!(
        "g++ -O2 -std=c++17 -DGRIDS={grids} -include \"{baseline}\" -o timed {main}"
    ));
    let time = |program: &str| -> (Vec<u32>, f64) {
        let each = format!("$GEN {arguments} --start $i --format text >in; {program} <in");
        let lines = shell.run(&format!("for i in $(seq {count}); do {each}; done"));
        let (answers, seconds): (Vec<u32>, Vec<f64>) = lines
            .lines()
            .map(|line| line.split_once(' ').unwrap())
            .map(|(answer, time)| (answer.parse::<u32>().unwrap(), time.parse::<f64>().unwrap()))
            .unzip();
        (answers, count as f64 / seconds.iter().sum::<f64>())
    };
    let (our_answers, ours) = time(&format!("\"$BENCH\" --time {}", C::PROBLEM));
    let (their_answers, theirs) = time("./timed");
    assert_eq!(our_answers, their_answers, "the {} solvers disagree", C::PROBLEM);
    row(&format!("{} solver, first call, N = 50", C::PROBLEM), ours, "C++ solution", theirs);
}

fn stress(shell: &Shell) {
    shell.run("cp \"$REPO\"/tests/solutions/block.* \"$REPO\"/benches/table/mains/* .");
    // A version manager's wrapper would slow the loop unfairly.
    let python = shell.run("python3 -c 'import sys; print(sys.executable, end=\"\")'");
    for (language, extension, build, program) in [
        ("C++", "cpp", "g++ -O2 -include block.cpp -o solution main.cpp", "./solution"),
        ("Java", "java", "javac block.java Main.java", "java -cp . Main"),
        ("Python", "py", "", &format!("{python} main.py")),
        ("JavaScript", "js", "cat block.js main.js >both.js", "node both.js"),
    ] {
        shell.run(build);
        let each = format!(
            "$GEN block --n 8 --seed $i --format text >in; $GEN solve block in >want; {program} <in >got; cmp want got"
        );
        let theirs = shell.rate(20, &format!("for i in $(seq $COUNT); do {each}; done"));
        let ours = shell.rate(
            5000,
            &format!("$GEN stress block block.{extension} --n 8 --jobs 1 --count $COUNT"),
        );
        row(&format!("`gen stress block --n 8 --jobs 1`, {language}"), ours, "shell loop", theirs);
    }
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|it| it != "--bench").collect();
    if arguments == ["--time", "block"] {
        return time_one_call::<Board>();
    } else if arguments == ["--time", "puzzle"] {
        return time_one_call::<Puzzle>();
    }
    let baselines: Vec<PathBuf> =
        arguments.iter().map(|path| std::path::absolute(path).unwrap()).collect();
    if baselines.len() != 3 {
        return eprintln!(
            "usage: cargo bench --bench table -- GENERATOR.cpp BLOCK_SOLUTION.cpp PUZZLE_SOLUTION.cpp"
        );
    }
    let shell = Shell { scratch: tempfile::tempdir().unwrap(), baselines };
    println!(
        "| work | a second | against | a second | ratio |\n| --- | ---: | --- | ---: | ---: |"
    );
    generators(&shell);
    solver::<Board>(&shell, FULL_BOARD, "$2", 500);
    solver::<Puzzle>(&shell, "puzzle --n 50 --strategy uniform --seed 1", "$3", 60);
    stress(&shell);
}
