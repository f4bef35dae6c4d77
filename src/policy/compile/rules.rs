//! Writes rules and their statements, respelt where regorus would not give OPA's answer.

use regorus::unstable::{
    Expr, Literal, LiteralStmt, Module, Query, Ref, Rule, RuleAssign, RuleBody, RuleHead, WithModifier,
};

use super::expressions::{Need, is_scalar, static_path};
use super::writer::{FileNames, Writer, pattern_names};
use super::{Fault, Item};

/// An expression taken out of a head, to be worked out at the end of the body under this name.
pub struct Deferred {
    name: String,
    expr: Ref<Expr>,
    need: Need,
}

pub fn items(module: &Module, package: &str) -> Result<Vec<Item>, Fault> {
    let mut file = FileNames {
        package,
        imports: Default::default(),
        rules: module.policy.iter().map(|rule| name_of(rule)).collect(),
    };
    for import in &module.imports {
        let path = static_path(&import.refr).ok_or(Fault {
            line: import.span.line,
            message: "an import's path must be plain words".into(),
        })?;
        let name = import.r#as.as_ref().map(|alias| alias.text().to_owned()).or_else(|| path.last().cloned());
        if matches!(path[0].as_str(), "data" | "input") {
            file.imports.extend(name.map(|name| (name, path)));
        }
    }
    let item = |rule: &Ref<Rule>| {
        let mut writer = Writer::new(&file, rule.span().line);
        writer.rule(rule);
        writer.finish(name_of(rule))
    };
    Ok(module.policy.iter().map(item).collect())
}

fn target(rule: &Rule) -> &Expr {
    match rule {
        Rule::Default { refr, .. } => refr,
        Rule::Spec {
            head: RuleHead::Compr { refr, .. } | RuleHead::Set { refr, .. } | RuleHead::Func { refr, .. },
            ..
        } => refr,
    }
}

fn name_of(rule: &Rule) -> String {
    let mut expr = target(rule);
    while let Expr::RefDot { refr, .. } | Expr::RefBrack { refr, .. } = expr {
        expr = refr;
    }
    pattern_names(expr).concat()
}

impl Writer<'_> {
    fn rule(&mut self, rule: &Rule) {
        let (head, bodies) = match rule {
            Rule::Spec { head, bodies, .. } => (head, bodies),
            Rule::Default { refr, args, value, .. } => {
                self.write(&format!("default {}", static_path(refr).unwrap_or_default().join(".")));
                if !args.is_empty() {
                    self.write(&format!("({})", vec!["_"; args.len()].join(", ")));
                }
                self.write(" := ");
                return self.expression(value, Need::Nothing);
            }
        };
        // Version 0 lets several bodies share a head. Each becomes a rule of its own, with its `else` clauses.
        let chains: Vec<&[RuleBody]> = bodies.chunk_by(|_, next| next.is_else).collect();
        for (at, chain) in chains.iter().copied().chain(chains.is_empty().then_some(&[][..])).enumerate() {
            if let Some(body) = chain.first().filter(|_| at > 0) {
                self.align(&body.span);
                self.write(" ");
            }
            self.scoped(|writer| writer.chain(head, chain));
        }
    }

    fn chain(&mut self, head: &RuleHead, bodies: &[RuleBody]) {
        let (mut deferred, mut constants) = (Vec::new(), Vec::new());
        let assign = match head {
            RuleHead::Set { refr, key: None, .. } => {
                // Version 0 reads `p.q { ... }` as a set that contains "q".
                let path = static_path(refr).unwrap_or_default();
                self.write(&format!(
                    "{} contains \"{}\"",
                    path.first().map_or("", String::as_str),
                    path[1..].join(".")
                ));
                None
            }
            RuleHead::Set { refr, key: Some(key), .. } => {
                self.head_path(refr, &mut deferred);
                self.write(" contains ");
                deferred.extend(self.head_term(key, Need::Nothing));
                None
            }
            RuleHead::Compr { refr, assign, .. } => {
                self.head_path(refr, &mut deferred);
                assign.as_ref()
            }
            RuleHead::Func { refr, args, assign, .. } => {
                self.head_path(refr, &mut deferred);
                self.parameters(args, &mut constants);
                assign.as_ref()
            }
        };
        let first = bodies.first().filter(|body| !body.is_else);
        self.clause(assign, first.map(|body| &*body.query), &constants, deferred);
        for body in bodies.iter().filter(|body| body.is_else) {
            self.write(" else");
            self.clause(body.assign.as_ref(), Some(&body.query), &constants, Vec::new());
        }
    }

    /// A constant parameter becomes a comparison in the body, so that an unknown argument is noticed.
    fn parameters(&mut self, parameters: &[Ref<Expr>], constants: &mut Vec<(String, Ref<Expr>)>) {
        self.bound.extend(parameters.iter().flat_map(|parameter| pattern_names(parameter)));
        self.call("", |writer| {
            writer.separated(parameters, |writer, parameter| {
                if !is_scalar(parameter) {
                    return writer.expression(parameter, Need::Nothing);
                }
                let name = writer.temporary();
                writer.write(&name);
                constants.push((name, parameter.clone()));
            });
        });
    }

    fn clause(
        &mut self,
        assign: Option<&RuleAssign>,
        query: Option<&Query>,
        constants: &[(String, Ref<Expr>)],
        mut deferred: Vec<Deferred>,
    ) {
        if let Some(assign) = assign {
            self.write(" := ");
            deferred.extend(self.head_term(&assign.value, Need::Nothing));
        }
        let query = query.filter(|query| !query.stmts.is_empty());
        self.write(" if {");
        self.scoped(|writer| {
            for (name, constant) in constants {
                writer.write(&format!("__eq({name}, "));
                writer.expression(constant, Need::Nothing);
                writer.write("); ");
            }
            match (query, deferred.is_empty()) {
                (Some(query), _) => writer.statements(query),
                (None, true) => writer.write("true"),
                (None, false) => writer.definition(deferred.remove(0)),
            }
            writer.define(deferred);
        });
        self.write("}");
    }

    fn head_path(&mut self, target: &Expr, deferred: &mut Vec<Deferred>) {
        match target {
            Expr::RefDot { refr, field, .. } => {
                self.head_path(refr, deferred);
                self.write(&format!(".{}", field.0.text()));
            }
            Expr::RefBrack { refr, index, .. } => {
                self.head_path(refr, deferred);
                self.write("[");
                deferred.extend(self.head_term(index, Need::Everything));
                self.write("]");
            }
            name => self.write(&pattern_names(name).concat()),
        }
    }

    /// Writes a name in place of anything but a constant or a plain variable.
    pub fn head_term(&mut self, expr: &Ref<Expr>, need: Need) -> Option<Deferred> {
        let is_import = pattern_names(expr).iter().any(|name| self.file.imports.contains_key(name));
        if is_scalar(expr) || (matches!(**expr, Expr::Var { .. }) && need == Need::Nothing && !is_import) {
            self.expression(expr, Need::Nothing);
            return None;
        }
        let name = self.temporary();
        self.write(&name);
        Some(Deferred { name, expr: expr.clone(), need })
    }

    pub fn define(&mut self, deferred: impl IntoIterator<Item = Deferred>) {
        for each in deferred {
            self.write("; ");
            self.definition(each);
        }
    }

    fn definition(&mut self, Deferred { name, expr, need }: Deferred) {
        for part in self.nested_parts(&expr) {
            self.hoist(part);
            self.write("; ");
        }
        self.write(&format!("{name} := "));
        self.expression(&expr, need);
    }

    pub fn statements(&mut self, query: &Query) {
        for (at, statement) in query.stmts.iter().enumerate() {
            self.write(if at == 0 { "" } else { "; " });
            self.align(&statement.span);
            self.statement(statement);
        }
    }

    fn statement(&mut self, statement: &LiteralStmt) {
        // regorus evaluates a mock under the `with` that it belongs to, so each is put in a variable first.
        let mut mocks = Vec::new();
        for modifier in &statement.with_mods {
            let names_function = static_path(&modifier.r#as).is_some() && !self.replaces_document(modifier);
            mocks.push((!names_function).then(|| {
                let name = self.temporary();
                self.definition(Deferred {
                    name: name.clone(),
                    expr: modifier.r#as.clone(),
                    need: Need::Nothing,
                });
                self.write("; ");
                name
            }));
        }
        for part in self.parts_to_hoist(&statement.literal) {
            self.hoist(part);
            self.modifiers(&statement.with_mods, &mocks);
            self.write("; ");
        }
        // A `not` that holds only because something is unknown is a guess, and the host is told so.
        let is_attribute = |expr| static_path(expr).is_some_and(|path| path.len() <= 3 && path[0] == "input");
        let mark = matches!(&statement.literal, Literal::NotExpr { expr, .. } if !is_attribute(expr))
            .then(|| self.temporary());
        if let Some(mark) = &mark {
            self.write(&format!("{mark} := __mark(0); "));
        }
        self.literal(&statement.literal);
        self.modifiers(&statement.with_mods, &mocks);
        if let Some(mark) = &mark {
            self.write(&format!("; __assume({mark})"));
        }
    }

    fn hoist(&mut self, part: &Expr) {
        let name = self.temporary();
        self.write(&format!("{name} := "));
        self.expression(part, Need::Nothing);
        self.hoisted.insert(part.eidx(), name);
    }

    fn replaces_document(&self, modifier: &WithModifier) -> bool {
        static_path(&modifier.refr).is_some_and(|path| self.expand(path)[0] == "input")
    }

    fn modifiers(&mut self, modifiers: &[WithModifier], mocks: &[Option<String>]) {
        for (modifier, mock) in modifiers.iter().zip(mocks) {
            let line = modifier.span.line;
            let target = self
                .qualified(&modifier.refr, line)
                .unwrap_or_else(|| modifier.refr.span().text().to_owned());
            let mock = mock.clone().or_else(|| self.qualified(&modifier.r#as, line)).unwrap_or_default();
            self.write(&format!(" with {target} as {mock}"));
        }
    }

    /// A path with its import or package spelt out.
    fn qualified(&mut self, expr: &Expr, line: u32) -> Option<String> {
        let path = self.expand(static_path(expr)?);
        self.note_use(&path, line);
        let is_own = self.file.rules.contains(&path[0]) && !self.is_local(&path[0]);
        Some(if is_own { format!("{}.{}", self.file.package, path.join(".")) } else { path.join(".") })
    }

    fn literal(&mut self, literal: &Literal) {
        match literal {
            Literal::SomeVars { vars, .. } => {
                let names: Vec<String> = vars.iter().map(|name| name.text().to_owned()).collect();
                self.write(&format!("some {}", names.join(", ")));
                self.declared.extend(names);
            }
            Literal::SomeIn { key, value, collection, .. } => {
                let patterns = || key.iter().chain([value]);
                let names: Vec<String> = patterns().flat_map(|pattern| pattern_names(pattern)).collect();
                self.write("some ");
                self.scoped(|writer| {
                    writer.declared.extend(names.iter().cloned());
                    writer.separated(patterns(), |writer, pattern| writer.expression(pattern, Need::Nothing));
                });
                self.write(" in ");
                // A pattern takes each member apart, which would pass over an unknown one.
                let takes_apart = !matches!(**value, Expr::Var { .. });
                self.call(if takes_apart { "__each_part" } else { "" }, |writer| {
                    writer.expression(collection, Need::Members)
                });
                self.bound.extend(names);
            }
            Literal::Expr { expr, .. } => self.expression(expr, Need::Truth),
            Literal::NotExpr { expr, .. } => {
                self.write("not ");
                self.scoped(|writer| writer.expression(expr, Need::Truth));
            }
            Literal::Every { key, value, domain, query, .. } => {
                let names: Vec<String> =
                    key.iter().chain([value]).map(|name| name.text().to_owned()).collect();
                self.write(&format!("every {} in ", names.join(", ")));
                self.expression(domain, Need::Members);
                self.write(" {");
                self.scoped(|writer| {
                    writer.bound.extend(names);
                    writer.statements(query);
                });
                self.write("}");
            }
        }
    }
}
