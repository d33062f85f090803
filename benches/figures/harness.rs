//! Times processes and closures, and prints the figures as Markdown tables.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

pub const QS: &str = env!("CARGO_BIN_EXE_qs");
pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// A job is repeated for about this long, and its median counts.
const BUDGET: Duration = Duration::from_secs(2);

/// A path in the benchmark's own folder under `target/`.
pub fn scratch(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("figures");
    fs::create_dir_all(&folder).expect("the scratch folder can be made");
    folder.join(name)
}

/// Writes a scratch file and gives its path.
pub fn write(name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
    let path = scratch(name);
    fs::write(&path, contents).expect("the scratch file can be written");
    path
}

/// The median time of `work`: at least five runs, or fewer if it is very slow.
pub fn median(mut work: impl FnMut()) -> Duration {
    medians(1, |_| {
        let began = Instant::now();
        work();
        began.elapsed()
    })[0]
}

/// The median times of those jobs that are there. They take turns, so that a busy spell of the
/// machine slows them all alike.
pub fn in_turn<const COUNT: usize>(jobs: [Option<&Job>; COUNT]) -> [Option<Duration>; COUNT] {
    let present: Vec<&Job> = jobs.into_iter().flatten().collect();
    let mut times = medians(present.len(), |index| present[index].succeed()).into_iter();
    jobs.map(|job| job.and_then(|_| times.next()))
}

fn medians(count: usize, mut run: impl FnMut(usize) -> Duration) -> Vec<Duration> {
    let (began, budget) = (Instant::now(), BUDGET * count as u32);
    let mut times = vec![Vec::new(); count];
    for round in 0..1000 {
        if began.elapsed() >= if round < 5 { 8 * budget } else { budget } {
            break;
        }
        times.iter_mut().enumerate().for_each(|(index, times)| times.push(run(index)));
    }
    let median = |mut times: Vec<Duration>| {
        times.sort();
        times[times.len() / 2]
    };
    times.into_iter().map(median).collect()
}

/// A whole process to measure. Its standard output goes to a scratch file.
#[derive(Clone)]
pub struct Job {
    words: Vec<OsString>,
    input: Option<PathBuf>,
}

impl Job {
    pub fn new(program: impl AsRef<OsStr>) -> Job {
        Job { words: vec![program.as_ref().to_owned()], input: None }
    }

    pub fn qs<T: AsRef<OsStr>>(arguments: impl IntoIterator<Item = T>) -> Job {
        Job::new(QS).args(arguments)
    }

    pub fn args<T: AsRef<OsStr>>(mut self, arguments: impl IntoIterator<Item = T>) -> Job {
        self.words.extend(arguments.into_iter().map(|argument| argument.as_ref().to_owned()));
        self
    }

    /// Feeds a file to its standard input.
    pub fn input(self, path: &Path) -> Job {
        Job { input: Some(path.to_owned()), ..self }
    }

    /// Whether it starts and succeeds, which tells whether a peer is installed.
    pub fn works(&self) -> bool {
        self.run().is_some()
    }

    pub fn output(&self) -> String {
        self.succeed();
        fs::read_to_string(scratch("output")).expect("the output is text")
    }

    pub fn time(&self) -> Duration {
        medians(1, |_| self.succeed())[0]
    }

    /// Peak resident memory in megabytes, if GNU time is installed.
    pub fn memory(&self) -> Option<f64> {
        let report = scratch("memory");
        let timed = Job::new("time").args(["-f", "%M", "-o"]).args([&report]).args(&self.words);
        Job { input: self.input.clone(), ..timed }.run()?;
        Some(fs::read_to_string(report).ok()?.trim().parse::<f64>().ok()? * 1024.0 / 1e6)
    }

    fn succeed(&self) -> Duration {
        self.run().unwrap_or_else(|| {
            panic!(
                "{:?} failed: {}",
                self.words,
                fs::read_to_string(scratch("errors")).unwrap_or_default()
            )
        })
    }

    fn run(&self) -> Option<Duration> {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        command
            .stdout(File::create(scratch("output")).ok()?)
            .stderr(File::create(scratch("errors")).ok()?);
        command.stdin(match &self.input {
            Some(path) => File::open(path).ok()?.into(),
            None => Stdio::null(),
        });
        let began = Instant::now();
        command.status().ok()?.success().then(|| began.elapsed())
    }
}

/// Prints a heading and the head of a table.
pub fn table(title: &str, columns: &[&str]) {
    println!("\n### {title}\n\n| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}

pub fn row(cells: &[&str]) {
    println!("| {} |", cells.join(" | "));
}

pub fn duration(time: Duration) -> String {
    match time.as_secs_f64() {
        seconds if seconds >= 1.0 => format!("{seconds:.2} s"),
        seconds if seconds >= 0.01 => format!("{:.0} ms", seconds * 1e3),
        seconds => format!("{:.2} ms", seconds * 1e3),
    }
}

pub fn megabytes(memory: Option<f64>) -> String {
    memory.map_or("not measured".to_owned(), |megabytes| format!("{megabytes:.0} MB"))
}

/// The last cell of a row that has a target.
pub fn verdict(met: bool) -> &'static str {
    if met { "met" } else { "**missed**" }
}
