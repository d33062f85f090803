//! No text makes the parser or the checker panic, and every diagnostic can be shown.

use proptest::prelude::*;
use quadscript::{Host, Session};

use super::scripts::any_text;
use super::support::seeded;

struct Silent;

impl Host for Silent {
    fn output(&mut self) -> &mut dyn std::io::Write {
        panic!("a check runs nothing")
    }
}

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn any_text_can_be_checked(text in any_text()) {
        let lines: Vec<&str> = text.split('\n').collect();
        for diagnostic in Session::new(Silent).check("any.qs", &text) {
            let location = diagnostic.location().unwrap();
            prop_assert!(location.start <= location.end);
            prop_assert!(location.end.column <= lines[location.end.line - 1].chars().count() + 1);
            prop_assert!(diagnostic.render(false).contains(diagnostic.code()));
            prop_assert!(serde_json::from_str::<serde_json::Value>(&diagnostic.to_json()).is_ok());
        }
    }
}
