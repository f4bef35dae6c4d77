//! The native syntax: respelled, parsed by `hcl::edit`, and lowered to the compact tree.

mod expression;
mod template;
mod text;
mod traversal;

use std::ops::Range;

use hcl::edit::structure::{self, Structure};
use hcl::edit::{Span as Spanned, parser};

use super::parse_error::ParseError;
use super::respell::{Grammar, Respelled, respell};
use super::{Attribute, Block, Body, Expr, SyntaxError, constant, with_stack};
use crate::model::{FileId, SourceFile, Span, Str};

type Lowered<T> = Result<T, ParseError>;

/// Text in the native syntax, and where it is.
pub(super) struct Native<'a> {
    source: &'a str,
    place: Place,
}

enum Place {
    File(FileId),
    /// Inside a JSON string, whose span stands for every part of it.
    String(Span),
}

impl<'a> Native<'a> {
    pub(crate) fn file(file: &'a SourceFile) -> Self {
        Self { source: &file.text, place: Place::File(file.id) }
    }

    pub(crate) fn embedded(source: &'a str, span: Span) -> Self {
        Self { source, place: Place::String(span) }
    }

    pub(crate) fn parse_body(&self) -> Result<Body, SyntaxError> {
        self.read(Grammar::Body, parser::parse_body, |body| self.body(body))
    }

    pub(crate) fn parse_expression(&self) -> Result<Expr, SyntaxError> {
        // The parser allows spaces around an expression only inside brackets.
        let parse = |text: &str| match text.strip_prefix(' ') {
            Some(rest) => parser::parse_expr(&format!("({rest})")),
            None => parser::parse_expr(text.trim_end_matches(' ')),
        };
        self.read(Grammar::Expression, parse, |expr| self.expression(&expr))
    }

    pub(crate) fn parse_template(&self) -> Result<Expr, SyntaxError> {
        self.read(Grammar::Template, parser::parse_template, |template| self.whole_template(&template))
    }

    fn read<Parsed, T>(
        &self,
        grammar: Grammar,
        parse: impl FnOnce(&str) -> Result<Parsed, parser::Error>,
        lower: impl FnOnce(Parsed) -> Lowered<T>,
    ) -> Result<T, SyntaxError> {
        let outcome = with_stack(|| {
            let Respelled { text, mistake, .. } = respell(self.source, grammar);
            match (parse(&text).map_err(ParseError::from), mistake) {
                (Err(earlier), Some((_, cut))) if earlier.at < cut => Err(earlier),
                (_, Some((refusal, _))) => Err(refusal),
                (parsed, None) => lower(parsed?),
            }
        });
        outcome.map_err(|ParseError { at, message }| {
            let range = self.source.floor_char_boundary(at)..self.source.ceil_char_boundary(at + 1);
            SyntaxError { message: message.to_owned(), span: self.span(range) }
        })
    }

    /// Consumes the parser's tree, so that its memory is freed while ours is built.
    fn body(&self, body: structure::Body) -> Lowered<Body> {
        let attributes = body.attributes().count();
        let mut lowered = Body {
            attributes: Vec::with_capacity(attributes),
            blocks: Vec::with_capacity(body.len() - attributes),
        };
        for item in body {
            match item {
                Structure::Attribute(attribute) => lowered.attributes.push(Attribute {
                    name: constant::name(&attribute.key),
                    span: self.span(range(&attribute.key).start..range(&attribute.value).end),
                    value: self.expression(&attribute.value)?,
                }),
                Structure::Block(block) => {
                    let kind = range(&block.ident);
                    let end = block.labels.last().map_or(kind.end, |label| range(label).end);
                    lowered.blocks.push(Block {
                        kind: constant::name(&block.ident),
                        labels: block.labels.iter().map(|label| self.label(label)).collect::<Lowered<_>>()?,
                        header: self.span(kind.start..end),
                        body: self.body(block.body)?,
                    });
                }
            }
        }
        Ok(lowered)
    }

    fn label(&self, label: &structure::BlockLabel) -> Lowered<Str> {
        Ok(match label {
            structure::BlockLabel::Ident(name) => constant::name(name),
            structure::BlockLabel::String(text) => {
                constant::name(&self.unescape(inside_quotes(range(text)))?)
            }
        })
    }

    fn span(&self, range: Range<usize>) -> Span {
        match self.place {
            Place::File(file) => Span::new(file, range),
            Place::String(span) => span,
        }
    }

    /// The source itself, not its respelling.
    fn written(&self, range: Range<usize>) -> &'a str {
        self.source.get(range).unwrap_or_default()
    }
}

fn range(node: &impl Spanned) -> Range<usize> {
    node.span().unwrap_or_default()
}

fn inside_quotes(range: Range<usize>) -> Range<usize> {
    range.start + 1..range.end.saturating_sub(1)
}
