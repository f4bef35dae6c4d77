//! AOS templates that are broken or hostile.

use crate::aos::VERSION;
use crate::support::{Project, Run, fixture};

fn scan(name: &str, content: impl AsRef<[u8]>) -> Run {
    let project = Project::new(&[]);
    project.write(name, content);
    project.report(&["scan"])
}

fn assert_problem(run: &Run, start: &str, words: &str) {
    let is_it = |problem: &String| problem.starts_with(start) && problem.contains(words);
    assert!(run.problems().iter().any(is_it), "{start} {words}: {:?}", run.problems());
    assert_eq!(run.code == 2, start.starts_with("error"), "{start} {words}: {:?}", run.problems());
}

#[test]
fn a_broken_template_is_an_error_at_its_line() {
    let cases = [
        ("node_templates:\n\ta: 1\n", 3, "not valid YAML"),
        ("node_templates:\n  a: 'open\n\n", 3, "not valid YAML"),
        ("node_templates:\n  a: {type: T\n", 3, "not valid YAML"),
        ("node_templates:\n  a: \u{7}\n", 3, "not valid YAML"),
        ("node_templates:\n  a: [!Ref, b]\n", 3, "tag"),
        ("node_templates:\n  a: !Ref b\n", 3, "tag"),
        ("node_templates: {}\n---\nmore: 1\n", 4, "one YAML document"),
        ("node_templates:\n  - a\n", 2, "must be a mapping"),
        ("node_templates:\n  a: {properties: {}}\n", 3, "no `type`"),
        ("node_templates:\n  a: {type: T, properties: [b]}\n", 3, "must be a mapping"),
        ("topology_template: {}\n", 1, "no `node_templates`"),
    ];
    for (rest, line, words) in cases {
        assert_problem(&scan("t.yaml", format!("{VERSION}{rest}")), &format!("error t.yaml:{line} "), words);
    }
    let unversioned = "node_templates: {a: {type: HuaweiCloud.OBS.Bucket}}";
    assert_problem(&scan("t.yaml", unversioned), "error t.yaml:1 ", "tosca_definitions_version");
    let json = "{\n\"tosca_definitions_version\": \"huaweicloud_tosca_version_1_0\",\n\"inputs\": ]}";
    assert_problem(&scan("t.json", json), "error t.json:3 ", "not valid JSON");
    let gbk = [VERSION.as_bytes(), b"description: \xcd\xf8\xb5\xea\n"].concat();
    assert_problem(&scan("t.yaml", gbk), "error t.yaml:2 ", "UTF-8");
}

#[test]
fn a_call_that_fails_is_unknown_with_a_warning() {
    let cases = [
        ("{get_input: missing}", "no `missing` in `inputs`"),
        ("{get_input: HuaweiCloud.Zone}", "in `inputs`"),
        ("{get_reference: missing}", "no `missing` in `node_templates`"),
        ("{get_attribute: [b]}", "a node and an attribute"),
        ("{get_in_map: [missing, a, b]}", "in `mappings`"),
        ("{get_in_map: [m, a, missing]}", "no such entry"),
        ("{select: [1, [a]]}", "out of range"),
        ("{select: [-1, [a]]}", "out of range"),
        ("{select: [0, []]}", "out of range"),
        ("{split: [a]}", "2 arguments"),
        ("{concat: [a, [b]]}", "needs text"),
        ("{get_list_length: a}", "needs a list"),
        ("{cond_if: [missing, a, b]}", "in `conditions`"),
        ("{get_property: [b, acl]}", "not a function"),
    ];
    for (call, words) in cases {
        let nodes =
            format!("node_templates:\n  b: {{type: HuaweiCloud.OBS.Bucket, properties: {{acl: {call}}}}}\n");
        let run = scan("t.yaml", format!("{VERSION}mappings: {{m: {{a: {{b: c}}}}}}\n{nodes}"));
        assert_problem(&run, "warning t.yaml:4 ", words);
        assert_eq!(run.verdicts("aos-obs-public-acl"), ["unknown HuaweiCloud.OBS.Bucket.b"], "{call}");
    }
}

#[test]
fn what_could_hide_a_setting_is_a_warning() {
    let cases = [
        ("  b: {type: T, acl: public-read}\n", "under `properties`"),
        ("  b: {type: T}\n  b: {type: T}\n", "declared twice"),
        ("  b: {type: T, condition: missing}\n", "in `conditions`"),
        ("  b: {type: T, requirements: [{dependency: {node: missing}}]}\n", "in `node_templates`"),
    ];
    for (nodes, words) in cases {
        assert_problem(
            &scan("t.yaml", format!("{VERSION}node_templates:\n{nodes}")),
            "warning t.yaml:3 ",
            words,
        );
    }
}

#[test]
fn bombs_deep_nesting_and_cycles_are_refused() {
    let chain = |count: usize, link: &dyn Fn(usize, usize) -> String| -> String {
        (1..=count).map(|at| format!("  {}\n", link(at, at - 1))).collect()
    };
    let aliases = chain(40, &|at, last| format!("a{at}: &a{at} [*a{last}, *a{last}, *a{last}]"));
    let merges = chain(40, &|at, last| format!("a{at}: &a{at} {{<<: [*a{last}, *a{last}], x{at}: 1}}"));
    let nested = chain(200, &|at, last| format!("a{at}: &a{at} [*a{last}]"));
    let doubled = chain(60, &|at, last| {
        format!("a{at}: {{default: {{concat: [{{get_input: a{last}}}, {{get_input: a{last}}}]}}}}")
    });
    let cases = [
        (format!("mappings:\n  a0: &a0 [x]\n{aliases}"), "aliases repeat"),
        (format!("mappings:\n  a0: &a0 {{x: 1}}\n{merges}"), "aliases repeat"),
        (format!("mappings:\n  a0: &a0 [x]\n{nested}"), "nested more than"),
        (format!("description: {}", "[".repeat(100_000)), "nested more than"),
        (format!("description:\n{}", "- ".repeat(100_000)), "nested more than"),
        ("description: &a [*a]".into(), "its own anchor"),
        ("conditions: {a: {cond_not: b}, b: {cond_or: [a, a]}}".into(), "depends on itself"),
        ("inputs: {a: {default: {get_input: a}}}".into(), "depends on itself"),
        (format!("inputs:\n  a0: {{default: x}}\n{doubled}"), "MiB"),
    ];
    for (rest, words) in cases {
        assert_problem(
            &scan("t.yaml", format!("{VERSION}node_templates: {{}}\n{rest}")),
            "error t.yaml:",
            words,
        );
    }
    let json = format!(
        "{{\"tosca_definitions_version\": \"cloud_tosca_version_1_0\", \"a\": {}",
        "[".repeat(100_000)
    );
    assert_problem(&scan("t.json", json), "error t.json:1 ", "");
}

#[test]
fn no_damage_to_a_template_crashes_the_scan() {
    let (mut random, project) = (fastrand::Rng::with_seed(6), Project::new(&[]));
    let pieces = [
        "[", "]", "{", "}", ", ", ": ", "&a ", "*a", "!", "!,", "'", "\"", "|", "\n", "- ", "网", "<<: ",
        "\\",
    ];
    for (name, at) in ["aos/shop/shop.yaml", "aos/functions/template.yaml"].iter().cycle().zip(0..300) {
        let mut text = std::fs::read_to_string(fixture(name)).unwrap();
        for _ in 0..random.usize(1..4) {
            let start = text.floor_char_boundary(random.usize(..text.len()));
            let end = text.floor_char_boundary(start + random.usize(..12));
            text.replace_range(start..end, random.choice(pieces).unwrap());
        }
        project.write(&format!("{at}.yaml"), text);
    }
    let run = project.run(&["scan"]);
    assert!(
        run.code == 2 && !run.stdout.contains("internal error") && !run.stderr.contains("panick"),
        "{run:?}"
    );
}
