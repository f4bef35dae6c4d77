//! Text that is not valid, and text that is meant to do harm.

use super::source;
use crate::template::syntax::constant::value_of;
use crate::template::syntax::{
    SyntaxError, parse_expression, parse_json_module, parse_json_variables, parse_native, parse_template,
};

/// Each line is the one that `tofu fmt` 1.11 reports.
#[test]
fn an_error_is_on_the_line_of_the_mistake_and_quotes_nothing() {
    let cases = [
        ("a = 1\nb = [secret, 2 3]\n", 2),
        ("a = 1\n\na = secret\n", 3),
        ("b {\n  a = secret\n", 1),
        ("a = 1\nb = \"secret\nc = 2\n", 2),
        ("a = <<E\nsecret\n", 3),
        ("a = [\n  secret\nb = 1\n}\n", 3),
        ("a = {\n  secret\n}\n", 2),
        ("a = {\n  b = secret ? 1\n  : 2\n}\n", 2),
        ("a = {\n  b = 1\n  , secret = 2\n}\n", 3),
        ("a = f(secret)\n  + 1\n", 2),
        ("a =\n  secret\n", 1),
        ("\na = \"secret\\q\"\n", 2),
        ("\na = \"%{ secret }\"\n", 2),
        ("\na = \"%{ if secret }\"\n", 2),
        ("\na = secret & 1\n", 2),
        ("\na = secret.0.1\n", 2),
        ("\na = secret.*.b.*.c\n", 2),
        ("\na = 1.2.3\n", 2),
        ("\nb { secret = 1, c = 2 }\n", 2),
        ("\nb \"${secret}\" {}\n", 2),
        ("\na = [for secret inx : 1]\n", 2),
        ("\n/* secret\n", 2),
    ];
    for (text, line) in cases {
        let file = source(text);
        let error = parse_native(&file).unwrap_err();
        assert_eq!(file.line_of(error.span.start as usize), line, "{text:?}: {error}");
        assert!(!error.message.contains("secret"), "{error}");
    }
}

/// Left to the parser, each level would double the time, and this would never end.
#[test]
fn mistakes_inside_nested_sums_are_refused() {
    let mistakes = [
        "\"",
        "{",
        "a & b",
        "a ! b",
        "a\r!",
        "<",
        "\"%{ x }\"",
        "\"%{ if a }\"",
        "\"%{/*",
        "[for x in- <",
        "[for in in <",
    ];
    for mistake in mistakes {
        assert!(parse_expression(&source(&("1+1+(".repeat(55) + mistake + &")".repeat(55)))).is_err());
    }
}

#[test]
fn depth_is_limited_whatever_stack_is_left() {
    let shapes = [
        ("[", "]"),
        ("{a=", "}"),
        ("f(", ")"),
        ("\"${", "}\""),
        ("-", ""),
        ("a ? b : ", ""),
        ("1 + ", ""),
        ("", ".*.b[0]"),
        ("<<E\n${", "}\nE\n"),
        ("\"%{if a}${", "}%{endif}\""),
    ];
    let check = move || {
        for (open, close) in shapes {
            let parse = |depth| parse_expression(&source(&(open.repeat(depth) + "x" + &close.repeat(depth))));
            assert!(parse(16).is_ok(), "{open}{close}");
            assert!(parse(10_000).unwrap_err().message.contains("at most"), "{open}{close}");
        }
        assert!(
            parse_expression(&source(&("f(".repeat(63) + &"x + ".repeat(127) + "x" + &")".repeat(63))))
                .is_ok()
        );
        for depth in [200, 10_000] {
            let text = format!("{{\"a\": {}{}}}", "[".repeat(depth), "]".repeat(depth));
            assert!(parse_json_variables(&source(&text)).is_err());
        }
    };
    std::thread::Builder::new().stack_size(256 << 10).spawn(check).unwrap().join().unwrap();
}

#[test]
fn an_object_may_have_any_number_of_keys() {
    let entries: String = (0..50_000).map(|index| format!("k{index} = {index}\n")).collect();
    let object = parse_expression(&source(&format!("{{{entries}}}"))).unwrap();
    assert_eq!(value_of(&object).unwrap().entries().len(), 50_000);
}

#[test]
fn mangled_text_is_parsed_or_refused_at_a_place_inside_it() {
    const SEEDS: [&str; 4] = [
        "b \"é\" n {\n  a = { k = [1.5, -2], (é) : f(x.*.y.0[1]...) } # 語\n  h = <<-É\n  ${~ a }\u{a0}語\n  É\n}\n",
        "{for k, v in x[*].a : \"${k}\\u00e9\" => !v ? 1e3 : p::q(v)... if /* é */ v >= 0}",
        "é %{ for a in b ~}\r\n $${ ${a} %{ if a }語%{ else }$%{ endif }%{~ endfor }",
        r#"{"variable": {"é": {"type": "list(any)"}}, "locals": [{"a": {"${é}": [1e2, "語\n%{if a}b%{endif}"]}}]}"#,
    ];
    let splinters: Vec<_> = "é 語 😀 \u{301} \u{a0} \u{2028} \0 \r \n \t \" \\ $ % ${ %{ ~ { } [ ] ( ) . , : = ? - 0 e * # /* <<É\n \nÉ\n for"
        .split(' ')
        .collect();
    let mut random = fastrand::Rng::with_seed(1);
    let mut accepted = 0;
    for _ in 0..10_000 {
        let mut text = SEEDS[random.usize(..SEEDS.len())].to_owned();
        for _ in 0..random.usize(1..4) {
            let start = text.floor_char_boundary(random.usize(..=text.len()));
            let end = text.floor_char_boundary(start + random.usize(..4));
            text.replace_range(start..end, splinters[random.usize(..splinters.len())]);
        }
        let file = source(&text);
        let errors = [
            parse_native(&file).err(),
            parse_expression(&file).err(),
            parse_template(&file).err(),
            parse_json_module(&file).err(),
        ];
        accepted += errors.iter().filter(|error| error.is_none()).count();
        for SyntaxError { span, .. } in errors.into_iter().flatten() {
            assert!(span.start <= span.end && span.end as usize <= text.len(), "{text:?}");
        }
    }
    assert!(accepted > 1_000, "too little gets past the parser to try the lowering");
}
