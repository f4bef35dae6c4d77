//! Writes calls of built-in functions and of users' own.

use regorus::unstable::{Expr, Ref};

use super::Call;
use super::builtins::{Class, builtin, pattern_position};
use super::expressions::Need;
use super::facts::Fact;
use super::syntax::static_path;
use super::writer::Writer;

/// Functions of the library that the host answers, since they look at an unknown without needing it.
const ANSWERED: [(&str, &str); 2] =
    [("data.driftgate.value.is_known", "__is_known"), ("data.driftgate.value.spelt", "__spelt")];

pub struct Callee {
    /// A user's function has its package spelt out.
    pub name: String,
    /// `None` unless it is built in.
    pub class: Option<Class>,
    /// `None` if there is no such function, or it takes any number.
    pub arity: Option<usize>,
}

impl Writer<'_> {
    pub fn callee(&self, function: &Expr) -> Callee {
        let written = static_path(function).unwrap_or_default();
        let own = format!("{}.{}", self.file.package, written.join("."));
        let (written, qualified) = (written.join("."), self.qualified(written).join("."));
        let user = [qualified.clone(), own]
            .into_iter()
            .find_map(|name| Some((self.file.signatures.arity(&name)?, name)));
        match (user, builtin(&written)) {
            (Some((arity, name)), _) => Callee { name, class: None, arity: Some(arity) },
            (None, Some((class, arity))) => Callee { name: written, class: Some(class), arity: Some(arity) },
            (None, None) if written == "print" => {
                Callee { name: written, class: Some(Class::Answering), arity: None }
            }
            (None, None) => Callee { name: qualified, class: None, arity: None },
        }
    }

    /// The extra argument that receives a call's result, if it has one.
    pub fn output<'e>(&self, expr: &'e Expr) -> Option<&'e Expr> {
        let Expr::Call { fcn, params, .. } = expr else { return None };
        params.last().filter(|_| self.callee(fcn).arity == Some(params.len() - 1)).map(|last| &**last)
    }

    pub fn call(&mut self, expr: &Expr) -> Fact {
        let start = self.text.len();
        let fact = self.result(expr);
        match self.output(expr) {
            Some(expected) => self.tested(start, &fact, ("==", "__eq"), expected),
            None => fact,
        }
    }

    /// The call without its output argument.
    pub fn result(&mut self, expr: &Expr) -> Fact {
        let Expr::Call { fcn, params, span, .. } = expr else { return Fact::NONE };
        let arguments = &params[..params.len() - usize::from(self.output(expr).is_some())];
        let Callee { name, class, arity } = self.callee(fcn);
        if name == "print" {
            // It could write a secret.
            self.write("true");
            return Fact::WHOLE;
        }
        if arity != Some(arguments.len()) {
            self.mentions.bad_calls.push(Call {
                name: name.clone(),
                given: params.len(),
                arity,
                line: span.line,
            });
        }
        if let Some(class) = class {
            return self.builtin_call(&name, class, arguments, span.line);
        }
        let answered = ANSWERED.iter().find(|(own, _)| *own == name).map(|(_, host)| *host);
        if answered.is_none() {
            self.note_use(&name.split('.').map(str::to_owned).collect::<Vec<_>>(), span.line);
        }
        self.write(answered.unwrap_or(&name));
        self.write("(");
        self.separated(arguments, |writer, argument| writer.expression(argument, Need::Nothing));
        self.write(")");
        if answered.is_some() { Fact::WHOLE } else { self.file.signatures.fact(&name).unwrap_or_default() }
    }

    fn builtin_call(&mut self, name: &str, class: Class, arguments: &[Ref<Expr>], line: u32) -> Fact {
        self.write(if name == "walk" { "__walk" } else { name });
        self.write("(");
        let is_whole = self.separated(arguments.iter().enumerate(), |writer, (at, argument)| {
            let need = match class {
                Class::Answering | Class::Passing => Need::Nothing,
                Class::Picking if at == 0 => Need::Surface,
                Class::Joining => Need::Surface,
                Class::Strict | Class::Listing | Class::Picking => Need::Everything,
            };
            let fact = writer.expression(argument, need);
            if let Some(pattern) = fact.text.clone().filter(|_| pattern_position(name) == Some(at)) {
                writer.mentions.patterns.push((pattern, line));
            }
            fact
        });
        self.write(if name == "walk" { ")[_]" } else { ")" });
        self.doubts += usize::from(!is_whole);
        match class {
            Class::Listing | Class::Picking | Class::Joining => Fact::list(is_whole),
            Class::Passing if !is_whole => Fact::NONE,
            Class::Strict | Class::Answering | Class::Passing => Fact::WHOLE,
        }
    }
}
