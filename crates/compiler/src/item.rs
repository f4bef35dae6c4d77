//! What can be read from an item's instrumented text.

use super::Item;

impl Item {
    pub fn is_function(&self) -> bool {
        self.arity.is_some()
    }

    /// The lines that hold something to evaluate. A head that only opens a body does not.
    pub fn statement_lines(&self) -> impl Iterator<Item = u32> {
        let is_statement = |line: &str| {
            let code = line.trim();
            let only_declares = code.starts_with("some ") && !code.contains(" in ");
            !(code.is_empty() || code.ends_with(" if {") || only_declares)
        };
        (self.line..).zip(self.text.lines()).filter(move |(_, line)| is_statement(line)).map(|(at, _)| at)
    }
}
