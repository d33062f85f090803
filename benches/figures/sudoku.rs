//! Figures: solving, counting and generating sudokus.
//!
//! - `SUDOKU_PEER`: a command that solves the 9×9 puzzles on its standard input, one a line.
//! - `SUDOKU_PEER_GENERATE`: a command that writes as many minimal puzzles as its last argument says.
//! - `SUDOKU_PUZZLES`: a folder with `17clue.txt`, `top1465.txt`, `hardest_1106.txt`, `easy.txt`
//!   and `25x25.txt`. Without it, the benchmark makes puzzles of its own.
//!
//! Both commands are qqwing's by default.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use quadscript::Progress;
use quadscript::sudoku::{Generator, Shape, Sudoku};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::harness::{Job, duration, in_turn, megabytes, row, table, verdict, write};

/// Puzzles of one kind, and how many times as fast as the peer they must be solved.
struct Set {
    name: &'static str,
    puzzles: Vec<Sudoku>,
    target: f64,
}

pub fn run() {
    let folder = std::env::var_os("SUDOKU_PUZZLES").map(PathBuf::from);
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let sets = folder.as_deref().map_or_else(own_sets, read_sets);
    against_the_peer(&sets, &mut random);

    table("Sudoku: large jobs", &["Job", "Measured", "Target", ""]);
    a_million(&sets, &mut random);
    match folder {
        Some(folder) => large_grids("of `25x25.txt`", &read(&folder, "25x25")),
        None => large_grids("random 25×25 grids, 45% given", &own_large_grids(&mut random)),
    }
    for (side, seconds) in [(16, 5), (25, 30)] {
        let slowest =
            (0..10).map(|seed| timed(|| generate(side, 0, seed))).max().expect("ten runs");
        within(&format!("generating a {side}×{side}, slowest of 10 seeds"), slowest, seconds);
    }
    let count = Job::qs(["sudoku", "count"]).input(&write("6x6.txt", ".".repeat(36)));
    assert_eq!(count.output().trim(), "28200960");
    within("counting the empty 6×6", count.time(), 10);
}

fn against_the_peer(sets: &[Set], random: &mut ChaCha8Rng) {
    let (name, peer) = peer("SUDOKU_PEER", "qqwing --solve --one-line");
    let columns = ["Puzzles a second", "qs", &name, "Ratio", "Target", ""];
    table("Sudoku: 9×9, one thread, whole process", &columns);
    for set in sets {
        let mut input = |count| {
            write(&format!("set-{count}.txt"), disguised_lines(&set.puzzles, count, random))
        };
        let ours = sized(|count| solver(1).input(&input(count)));
        let theirs = sized(|count| peer.clone().input(&input(count)));
        let sample = input(100);
        if theirs.is_some() {
            let answers = [solver(1), peer.clone()].map(|job| job.input(&sample).output());
            assert_eq!(answers[0], answers[1], "the solvers disagree on {}", set.name);
        }
        compare(&format!("solving {}", set.name), ours, theirs, set.target);
    }
    let (_, peer) = self::peer("SUDOKU_PEER_GENERATE", "qqwing --one-line --generate");
    let ours = Job::qs(["sudoku", "generate", "--threads", "1", "--seed", "1", "--number"]);
    let [ours, theirs] =
        [ours, peer].map(|job| sized(|count| job.clone().args([count.to_string()])));
    compare("generating minimal puzzles", ours, theirs, 1.0);
}

fn a_million(sets: &[Set], random: &mut ChaCha8Rng) {
    let each = 1_000_000 / sets.len();
    let lines: String =
        sets.iter().map(|set| disguised_lines(&set.puzzles, each, random)).collect();
    let input = write("million.txt", lines);
    let jobs = [1, 2].map(|threads| solver(threads).input(&input));
    let [one, two] = in_turn(jobs.each_ref().map(Some)).map(|time| time.expect("qs runs"));
    let gain = one.div_duration_f64(two);
    let measured = format!("{} against {} on one: {gain:.2}×", duration(two), duration(one));
    row(&["a million of those on two cores", &measured, "1.8×", verdict(gain >= 1.8)]);
    let memory = solver(2).input(&input).memory();
    let met = memory.map_or("", |memory| verdict(memory < 50.0));
    row(&["its memory", &megabytes(memory), "under 50 MB", met]);
}

fn large_grids(description: &str, puzzles: &[Sudoku]) {
    let solve = |puzzle: &Sudoku| puzzle.solve(&Progress::default()).unwrap().expect("a solution");
    let times: Vec<Duration> = puzzles.iter().map(|puzzle| timed(|| solve(puzzle))).collect();
    within(
        &format!("solving all {} {description}, one thread", times.len()),
        times.iter().sum(),
        10,
    );
    within("the slowest of them", times.into_iter().max().expect("there are puzzles"), 2);
}

/// The command in an environment variable, and its program's name.
fn peer(variable: &str, default: &str) -> (String, Job) {
    let command = std::env::var(variable).unwrap_or_else(|_| default.to_owned());
    let mut words = command.split_whitespace();
    let program = Path::new(words.next().expect("the peer's command is not empty"));
    let name = program.file_name().unwrap_or_default().to_string_lossy().into_owned();
    (name, Job::new(program).args(words))
}

fn solver(threads: usize) -> Job {
    Job::qs(["sudoku", "solve", "--threads", &threads.to_string()])
}

/// A job large enough for the start of the process not to count, and its number of puzzles.
/// It is `None` if the program is not installed.
fn sized(mut job_of_size: impl FnMut(usize) -> Job) -> Option<(Job, usize)> {
    let mut count = 100;
    loop {
        let job = job_of_size(count);
        let began = Instant::now();
        job.works().then_some(())?;
        if began.elapsed() > Duration::from_millis(200) {
            return Some((job, count));
        }
        count *= 4;
    }
}

fn compare(job: &str, ours: Option<(Job, usize)>, theirs: Option<(Job, usize)>, target: f64) {
    let jobs = [ours, theirs];
    let times = in_turn(jobs.each_ref().map(|sized| sized.as_ref().map(|(job, _)| job)));
    let [ours, theirs] =
        [0, 1].map(|side| Some(jobs[side].as_ref()?.1 as f64 / times[side]?.as_secs_f64()));
    let ours = ours.expect("qs runs");
    let (shown, target_shown) = (format!("{ours:.0}"), format!("{target}×"));
    let Some(theirs) = theirs else {
        return row(&[job, &shown, "not installed", "", &target_shown, ""]);
    };
    let ratio = ours / theirs;
    let (theirs, ratio_shown) = (format!("{theirs:.0}"), format!("{ratio:.1}×"));
    row(&[job, &shown, &theirs, &ratio_shown, &target_shown, verdict(ratio >= target)]);
}

fn within(job: &str, time: Duration, seconds: u64) {
    row(&[job, &duration(time), &format!("{seconds} s"), verdict(time.as_secs() < seconds)]);
}

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let began = Instant::now();
    std::hint::black_box(work());
    began.elapsed()
}

fn read(folder: &Path, name: &str) -> Vec<Sudoku> {
    let path = folder.join(name).with_extension("txt");
    let text = fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path:?}: {error}"));
    let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines.map(|line| line.parse().expect("each line is a puzzle")).collect()
}

fn read_sets(folder: &Path) -> Vec<Set> {
    let targets = [("17clue", 1.0), ("top1465", 1.0), ("hardest_1106", 1.5), ("easy", 1.0)];
    targets.map(|(name, target)| Set { name, puzzles: read(folder, name), target }).into()
}

fn own_sets() -> Vec<Set> {
    let puzzles = |givens| (0..2_000).map(|seed| generate(9, givens, seed)).collect();
    let kinds = [("minimal puzzles", 0), ("puzzles with 36 givens", 36)];
    kinds.map(|(name, givens)| Set { name, puzzles: puzzles(givens), target: 1.0 }).into()
}

/// Near this share of givens, a 25×25 is at its hardest.
fn own_large_grids(random: &mut ChaCha8Rng) -> Vec<Sudoku> {
    let thinned = |seed| {
        let mut cells = generate(25, 625, seed).cells().to_vec();
        shuffled(625, random).into_iter().take(625 * 55 / 100).for_each(|cell| cells[cell] = 0);
        Sudoku::from_cells(25, cells).expect("the cells fit")
    };
    (0..50).map(thinned).collect()
}

fn generate(side: usize, givens: usize, seed: u64) -> Sudoku {
    let generator = Generator::new(Shape::new(side).expect("a side")).givens(givens);
    generator.generate(seed, &Progress::default()).expect("nothing cancels")
}

/// The puzzles over and over, each time with its rows, columns and digits in another order,
/// since a file's own orientation favours some solvers.
fn disguised_lines(puzzles: &[Sudoku], count: usize, random: &mut ChaCha8Rng) -> String {
    let mut text = String::new();
    let order = shuffled(puzzles.len(), random);
    for puzzle in order.into_iter().cycle().take(count).map(|index| &puzzles[index]) {
        let [rows, columns] = [(); 2].map(|()| shuffled_lines(random));
        let (digits, strides) = (shuffled(9, random), shuffled(2, random));
        for cell in 0..81 {
            let place = [rows[cell / 9], columns[cell % 9]];
            text.push(match usize::from(puzzle.cell(place[strides[0]], place[strides[1]])) {
                0 => '.',
                digit => char::from(b'1' + digits[digit - 1] as u8),
            });
        }
        text.push('\n');
    }
    text
}

/// An order of the nine rows, or columns, that keeps each box together.
fn shuffled_lines(random: &mut ChaCha8Rng) -> Vec<usize> {
    let bands = shuffled(3, random).into_iter();
    bands
        .flat_map(|band| shuffled(3, random).into_iter().map(move |line| 3 * band + line))
        .collect()
}

fn shuffled(count: usize, random: &mut ChaCha8Rng) -> Vec<usize> {
    let mut order = Vec::from_iter(0..count);
    order.sort_by_cached_key(|_| random.next_u32());
    order
}
