//! Expressions and bodies. OpenTofu 1.11 gives the same value for both spellings in each case.

use super::{attribute, source, spelling};
use crate::model::{Number, Span};
use crate::template::syntax::constant::value_of;
use crate::template::syntax::{parse_expression, parse_native};

fn check(cases: &[(&str, &str)]) {
    for (text, plain) in cases {
        assert_eq!(spelling::expr(&attribute(text)), *plain, "{text:?}");
    }
}

#[test]
fn line_breaks_mean_nothing_inside_brackets() {
    check(&[
        ("{for k in l : k => c ? 1 :\n2}", "{for k in l : k => (c ? 1 : 2)}"),
        ("[for k in c ?\nl : l : k]", "[for k in (c ? l : l) : k]"),
        ("(! # why\nc)", "(!c)"),
        ("(- /* 1 */\n2)", "-2"),
        ("\"%{ if c &&\nc }x%{ endif }\"", "\"%{if (c && c)}x%{else}%{endif}\""),
        ("{\r\nfor\r\nk, v in l : v => k... if !c}", "{for k, v in l : v => k... if (!c)}"),
    ]);
}

#[test]
fn a_line_break_ends_an_entry_of_an_object() {
    check(&[
        ("{a = max(1) > 0 ? x : x\n(x) = 2}", "{(\"a\") = ((max(1) > 0) ? x : x), (x) = 2}"),
        ("{a = [1] # one\n-1 : c ? 2 : 3,\n}", "{(\"a\") = [1], (-1) = (c ? 2 : 3)}"),
        ("{a = <<E\nE\nb = <<E\nx\nE\n}", "{\"a\" = \"\", \"b\" = \"x\\n\"}"),
    ]);
}

#[test]
fn bare_keys_are_strings_and_the_last_of_a_name_wins() {
    check(&[
        ("{a = 1, \"a\" = 2, a = 3}", "{\"a\" = 3}"),
        ("{null = 1, true = 2, for = 3, x = 4}", "{\"for\" = 3, \"null\" = 1, \"true\" = 2, \"x\" = 4}"),
        ("{(x) = 1, \"${x}\" = 2}", "{(x) = 1, (x) = 2}"),
        ("{e\u{301} = 1, \"é\" = 2}", "{\"é\" = 2}"),
    ]);
}

#[test]
fn numbers_are_exact() {
    check(&[
        ("123456789012345678901234567890", "123456789012345678901234567890"),
        ("-9223372036854775809", "-9223372036854775809"),
        ("[1.e3, 007, 25E-3, 0.1]", "[1000, 7, 0.025, 0.1]"),
        ("l.01", "l[1]"),
    ]);
}

#[test]
fn operators_group_as_in_terraform() {
    check(&[
        ("1 - 2 -3 * (4 + 5) % 6", "((1 - 2) - ((3 * (4 + 5)) % 6))"),
        ("!c == c || c && 1 <= 2", "(((!c) == c) || (c && (1 <= 2)))"),
        ("max(l...)", "max(l...)"),
    ]);
}

#[test]
fn an_attribute_only_splat_ends_at_a_bracket() {
    check(&[
        ("t.*.b.0", "t[*].b[0]"),
        ("t.*.b[0]", "(t[*].b)[0]"),
        ("t[*].b[0]", "t[*].b[0]"),
        ("t[*].b.*.c[0]", "[for element in t[*] : (element.b[*].c)[0]]"),
    ]);
}

#[test]
fn numbers_reach_beyond_f64() {
    assert_eq!(value_of(&attribute("1e400")).unwrap().as_number(), Some(&Number::parse("1e400").unwrap()));
}

#[test]
fn a_function_keeps_its_namespace() {
    assert_eq!(spelling::expr(&attribute("provider :: aws::f(1,)")), "provider::aws::f(1)");
}

#[test]
fn a_lone_expression_may_have_line_breaks_anywhere() {
    for text in ["1 + x", "\n\t1 +\nx # sum\n", "1\n+ x "] {
        assert_eq!(spelling::expr(&parse_expression(&source(text)).unwrap()), "(1 + x)");
    }
    for text in ["", " ", " 1) + (2", "1 2"] {
        assert!(parse_expression(&source(text)).is_err(), "{text:?}");
    }
}

#[test]
fn spans_and_origins_point_into_the_source() {
    let text = "# é\r\nb \"é\\\"\" n { k = { a = 1, a = [-2, <<E\r\né\r\nE\r\n] } }\r\n";
    let written = |span: Span| &text[span.start as usize..span.end as usize];
    let body = parse_native(&source(text)).unwrap();
    let block = &body.blocks[0];
    assert_eq!(block.labels, ["é\"".into(), "n".into()]);
    assert_eq!(written(block.header), "b \"é\\\"\" n");
    let attribute = &block.body.attributes[0];
    assert_eq!(written(attribute.span), "k = { a = 1, a = [-2, <<E\r\né\r\nE\r\n] }");
    let items = value_of(&attribute.value).unwrap().get("a").unwrap().items();
    let origins: Vec<_> = items.iter().map(|item| written(item.origin().unwrap())).collect();
    assert_eq!(origins, ["-2", "<<E\r\né\r\nE"]);
}
