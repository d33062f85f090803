//! The interpreter beside Lua and CPython, on the programs in `benches/programs`.

use std::fs;
use std::time::Duration;

use crate::harness::{Job, ROOT, duration, in_turn, megabytes, row, table, verdict};

const PROGRAMS: [&str; 6] = ["calls", "closures", "collatz", "mandel", "sieve", "words"];
/// Programs of other kinds, which show whether the speed is general.
const OTHERS: [&str; 2] = ["queens", "edits"];

pub fn run() {
    let lua = Some(Job::new("lua5.4")).filter(|lua| lua.clone().args(["-v"]).works());
    let python = python();
    let columns = [
        "Program",
        "`qs`",
        "Lua 5.4",
        "Lua / `qs`",
        "CPython",
        "`qs` memory",
        "CPython memory",
        "Faster than CPython, in twice its memory",
    ];
    table("The interpreter", &columns);
    let ratios: Option<Vec<f64>> =
        PROGRAMS.map(|name| measure(name, lua.as_ref(), python.as_ref())).into_iter().collect();
    for name in OTHERS {
        measure(name, lua.as_ref(), python.as_ref());
    }

    table("Against Lua", &["Figure", "Measured", "Target", ""]);
    if let Some(ratios) = ratios {
        let mean = ratios.iter().product::<f64>().powf(1.0 / ratios.len() as f64);
        row(&[
            "speed on the first six, geometric mean",
            &format!("{mean:.2} times Lua's"),
            "at least Lua's",
            verdict(mean >= 1.0),
        ]);
    }
    let lua = lua.map(|lua| lua.args(["-e", "print(1)"]));
    let [ours, theirs] = in_turn([Some(&Job::qs(["-e", "1"])), lua.as_ref()]);
    let ours = ours.expect("qs runs");
    let outcome = theirs.map_or("", |theirs| verdict(ours <= 2 * theirs));
    row(&[
        "`qs -e 1`",
        &format!("{}; Lua {}", duration(ours), shown(theirs)),
        "within twice Lua's",
        outcome,
    ]);
}

/// The interpreter itself, since `python3` may be a version manager's slow wrapper.
fn python() -> Option<Job> {
    let ask = Job::new("python3").args(["-c", "import sys; print(sys.executable)"]);
    ask.works().then(|| Job::new(ask.output().trim()))
}

fn shown(time: Option<Duration>) -> String {
    time.map_or("not installed".to_owned(), duration)
}

/// Prints a program's row, and gives how many times as long Lua takes.
fn measure(name: &str, lua: Option<&Job>, python: Option<&Job>) -> Option<f64> {
    let path = |extension| format!("{ROOT}/benches/programs/{name}.{extension}");
    let expected = fs::read_to_string(path("out")).expect("every program has its output");
    let checked = |interpreter: &Job, extension| {
        let job = interpreter.clone().args([path(extension)]);
        assert_eq!(job.output(), expected, "{name}.{extension}");
        job
    };
    let ours = checked(&Job::qs(["run"]), "qs");
    let (lua, python) =
        (lua.map(|lua| checked(lua, "lua")), python.map(|python| checked(python, "py")));
    let (memory, python_memory) = (ours.memory(), python.as_ref().and_then(Job::memory));
    let [ours, lua, python] = in_turn([Some(&ours), lua.as_ref(), python.as_ref()]);
    let ours = ours.expect("qs runs");
    let ratio = lua.map(|lua| lua.div_duration_f64(ours));
    let fits = memory.zip(python_memory).map(|(ours, theirs)| ours <= 2.0 * theirs);
    row(&[
        name,
        &duration(ours),
        &shown(lua),
        &ratio.map(|ratio| format!("{ratio:.2}")).unwrap_or_default(),
        &shown(python),
        &megabytes(memory),
        &megabytes(python_memory),
        python.zip(fits).map_or("", |(time, fits)| verdict(ours < time && fits)),
    ]);
    ratio
}
