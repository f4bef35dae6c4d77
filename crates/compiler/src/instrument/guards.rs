//! Wraps each use of a value that may be unknown in a call to the host.

use regorus::unstable::Expr;

use crate::facts::Fact;
use crate::syntax::is_scalar;
use crate::writer::Writer;

/// How much of a value an expression needs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Need {
    Nothing,
    /// Whether it is false.
    Truth,
    /// What kind of thing it is and which keys it has, but not what it holds.
    Surface,
    /// To iterate over it.
    Members,
    /// As `Members`, with keys that are known.
    Entries,
    Everything,
}

impl Writer<'_> {
    /// Makes what has been written since `start` the arguments of a host function that may need an unknown.
    pub(crate) fn ask_host(&mut self, start: usize, function: &str) {
        self.unknown_uses += 1;
        self.surround(start, &format!("{function}("), ")");
    }

    /// Wraps what has been written since `start`, unless `fact` meets the need. `path` is its name, if it has one.
    pub(crate) fn require(&mut self, start: usize, fact: Fact, need: Need, path: &[String]) -> Fact {
        let (wrapper, gained) = match need {
            Need::Truth if !fact.is_open && !fact.is_collection => ("__true", Fact::NONE),
            Need::Surface if !fact.is_open => ("__open", Fact::OPEN),
            Need::Members if !fact.is_collection => ("__each", Fact::set(false)),
            Need::Entries if !fact.is_collection || !fact.is_open => ("__entries", Fact::list(false)),
            Need::Everything if !fact.is_whole => ("__known", Fact::WHOLE),
            _ => return fact,
        };
        self.ask_host(start, wrapper);
        let fact = fact.and(&gained);
        self.learn(path, gained);
        fact
    }

    /// Compares what has been written since `start` with `right`: by the symbol if that is safe, or else by the host.
    pub(crate) fn tested(
        &mut self,
        start: usize,
        left: &Fact,
        (symbol, host): (&str, &str),
        right: &Expr,
    ) -> Fact {
        let (code, fact) = self.captured(|writer| writer.expression(right, Need::Nothing));
        if (left.is_whole && fact.is_whole) || (left.is_open && is_scalar(right)) {
            self.surround(start, "(", symbol);
            self.append(&code);
            self.write(")");
        } else {
            self.write(",");
            self.append(&code);
            self.ask_host(start, host);
        }
        Fact::WHOLE
    }
}
