//! Writes expressions, with a call to the host wherever one needs a value that may be unknown.
//!
//! An unknown travels as an opaque marker. Passing it on costs nothing; each use of it is wrapped, and the
//! wrapper notes it and is undefined. `policy::host` defines the functions named here.

use regorus::unstable::{ArithOp, BinOp, BoolOp, Expr, Query};

use super::facts::Fact;
use super::syntax::{children, is_constant, is_scalar, static_path, variable};
use super::writer::Writer;

/// How much of a value an expression needs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Need {
    Nothing,
    /// Whether it is false.
    Truth,
    /// What kind of thing it is and which keys it has, but not what it holds.
    Surface,
    /// To iterate over it. regorus fails on a scalar, where OPA finds no rows.
    Members,
    /// As `Members`, with keys that are known.
    Entries,
    Everything,
}

/// A term of a head or a comprehension. It is worked out at the end of the body, since regorus loses the whole result
/// when a term is undefined for one row.
pub struct Term<'e> {
    /// `None` if it is written in place.
    name: Option<String>,
    expr: &'e Expr,
    need: Need,
}

impl Term<'_> {
    pub fn is_deferred(&self) -> bool {
        self.name.is_some()
    }
}

impl Writer<'_> {
    pub fn expression(&mut self, expr: &Expr, need: Need) -> Fact {
        let start = self.text.len();
        let fact = self.plain(expr);
        let path = static_path(expr).filter(|_| need != Need::Nothing).unwrap_or_default();
        self.require(start, fact, need, &path)
    }

    /// Wraps what has been written since `start`, unless `fact` meets the need. `path` is its name, if it has one.
    pub fn require(&mut self, start: usize, fact: Fact, need: Need, path: &[String]) -> Fact {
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

    fn plain(&mut self, expr: &Expr) -> Fact {
        if let Some((name, fact)) = self.hoisted.get(&expr.eidx()).cloned() {
            self.write(&name);
            return fact;
        }
        match expr {
            Expr::String { value, .. } | Expr::RawString { value, .. } => {
                let text = value.as_string().ok().cloned();
                self.write(&serde_json::Value::from(text.as_deref().unwrap_or("")).to_string());
                self.mentions.strings.extend(text.clone());
                Fact { text, ..Fact::WHOLE }
            }
            Expr::Number { span, .. } | Expr::Bool { span, .. } | Expr::Null { span, .. } => {
                self.write(span.text());
                Fact::WHOLE
            }
            Expr::Var { .. } | Expr::RefDot { .. } | Expr::RefBrack { .. } => self.reference(expr),
            Expr::Array { .. } => Fact::list(self.enclosed("[", expr, "]")),
            Expr::Set { items, .. } if items.is_empty() => Fact::set(self.enclosed("set(", expr, ")")),
            Expr::Set { .. } => Fact::set(self.enclosed("{", expr, "}")),
            Expr::Object { fields, .. } => {
                self.write("{");
                let is_whole = self.separated(fields, |writer, (_, key, value)| {
                    writer.expression(key, Need::Everything);
                    writer.write(":");
                    writer.expression(value, Need::Nothing)
                });
                self.write("}");
                Fact::list(is_whole)
            }
            Expr::ArrayCompr { term, query, .. } => {
                Fact::list(self.comprehension(["[", "]"], None, term, query))
            }
            Expr::SetCompr { term, query, .. } => {
                Fact::set(self.comprehension(["{", "}"], None, term, query))
            }
            Expr::ObjectCompr { key, value, query, .. } => {
                Fact::list(self.comprehension(["{", "}"], Some(key), value, query))
            }
            Expr::Call { .. } => self.call(expr),
            Expr::UnaryExpr { .. } => self.operator("__minus(0,", expr),
            // regorus's operators fail on a wrong type, where OPA's are undefined.
            Expr::BinExpr { op: BinOp::Union, .. } => Fact::set(self.operands("__or(", expr)),
            Expr::BinExpr { .. } => self.operator("__and(", expr).and(&Fact::set(true)),
            Expr::ArithExpr { op: ArithOp::Add, .. } => self.operator("__plus(", expr),
            Expr::ArithExpr { op: ArithOp::Sub, .. } => self.operator("__minus(", expr),
            Expr::ArithExpr { op: ArithOp::Mul, .. } => self.operator("__mul(", expr),
            Expr::ArithExpr { op: ArithOp::Div, .. } => self.operator("__div(", expr),
            Expr::ArithExpr { op: ArithOp::Mod, .. } => self.operator("__rem(", expr),
            Expr::BoolExpr { op, lhs, rhs, .. } => self.comparison(op, lhs, rhs),
            // One that binds is a statement, and does not come here.
            Expr::AssignExpr { lhs, rhs, .. } => self.comparison(&BoolOp::Eq, lhs, rhs),
            Expr::Membership { key: None, value, collection, .. } => {
                let start = self.text.len();
                let item = self.expression(value, Need::Nothing);
                self.tested(start, &item, (" in ", "__in"), collection)
            }
            Expr::Membership { .. } => self.operator("__has(", expr),
        }
    }

    /// Whether all the children are whole.
    fn enclosed(&mut self, open: &str, expr: &Expr, close: &str) -> bool {
        self.write(open);
        let is_whole =
            self.separated(children(expr), |writer, child| writer.expression(child, Need::Nothing));
        self.write(close);
        is_whole
    }

    fn operands(&mut self, open: &str, expr: &Expr) -> bool {
        let is_whole = self.enclosed(open, expr, ")");
        self.doubts += usize::from(!is_whole);
        is_whole
    }

    fn operator(&mut self, open: &str, expr: &Expr) -> Fact {
        self.operands(open, expr);
        Fact::WHOLE
    }

    /// Whether its values are whole.
    fn comprehension(
        &mut self,
        brackets: [&str; 2],
        key: Option<&Expr>,
        value: &Expr,
        query: &Query,
    ) -> bool {
        self.form.has_fallback = true;
        self.write(brackets[0]);
        let is_whole = self.scoped(|writer| {
            let mut terms = Vec::from_iter(key.map(|key| writer.term(key, Need::Everything)));
            writer.write(if key.is_some() { ":" } else { "" });
            terms.push(writer.term(value, Need::Nothing));
            writer.write(" | ");
            writer.statements(query, terms.iter().any(Term::is_deferred));
            writer.define(&terms).is_whole
        });
        self.write(brackets[1]);
        is_whole
    }

    /// Writes a name in place of anything but a constant or a variable.
    pub fn term<'e>(&mut self, expr: &'e Expr, need: Need) -> Term<'e> {
        let own = variable(expr).filter(|name| need == Need::Nothing && !self.is_global(name));
        let name = (own.is_none() && !is_constant(expr)).then(|| self.temporary());
        match name.as_deref().or(own) {
            Some(name) => self.write(&self.rendered(name)),
            None => drop(self.plain(expr)),
        }
        Term { name, expr, need }
    }

    /// Ends a body with the terms that need it. Gives what is known of the last.
    pub fn define(&mut self, terms: &[Term<'_>]) -> Fact {
        let mut fact = Fact::WHOLE;
        for (at, term) in terms.iter().enumerate() {
            let is_last = !terms[at + 1..].iter().any(Term::is_deferred);
            fact = match &term.name {
                Some(name) => {
                    self.hoist_all(self.nested_parts(term.expr), "");
                    self.assign(name, ":=", term.expr, term.need, is_last)
                }
                None => self.captured(|writer| writer.plain(term.expr)).1,
            };
        }
        fact
    }

    fn comparison(&mut self, op: &BoolOp, left: &Expr, right: &Expr) -> Fact {
        let start = self.text.len();
        let symbol = match op {
            BoolOp::Eq | BoolOp::Ne => {
                let fact = self.expression(left, Need::Nothing);
                let spellings = if *op == BoolOp::Eq { ("==", "__eq") } else { ("!=", "__ne") };
                return self.tested(start, &fact, spellings, right);
            }
            BoolOp::Lt => "<",
            BoolOp::Le => "<=",
            BoolOp::Gt => ">",
            BoolOp::Ge => ">=",
        };
        self.expression(left, Need::Everything);
        self.write(symbol);
        self.expression(right, Need::Everything);
        self.surround(start, "(", ")");
        Fact::WHOLE
    }

    /// Compares what has been written since `start` with `right`: by the symbol if that is safe, or else by the host.
    pub fn tested(&mut self, start: usize, left: &Fact, (symbol, host): (&str, &str), right: &Expr) -> Fact {
        let (text, fact) = self.captured(|writer| writer.expression(right, Need::Nothing));
        if (left.is_whole && fact.is_whole) || (left.is_open && is_scalar(right)) {
            self.surround(start, "(", &format!("{symbol}{text})"));
        } else {
            self.write(&format!(",{text}"));
            self.ask_host(start, host);
        }
        Fact::WHOLE
    }
}
