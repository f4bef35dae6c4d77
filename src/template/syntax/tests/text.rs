//! Strings, heredocs and template files. Each expected text is what OpenTofu 1.11 gives with `x = "X"`.

use super::{attribute, source};
use crate::template::syntax::constant::value_of;
use crate::template::syntax::{Expr, ExprKind, Part, parse_template};

/// Enough of an evaluator for these cases: every name is `x`, unless a loop has given it a number.
fn rendered(expr: &Expr, element: Option<&str>) -> String {
    match &expr.kind {
        ExprKind::Literal(value) => value.as_str().unwrap().to_owned(),
        ExprKind::Name(_) => element.unwrap_or("X").to_owned(),
        ExprKind::Template(parts) => joined(parts, element),
        other => panic!("unexpected {other:?}"),
    }
}

fn joined(parts: &[Part], element: Option<&str>) -> String {
    let texts = parts.iter().map(|part| match part {
        Part::Text(text) => text.to_string(),
        Part::Interpolation(expr) => rendered(expr, element),
        Part::If { condition, then, otherwise } => {
            joined(if value_of(condition).unwrap().as_bool().unwrap() { then } else { otherwise }, element)
        }
        Part::For { over, body } => {
            let numbers = value_of(&over.collection).unwrap().items().iter();
            numbers.map(|item| joined(body, Some(&item.as_number().unwrap().to_string()))).collect()
        }
    });
    texts.collect()
}

fn check(cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        assert_eq!(rendered(&attribute(text), None), *expected, "{text:?}");
    }
}

#[test]
fn quoted_strings_decode_escapes() {
    check(&[
        ("\"a\\n\\t\\\"\\\\\\u00e9\\U0001F600\"", "a\n\t\"\\é\u{1f600}"),
        ("\"$${x} %%{x} $$${x} $ % $$\"", "${x} %{x} $${x} $ % $$"),
        ("\"%{if true}a\\n\\\"%{endif}\"", "a\n\""),
        ("\"e\u{301}\"", "é"),
        ("\"a \\n ${~ x ~} \\t b\"", "aXb"),
        ("\"\"", ""),
    ]);
}

#[test]
fn heredocs_end_only_on_a_line_that_holds_the_marker_alone() {
    check(&[
        ("<<E\nx\nE y\nE", "x\nE y\n"),
        ("<<E\nx\nE # no\nEE\n  E  ", "x\nE # no\nEE\n"),
        ("<<E\nE", ""),
        ("<<E\n${x}E\nE", "XE\n"),
        ("<<E\n${<<E\ninner\nE\n}outer\nE", "inner\nouter\n"),
        ("<<E\n\\n \"q\" $${x}\nE", "\\n \"q\" ${x}\n"),
        ("<<E\n${x}\nE", "X\n"),
    ]);
}

#[test]
fn indented_heredocs_lose_their_least_indentation() {
    check(&[
        ("<<-E\n    a\n  b\n      E", "  a\nb\n"),
        ("<<-E\n    a\n \n\n      \n    b\n    E", "a\n \n\n      \nb\n"),
        ("<<-E\n  a\n${x}\n  E", "  a\nX\n"),
        ("<<-E\n    ${x} a\n      b\n  E", "X a\n  b\n"),
        ("<<-E\n\t\ta\n\t b\n\tE", "a\nb\n"),
        ("<<-E\n  $${x}\n   é\n  E", "${x}\n é\n"),
        ("<<-E\n  %{ if true }\n    a\n  %{ else }\n    b\n  %{ endif }\n  E", "\n  a\n\n"),
    ]);
}

#[test]
fn strip_markers_act_on_one_line_before_the_indentation_is_measured() {
    check(&[
        ("<<-E\n  %{ for i in [1, 2] ~}\n    ${i}\n  %{ endfor ~}\n  E", "    1\n    2\n"),
        ("<<-E\n  a\n  %{~ if true ~}\n  b\n  %{~ endif ~}\n  c\n  E", "  a\n  b\n  c\n"),
        ("<<E\na\n\n${~ x ~}\n\nb\nE", "a\nX\nb\n"),
        ("<<E\na$ \n${~x}\nE", "a$ X\n"),
    ]);
}

#[test]
fn carriage_returns_stay_in_heredocs() {
    check(&[
        ("<<E\r\na\r\nE", "a\r\n"),
        ("<<-E\r\n  a\r\n\r\n   ${x}\r\n  E", "a\r\n\r\n X\r\n"),
        ("<<-E\r\n  %{ if true ~}\r\n  a\r\n  %{ endif ~}\r\n  E", "  a\r\n"),
        ("<<E\r\n100%\r\n${~x}\r\nE", "100%\rX\r\n"),
    ]);
}

#[test]
fn template_files_are_unquoted_text() {
    let cases = [
        ("", ""),
        ("a \"\\n\" $${x} ${x}$", "a \"\\n\" ${x} X$"),
        ("%{ for i in [1, 2] ~}\r\n ${i}\r\n%{ endfor ~}\r\n", " 1\r\n 2\r\n"),
        ("a\n\n  ${~x~}  \n\nb", "a\n\nX\nb"),
        ("${x}\r${x}", "X\r${x}"),
    ];
    for (text, expected) in cases {
        assert_eq!(rendered(&parse_template(&source(text)).unwrap(), None), expected, "{text:?}");
    }
}

#[test]
fn only_a_lone_interpolation_keeps_its_type() {
    assert!(matches!(attribute("\"${~ x ~}\"").kind, ExprKind::Name(_)));
    assert!(matches!(parse_template(&source("${x}")).unwrap().kind, ExprKind::Name(_)));
    assert!(matches!(attribute("\" ${~x}\"").kind, ExprKind::Template(_)));
    assert!(matches!(attribute("<<E\n${x~}\nE").kind, ExprKind::Template(_)));
}
