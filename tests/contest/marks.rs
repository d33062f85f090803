//! Reads rendered diagnostics back.

/// Each diagnostic's code and place, as in `E904 3:5`.
pub fn marks(stderr: &str) -> Vec<String> {
    let mut marks: Vec<String> = Vec::new();
    for line in stderr.lines() {
        if let Some(rest) = line.strip_prefix("error[").or(line.strip_prefix("warning[")) {
            marks.push(rest[..4].to_owned());
        } else if let (Some((_, place)), Some(last)) = (line.split_once("╭─["), marks.last_mut())
        {
            let place: Vec<&str> = place.trim_end_matches(" ]").rsplitn(3, ':').collect();
            *last += &format!(" {}:{}", place[1], place[0]);
        }
    }
    marks
}
