//! Finds the fenced blocks of a Markdown page.

pub struct Fence {
    pub line: usize,
    pub language: String,
    /// What follows the language, such as `file=a.py`.
    pub attribute: String,
    pub text: String,
}

pub fn fences(page: &str) -> Vec<Fence> {
    let mut fences = Vec::new();
    let mut lines = page.lines().zip(1..);
    while let Some((opening, line)) = lines.next() {
        let Some((indent, info)) =
            opening.split_once("```").filter(|(indent, _)| indent.trim().is_empty())
        else {
            continue;
        };
        let (language, attribute) = info.split_once(' ').unwrap_or((info, ""));
        let body = lines.by_ref().map(|(text, _)| text).take_while(|text| text.trim() != "```");
        let text =
            body.map(|text| text.strip_prefix(indent).unwrap_or(text).to_owned() + "\n").collect();
        fences.push(Fence {
            line,
            language: language.to_owned(),
            attribute: attribute.to_owned(),
            text,
        });
    }
    fences
}
