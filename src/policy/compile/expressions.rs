//! Writes expressions, with a call to the host wherever one needs a value that may be unknown.
//!
//! An unknown travels as an opaque marker. Passing it on costs nothing; each use of it is wrapped, and the
//! wrapper notes it and is undefined. `policy::host` defines the functions named here.

use regorus::Value;
use regorus::unstable::{ArithOp, AssignOp, BUILTINS, BinOp, BoolOp, Expr, Query, Ref};

use super::writer::{Writer, pattern_names};

/// How much of a value an expression needs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Need {
    Nothing,
    /// Whether it is false.
    Truth,
    /// What kind of thing it is and which keys it has, but not what it holds.
    Surface,
    /// As `Surface`, to iterate over it.
    Members,
    Everything,
}

/// Functions that the host answers itself, since a partly known argument may settle them. With their arity.
const ANSWERED: [(&str, usize, &str); 18] = [
    ("contains", 2, "__contains"),
    ("data.driftgate.value.is_known", 1, "__is_known"),
    ("data.driftgate.value.spelt", 1, "__spelt"),
    ("endswith", 2, "__ends"),
    ("is_array", 1, "__is_array"),
    ("is_boolean", 1, "__is_boolean"),
    ("is_null", 1, "__is_null"),
    ("is_number", 1, "__is_number"),
    ("is_object", 1, "__is_object"),
    ("is_string", 1, "__is_string"),
    ("json.is_valid", 1, "__is_json"),
    ("json.unmarshal", 1, "__unmarshal"),
    ("numbers.range", 2, "__range"),
    ("object.get", 3, "__get"),
    ("sprintf", 2, "__sprintf"),
    ("startswith", 2, "__starts"),
    ("strings.any_prefix_match", 2, "__starts_any"),
    ("strings.any_suffix_match", 2, "__ends_any"),
];

/// Built-in functions that never look at what a collection holds.
const SHALLOW: [&str; 9] = [
    "array.concat",
    "array.reverse",
    "array.slice",
    "count",
    "object.filter",
    "object.keys",
    "object.remove",
    "object.union",
    "print",
];

/// Built-in functions whose result may be or hold a marker.
const PASS_ON: [&str; 3] = ["json.unmarshal", "object.get", "sprintf"];

/// The names of a reference made only of names, such as `data.a["b"]`.
pub fn static_path(expr: &Expr) -> Option<Vec<String>> {
    let (mut path, name) = match expr {
        Expr::Var { value, .. } => (Vec::new(), value),
        Expr::RefDot { refr, field, .. } => (static_path(refr)?, &field.1),
        Expr::RefBrack { refr, index, .. } => match &**index {
            Expr::String { value, .. } if value.as_string().is_ok_and(|name| is_word(name)) => {
                (static_path(refr)?, value)
            }
            _ => return None,
        },
        _ => return None,
    };
    path.push(name.as_string().ok()?.to_string());
    Some(path)
}

fn is_word(name: &str) -> bool {
    !name.starts_with(|c: char| c.is_ascii_digit())
        && !name.is_empty()
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

/// `.name`, or `["name"]` for a keyword.
fn step(name: &str) -> String {
    const KEYWORDS: [&str; 15] = [
        "as", "contains", "default", "else", "every", "false", "if", "import", "in", "not", "null",
        "package", "some", "true", "with",
    ];
    if KEYWORDS.contains(&name) { format!("[\"{name}\"]") } else { format!(".{name}") }
}

pub fn is_scalar(expr: &Expr) -> bool {
    matches!(
        expr,
        Expr::String { .. }
            | Expr::RawString { .. }
            | Expr::Number { .. }
            | Expr::Bool { .. }
            | Expr::Null { .. }
    )
}

/// The parts of `input` that the host builds, and that are never unknown themselves.
fn is_frame(path: &[String]) -> bool {
    path.first().is_some_and(|root| root == "input")
        && (path.len() <= 2 || (path.len() == 3 && path[1] == "related"))
}

impl Writer<'_> {
    pub fn expression(&mut self, expr: &Expr, need: Need) {
        let wrapper = match need {
            Need::Nothing => None,
            // regorus fails on iterating over a scalar, where OPA finds no rows.
            Need::Members => (!matches!(expr, Expr::Array { .. } | Expr::Set { .. } | Expr::Object { .. }))
                .then_some("__each"),
            _ if self.is_open(expr) => None,
            Need::Truth => self.may_be_unknown(expr).then_some("__true"),
            Need::Surface => self.may_be_unknown(expr).then_some("__open"),
            Need::Everything => self.may_hold_unknown(expr).then_some("__known"),
        };
        match wrapper {
            Some(wrapper) => self.call(wrapper, |writer| writer.plain(expr)),
            None => self.plain(expr),
        }
    }

    pub fn function_name(&self, function: &Expr) -> Vec<String> {
        self.expand(static_path(function).unwrap_or_default())
    }

    pub fn is_builtin(&self, name: &[String]) -> bool {
        match name {
            [only] => {
                !self.file.rules.contains(only)
                    && (BUILTINS.contains_key(only.as_str()) || is_host_builtin(only))
            }
            [root, ..] => root != "data" && !self.file.rules.contains(root),
            [] => false,
        }
    }

    fn may_be_unknown(&self, expr: &Expr) -> bool {
        match expr {
            Expr::Var { .. } | Expr::RefDot { .. } | Expr::RefBrack { .. } => {
                !static_path(expr).is_some_and(|path| is_frame(&self.expand(path)))
            }
            Expr::Call { fcn, .. } => {
                let name = self.function_name(fcn);
                !self.is_builtin(&name) || PASS_ON.contains(&name.join(".").as_str())
            }
            _ => false,
        }
    }

    fn may_hold_unknown(&self, expr: &Expr) -> bool {
        match expr {
            Expr::Array { items, .. } | Expr::Set { items, .. } => {
                items.iter().any(|item| self.may_hold_unknown(item))
            }
            Expr::Object { fields, .. } => fields.iter().any(|(_, _, value)| self.may_hold_unknown(value)),
            Expr::Call { fcn, .. } => {
                let name = self.function_name(fcn).join(".");
                self.may_be_unknown(expr) || (name != "count" && SHALLOW.contains(&name.as_str()))
            }
            Expr::Var { .. } | Expr::RefDot { .. } | Expr::RefBrack { .. } => {
                !static_path(expr).is_some_and(|path| {
                    matches!(path.join(".").as_str(), "input.type" | "input.stage" | "input.address")
                })
            }
            Expr::ArrayCompr { .. } | Expr::SetCompr { .. } | Expr::ObjectCompr { .. } => true,
            _ => false,
        }
    }

    fn plain(&mut self, expr: &Expr) {
        if let Some(name) = self.hoisted.get(&expr.eidx()).cloned() {
            return self.write(&name);
        }
        match expr {
            Expr::String { value, .. } | Expr::RawString { value, .. } => self.constant(value),
            Expr::Number { span, .. } | Expr::Bool { span, .. } | Expr::Null { span, .. } => {
                self.write(span.text())
            }
            Expr::Var { .. } | Expr::RefDot { .. } | Expr::RefBrack { .. } => self.reference(expr),
            Expr::Array { items, .. } => self.enclosed("[", items, "]"),
            Expr::Set { items, .. } if items.is_empty() => self.write("set()"),
            Expr::Set { items, .. } => self.enclosed("{", items, "}"),
            Expr::Object { fields, .. } => {
                self.write("{");
                self.separated(fields, |writer, (_, key, value)| writer.entry(key, value));
                self.write("}");
            }
            Expr::ArrayCompr { term, query, .. } => self.comprehension("[", None, term, query, "]"),
            Expr::SetCompr { term, query, .. } => self.comprehension("{", None, term, query, "}"),
            Expr::ObjectCompr { key, value, query, .. } => {
                self.comprehension("{", Some(key), value, query, "}")
            }
            Expr::Call { fcn, params, span, .. } => self.function_call(fcn, params, span.line),
            Expr::UnaryExpr { expr, .. } => {
                self.write("-");
                self.operand(expr);
            }
            Expr::BinExpr { op, lhs, rhs, .. } => {
                self.infix(lhs, if *op == BinOp::Union { " | " } else { " & " }, rhs)
            }
            Expr::ArithExpr { op, lhs, rhs, .. } => {
                let symbol = match op {
                    ArithOp::Add => " + ",
                    ArithOp::Sub => " - ",
                    ArithOp::Mul => " * ",
                    ArithOp::Div => " / ",
                    ArithOp::Mod => " % ",
                };
                self.infix(lhs, symbol, rhs);
            }
            Expr::BoolExpr { op, lhs, rhs, .. } => self.comparison(op, lhs, rhs),
            Expr::AssignExpr { op, lhs, rhs, .. } => self.assignment(op, lhs, rhs),
            Expr::Membership { key: None, value, collection, .. } => {
                self.call("__in", |writer| writer.arguments([value, collection], Need::Nothing));
            }
            Expr::Membership { key: Some(key), value, collection, .. } => self.call("__has", |writer| {
                writer.arguments([key, value, collection], Need::Everything);
            }),
        }
    }

    fn constant(&mut self, value: &Value) {
        let text = value.as_string().map(|text| text.to_string()).unwrap_or_default();
        self.write(&serde_json::Value::from(text).to_string());
    }

    fn arguments<'e>(&mut self, arguments: impl IntoIterator<Item = &'e Ref<Expr>>, need: Need) {
        self.separated(arguments, |writer, argument| writer.expression(argument, need));
    }

    fn enclosed(&mut self, open: &str, items: &[Ref<Expr>], close: &str) {
        self.write(open);
        self.arguments(items, Need::Nothing);
        self.write(close);
    }

    fn entry(&mut self, key: &Expr, value: &Expr) {
        self.expression(key, Need::Everything);
        self.write(": ");
        self.expression(value, Need::Nothing);
    }

    /// The term is worked out in the body: regorus loses the whole result when a term is undefined for one row.
    fn comprehension(
        &mut self,
        open: &str,
        key: Option<&Ref<Expr>>,
        term: &Ref<Expr>,
        query: &Query,
        close: &str,
    ) {
        self.write(open);
        self.scoped(|writer| {
            let key = key.map(|key| writer.head_term(key, Need::Everything));
            writer.write(if key.is_some() { ": " } else { "" });
            let term = writer.head_term(term, Need::Nothing);
            writer.write(" | ");
            writer.statements(query);
            writer.define(key.into_iter().chain([term]).flatten());
        });
        self.write(close);
    }

    fn operand(&mut self, expr: &Expr) {
        self.expression(expr, Need::Everything);
    }

    fn infix(&mut self, left: &Expr, symbol: &str, right: &Expr) {
        self.write("(");
        self.operand(left);
        self.write(symbol);
        self.operand(right);
        self.write(")");
    }

    fn comparison(&mut self, op: &BoolOp, left: &Ref<Expr>, right: &Ref<Expr>) {
        let is_plain = !self.may_hold_unknown(left) && !self.may_hold_unknown(right);
        let symbol = match op {
            BoolOp::Eq if !is_plain => {
                return self.call("__eq", |writer| writer.arguments([left, right], Need::Nothing));
            }
            BoolOp::Ne if !is_plain => {
                return self.call("__ne", |writer| writer.arguments([left, right], Need::Nothing));
            }
            BoolOp::Eq => " == ",
            BoolOp::Ne => " != ",
            BoolOp::Lt => " < ",
            BoolOp::Le => " <= ",
            BoolOp::Gt => " > ",
            BoolOp::Ge => " >= ",
        };
        self.infix(left, symbol, right);
    }

    fn assignment(&mut self, op: &AssignOp, left: &Ref<Expr>, right: &Ref<Expr>) {
        let is_name = |expr: &Expr| matches!(expr, Expr::Var { .. });
        if *op == AssignOp::ColEq {
            let names = pattern_names(left);
            self.declared.extend(names.iter().cloned());
            self.plain(left);
            self.write(" := ");
            self.declared.truncate(self.declared.len() - names.len());
            self.expression(right, if is_name(left) { Need::Nothing } else { Need::Surface });
            return self.bound.extend(names);
        }
        // A pattern with constants in it compares as well as binds.
        let need = |other: &Expr| {
            if is_name(other) && self.is_open(other) { Need::Nothing } else { Need::Everything }
        };
        let (left_need, right_need) = (need(right), need(left));
        let names = [self.open_names(left), self.open_names(right)].concat();
        self.expression(left, left_need);
        self.write(" = ");
        self.expression(right, right_need);
        self.bound.extend(names);
    }

    fn function_call(&mut self, function: &Expr, arguments: &[Ref<Expr>], line: u32) {
        let path = self.function_name(function);
        let (name, is_builtin) = (path.join("."), self.is_builtin(&path));
        let answered = ANSWERED.iter().find(|(own, arity, _)| *own == name && *arity == arguments.len());
        let (name, need) = match answered.filter(|_| is_builtin || path.len() > 2) {
            Some((.., host)) => (*host, Need::Nothing),
            None if !is_builtin => (&*name, Need::Nothing),
            None if SHALLOW.contains(&&*name) => (&*name, Need::Surface),
            None => (&*name, Need::Everything),
        };
        if !is_builtin {
            self.note_use(&path, line);
        }
        // An extra argument receives the result.
        let results = arguments.last().map(|last| self.open_names(last)).unwrap_or_default();
        self.call(name, |writer| writer.arguments(arguments, need));
        self.bound.extend(results.into_iter().filter(|_| is_builtin));
    }

    fn reference(&mut self, expr: &Expr) {
        if let Some(written) = static_path(expr) {
            let (length, path) = (written.len(), self.expand(written));
            self.note_use(&path, expr.span().line);
            // Opening a package would evaluate all of it, and only an import shows where one ends.
            let is_rule = path[0] == "data" && (length <= 2 || length == path.len());
            if length == 1 || is_rule {
                let steps: String = path[1..].iter().map(|name| step(name)).collect();
                return self.write(&format!("{}{steps}", path[0]));
            }
        }
        match expr {
            Expr::RefDot { refr, field, .. } => {
                self.holder(refr);
                self.write(&step(field.1.as_string().map_or("", |name| name)));
            }
            Expr::RefBrack { refr, index, .. } => {
                self.holder(refr);
                self.write("[");
                self.expression(index, Need::Everything);
                self.write("]");
                let names = self.open_names(index);
                self.bound.extend(names);
            }
            _ => {}
        }
    }

    fn holder(&mut self, expr: &Expr) {
        let is_package = static_path(expr).is_some_and(|path| path == ["data"]);
        self.expression(expr, if is_package { Need::Nothing } else { Need::Surface });
    }
}

/// One-word functions that the host adds to regorus.
fn is_host_builtin(name: &str) -> bool {
    matches!(name, "print" | "all" | "any" | "re_match" | "set_diff" | "walk") || name.starts_with("cast_")
}
