//! What holds for every text.

use proptest::prelude::*;

use super::{any_text, outline, seeded, valid_script};
use crate::source::Source;
use crate::syntax::{is_incomplete, is_space, parse, tokens};

/// Every span in something, from the way that it prints.
fn ranges(debug: &str) -> impl Iterator<Item = std::ops::Range<usize>> {
    debug.split("), start: ").skip(1).map(|rest| {
        let (start, rest) = rest.split_once(", end: ").unwrap();
        start.parse().unwrap()..rest.split_once(' ').unwrap().0.parse().unwrap()
    })
}

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn only_spaces_lie_between_tokens(text in any_text()) {
        let mut end = 0;
        for token in tokens(&text) {
            prop_assert!(text[end..token.start as usize].chars().all(is_space));
            end = token.end as usize;
        }
        prop_assert!(text[end..].chars().all(is_space));
    }

    #[test]
    fn every_span_lies_in_the_source_and_every_error_renders(text in any_text()) {
        let source = Source::new("any.qs", &text);
        let parsed = parse(&source);
        let everything = format!("{:?} {:?}", parsed.module, parsed.diagnostics);
        prop_assert!(ranges(&everything).count() > 0);
        for range in ranges(&everything) {
            prop_assert!(text.get(range.clone()).is_some(), "{range:?}");
        }
        prop_assert!(!parsed.diagnostics.is_empty() || !everything.contains("kind: Error"));
        prop_assert!(!parsed.diagnostics.is_empty() || !is_incomplete(&text));
        for diagnostic in parsed.diagnostics {
            prop_assert!(diagnostic.span().is_some() && diagnostic.advice().is_some());
            let rendered = diagnostic.with_source(&source).render(false);
            prop_assert!(rendered.contains("any.qs") && !rendered.contains('\x1b'), "{rendered}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn sound_scripts_parse(script in valid_script()) {
        prop_assert_eq!(outline(&script).1, 0, "{:?}", parse(&Source::new("", &script)).diagnostics);
    }
}
