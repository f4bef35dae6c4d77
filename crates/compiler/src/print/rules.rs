//! Writes the rules of a file, each as an item.

use std::collections::BTreeSet;

use regorus::unstable::{Expr, Module, Query, Ref, Rule, RuleAssign, RuleBody, RuleHead};

use crate::compat::{Term, else_keyword, starts_own_rule};
use crate::error::CompileError;
use crate::facts::{Fact, Signatures};
use crate::fragment::Fragment;
use crate::instrument::Need;
use crate::syntax::{pattern_names, static_path, variable};
use crate::unit::{Form, Item, Unit};
use crate::writer::{FileNames, Writer};

/// What a rule's head says, with no text yet.
pub fn outline(rule: &Rule) -> Item {
    let (mut target, arity): (&Expr, _) = match rule {
        Rule::Default { refr, args, .. } => (refr, Some(args.len())),
        Rule::Spec { head: RuleHead::Func { refr, args, .. }, .. } => (refr, Some(args.len())),
        Rule::Spec { head: RuleHead::Compr { refr, .. } | RuleHead::Set { refr, .. }, .. } => (refr, None),
    };
    while let (None, Expr::RefDot { refr, .. } | Expr::RefBrack { refr, .. }) = (static_path(target), target)
    {
        target = refr;
    }
    let mut path = static_path(target).unwrap_or_default();
    if matches!(rule, Rule::Spec { head: RuleHead::Set { key: None, .. }, .. }) {
        path.truncate(1);
    }
    let arity = arity.filter(|arity| *arity > 0 || matches!(rule, Rule::Spec { .. }));
    let name = path.first().cloned().unwrap_or_default();
    let form = Form { is_default: matches!(rule, Rule::Default { .. }), ..Form::default() };
    Item { name, head: path.join("."), arity, form, line: rule.span().line, ..Item::default() }
}

pub(crate) fn items(
    module: &Module,
    unit: &Unit,
    signatures: &Signatures,
) -> Result<Vec<Item>, CompileError> {
    let mut file = FileNames { unit, package: &unit.package, imports: Default::default(), signatures };
    for import in &module.imports {
        let path = static_path(&import.refr).ok_or(CompileError {
            line: import.span.line,
            message: "an import's path must be plain words".into(),
        })?;
        let name = import.r#as.as_ref().map(|alias| alias.text().to_owned()).or_else(|| path.last().cloned());
        if matches!(path[0].as_str(), "data" | "input") {
            file.imports.extend(name.map(|name| (name, path)));
        }
    }
    let mut completed = BTreeSet::new();
    let item = |rules: &[Ref<Rule>]| {
        let item = outline(&rules[0]);
        let mut writer = Writer::new(&file, item.line);
        writer.head_suffix = writer.part_suffix(&item);
        let fact = writer.rules(rules);
        if completed.insert(item.head.clone()) {
            writer.complete_function(&item);
        }
        if let Some(error) = writer.refusal {
            return Err(error);
        }
        Ok(Item {
            text: writer.output.text,
            name_start: writer.name_start,
            references: writer.output.references,
            words: writer.words.into_iter().collect(),
            statement_lines: writer.statement_lines,
            uses: writer.uses.into_iter().collect(),
            input_keys: writer.input_keys.into_iter().collect(),
            form: writer.form,
            mentions: writer.mentions,
            fact,
            ..item
        })
    };
    let are_alternatives =
        |a: &Ref<Rule>, b: &Ref<Rule>| test_head(a).is_some_and(|head| Some(head) == test_head(b));
    module.policy.chunk_by(are_alternatives).map(item).collect()
}

/// The head of a rule or function that can only be true.
///
/// Neighbours with the same one are joined by `else`, so that once one holds the rest need no unknown and take no time.
fn test_head(rule: &Rule) -> Option<&str> {
    match rule {
        Rule::Spec {
            head:
                RuleHead::Compr { span, refr, assign: None } | RuleHead::Func { span, refr, assign: None, .. },
            bodies,
            ..
        } if bodies.len() == 1 && variable(refr).is_some_and(|name| !name.starts_with("test_")) => {
            Some(span.text())
        }
        _ => None,
    }
}

/// A parameter that is not a new variable, with the variable that receives it.
type Parameter<'e> = (String, &'e Expr);

impl Writer<'_> {
    /// One rule, or several that `test_head` joins.
    fn rules(&mut self, rules: &[Ref<Rule>]) -> Fact {
        let head = match &*rules[0] {
            Rule::Spec { head, .. } => head,
            Rule::Default { refr, args, value, .. } => {
                self.form.is_default = true;
                self.form.has_fallback = true;
                self.record_statement();
                self.write("default ");
                self.name_start = self.position();
                self.write(refr.span().text());
                if !args.is_empty() {
                    self.write(&format!("({})", vec!["_"; args.len()].join(",")));
                }
                self.write(":=");
                return self.expression(value, Need::Nothing);
            }
        };
        let bodies: Vec<&RuleBody> = rules
            .iter()
            .flat_map(|rule| if let Rule::Spec { bodies, .. } = &**rule { &bodies[..] } else { &[] })
            .collect();
        let mut chains = bodies.chunk_by(|_, next| rules.len() > 1 || !starts_own_rule(next));
        let first = self.scoped(|writer| writer.chain(head, chains.next().unwrap_or(&[])));
        chains.fold(first, |fact, chain| {
            self.align(&chain[0].span);
            self.write(" ");
            self.hoisted.clear();
            fact.or(&self.scoped(|writer| writer.chain(head, chain)))
        })
    }

    fn chain(&mut self, head: &RuleHead, bodies: &[&RuleBody]) -> Fact {
        let mut terms = Vec::new();
        let mut parameters = Vec::new();
        let query = bodies.first().map(|body| &*body.query);
        self.form.is_partial = match head {
            RuleHead::Set { .. } => true,
            RuleHead::Compr { refr, .. } => {
                static_path(refr).is_none() || matches!(**refr, Expr::RefBrack { .. })
            }
            RuleHead::Func { .. } => false,
        };
        let (target, assign) = match head {
            RuleHead::Set { refr, key: None, .. } => {
                // Version 0 reads `p.q { ... }` as a set that contains "q".
                self.write(&format!("{}\"", refr.span().text().replacen('.', " contains \"", 1)));
                self.body(query, &[], &[]);
                return Fact::set(true);
            }
            RuleHead::Set { refr, key: Some(key), .. } => {
                self.head_path(refr, &mut terms);
                self.write(" contains ");
                terms.push(self.term(key, Need::Nothing));
                return Fact::set(self.body(query, &[], &terms).is_whole);
            }
            RuleHead::Compr { refr, assign, .. } | RuleHead::Func { refr, assign, .. } => {
                (refr, assign.as_ref())
            }
        };
        self.head_path(target, &mut terms);
        if let RuleHead::Func { args, .. } = head {
            self.write(&self.head_suffix.clone());
            parameters = self.parameters(args);
        }
        let mut fact = self.clause(assign, query, &parameters, terms);
        for body in bodies.iter().skip(1) {
            self.align(&body.span);
            self.form.has_fallback |= assign.is_some() || body.assign.is_some();
            self.write(else_keyword(body, assign.is_some()));
            fact = fact.or(&self.clause(body.assign.as_ref(), Some(&body.query), &parameters, Vec::new()));
        }
        if static_path(target).is_some() { fact } else { Fact::list(fact.is_whole) }
    }

    fn parameters<'e>(&mut self, parameters: &'e [Ref<Expr>]) -> Vec<Parameter<'e>> {
        let mut patterns = Vec::new();
        self.write("(");
        self.separated(parameters, |writer, parameter| {
            let own = variable(parameter).filter(|name| !writer.is_local(name));
            let name = own.map_or_else(|| writer.temporary(), str::to_owned);
            writer.write(&writer.rendered(&name));
            writer.bind(&name, Fact::NONE);
            patterns.extend(own.is_none().then_some((name, &**parameter)));
            Fact::NONE
        });
        self.write(")");
        patterns
    }

    fn clause<'e>(
        &mut self,
        assign: Option<&'e RuleAssign>,
        query: Option<&Query>,
        parameters: &[Parameter<'_>],
        mut terms: Vec<Term<'e>>,
    ) -> Fact {
        let Some(value) = assign.map(|assign| &*assign.value) else {
            self.body(query, parameters, &terms);
            return Fact::WHOLE;
        };
        self.write(" := ");
        let is_bare = query.is_none() && parameters.is_empty() && terms.is_empty();
        if is_bare && !self.iterates(value) && self.nested_parts(value).is_empty() {
            self.record_statement();
            return self.expression(value, Need::Nothing);
        }
        terms.push(self.term(value, Need::Nothing));
        self.body(query, parameters, &terms)
    }

    /// Gives what is known of the last term.
    fn body(&mut self, query: Option<&Query>, parameters: &[Parameter<'_>], terms: &[Term<'_>]) -> Fact {
        self.write(" if {");
        let start = self.position();
        let fact = self.scoped(|writer| {
            for (name, pattern) in parameters {
                for inner in pattern_names(pattern) {
                    if !writer.is_local(inner) {
                        writer.declare(inner);
                    }
                }
                writer.match_part(pattern, ":=", &Fragment::from(name.as_str()), &Fact::NONE);
            }
            if let Some(query) = query {
                writer.statements(query, terms.iter().any(Term::is_deferred));
            }
            writer.define(terms)
        });
        if self.position() == start {
            self.record_statement();
            self.write("true");
        }
        self.write("}");
        fact
    }

    fn head_path<'e>(&mut self, target: &'e Expr, terms: &mut Vec<Term<'e>>) {
        match target {
            Expr::RefDot { refr, field, .. } => {
                self.head_path(refr, terms);
                self.write_field(field.0.text());
            }
            Expr::RefBrack { refr, index, .. } => {
                self.head_path(refr, terms);
                self.write("[");
                terms.push(self.term(index, Need::Everything));
                self.write("]");
            }
            name => self.write(variable(name).unwrap_or("")),
        }
    }
}
