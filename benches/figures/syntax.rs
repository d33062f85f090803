//! Reading large scripts: time and memory should grow as their size does.

use crate::harness::{Job, duration, megabytes, row, table, write};

/// The same function in Quadscript and in Lua.
const PIECE: &str = "fn area(w, h=2) {\n  let xs = [w, h, \"side {w}\"]  # a comment\n  if w > 1 and h != 0 { xs[0] * (h + 1) } else { xs.len() }\n}\n";
const LUA_PIECE: &str = "function area(w, h)\n  local xs = {w, h, \"side \" .. w}  -- a comment\n  if w > 1 and h ~= 0 then return xs[1] * (h + 1) else return #xs end\nend\n";

pub fn run() {
    table("Large scripts", &["Script", "`qs check`", "Memory", "`qs fmt --check`", "`luac -p`"]);
    for size in [1, 10] {
        let count = size * 1_000_000 / PIECE.len();
        let named = |piece: &str| -> String {
            (0..count).map(|index| piece.replace("area", &format!("f{index}"))).collect()
        };
        measure(&format!("{size} MB of functions"), &named(PIECE), Some(&named(LUA_PIECE)));
    }
    let items = "  12345,\n".repeat(1_000_000);
    measure(
        "a list of a million items",
        &format!("let xs = [\n{items}]\n"),
        Some(&format!("xs = {{\n{items}}}\n")),
    );
    let instructions = "  addv 0 0 1\n".repeat(1_000_000);
    measure("a million instructions", &format!("let p = quat 2 {{\n{instructions}}}\n"), None);
}

fn measure(name: &str, script: &str, lua: Option<&str>) {
    let path = write("large.qs", script);
    let check = Job::qs(["check"]).args([&path]);
    let format = Job::qs(["fmt", "--check"]).args([&path]);
    let peer = lua.map(|lua| Job::new("luac5.4").args(["-p"]).args([write("large.lua", lua)]));
    let peer = peer.filter(Job::works).map_or("-".to_owned(), |job| duration(job.time()));
    row(&[
        name,
        &duration(check.time()),
        &megabytes(check.memory()),
        &duration(format.time()),
        &peer,
    ]);
}
