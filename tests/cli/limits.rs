//! Input past a limit is refused at its place, and the other stacks are still judged.

use crate::support::Project;

fn doubling(first: &str, step: &str) -> String {
    let steps: String = (1..64)
        .map(|at| format!("  a{at} = {}\n", step.replace('@', &format!("local.a{}", at - 1))))
        .collect();
    format!("variable \"x\" {{}}\nlocals {{\n  a0 = {first}\n{steps}}}\n")
}

fn chain(length: usize) -> String {
    let links: String = (0..length).map(|at| format!("  a{at} = local.a{}\n", at + 1)).collect();
    format!(
        "locals {{\n{links}  a{length} = false\n}}\nresource \"aws_ebs_volume\" \"a\" {{\n  encrypted = local.a0\n}}\n"
    )
}

#[test]
fn each_limit_is_an_error_that_names_its_place() {
    let value = |expression: &str| format!("locals {{\n  a = {expression}\n}}\n");
    let aliases: String = (1..60).map(|at| format!("a{at}: &a{at} [*a{0}, *a{0}]\\n", at - 1)).collect();
    let shared = doubling("[1]", "[@, @]").lines().take(22).collect::<Vec<_>>().join("\n");
    let cases = [
        ("resource \"x_y\" \"a\" {\n  count = 1000000000\n}\n".to_owned(), "instances"),
        (doubling("\"xx\"", "\"${@}${@}\""), "larger than"),
        (doubling("[1]", "[@, @]"), "larger than"),
        (doubling("var.x", "try([@, @])"), "larger than"),
        (value("setproduct(range(1000), range(1000), range(1000), range(1000))"), "larger than"),
        (value("format(\"%999999999999d\", 1)"), "larger than"),
        (value(&format!("yamldecode(\"a0: &a0 [x]\\n{aliases}\")")), "larger than"),
        (value(&("[".repeat(100_000) + &"]".repeat(100_000))), "nested"),
        (value("templatefile(\"again.tftpl\", {})"), "deep"),
        ("module \"a\" {\n  source = \"./\"\n}\n".to_owned(), "deep"),
        (format!("{shared}\n}}\nresource \"x_y\" \"a\" {{\n  count = 5000\n  x = local.a19\n}}\n"), "steps"),
        (chain(60_000), "wait for one another"),
        (value("try(file(\"large\"), \"\")"), "larger than 64 MiB"),
    ];
    for (template, wanted) in cases {
        let project = Project::new(&[
            ("bad/main.tf", &template),
            ("bad/again.tftpl", "${templatefile(\"again.tftpl\", {})}"),
        ]);
        std::fs::File::create(project.root().join("bad/large")).unwrap().set_len((64 << 20) + 1).unwrap();
        project.write("good/main.tf", "resource \"aws_ebs_volume\" \"good\" {}\n");
        let run = project.report(&["scan"]);
        assert!(
            run.code == 2
                && run.problems()[0].starts_with("error bad/main.tf:")
                && run.problems()[0].contains(wanted),
            "{wanted}: {:?}",
            run.problems()
        );
        assert!(run.verdicts("aws-ebs-unencrypted").contains(&"fail aws_ebs_volume.good".to_owned()));
    }
}

#[test]
fn a_long_chain_of_locals_is_evaluated() {
    let run = Project::new(&[("main.tf", &chain(10_000))]).report(&["scan"]);
    assert_eq!(
        (run.problems(), run.verdicts("aws-ebs-unencrypted")),
        (Vec::new(), vec!["fail aws_ebs_volume.a".to_owned()])
    );
}

#[test]
fn a_splat_that_every_instance_reads_stays_within_the_steps_and_is_each_module_s_own() {
    let child = "variable \"off\" {}\nresource \"x_y\" \"a\" {\n  count = 6000\n  on = count.index != var.off\n}\n\
        resource \"aws_ebs_volume\" \"a\" {\n  count = 6000\n  encrypted = element(x_y.a[*].on, count.index)\n}\n";
    let root = "module \"m\" {\n  source = \"./child\"\n  count = 2\n  off = count.index + 7\n}\n";
    let run = Project::new(&[("main.tf", root), ("child/main.tf", child)])
        .report(&["scan", "--only=aws-ebs-unencrypted"]);
    let failures = ["fail module.m[0].aws_ebs_volume.a[7]", "fail module.m[1].aws_ebs_volume.a[8]"];
    assert_eq!(
        (run.problems(), run.verdicts("aws-ebs-unencrypted")),
        (Vec::new(), failures.map(String::from).into())
    );
}

#[test]
fn a_policy_that_would_take_long_to_load_is_refused_at_its_line() {
    let cases = [
        (
            format!("\n# METADATA\n# title: {}\npackage mine\n", "[".repeat(100_000)),
            "rule.rego:2",
            "brackets",
        ),
        (
            format!("package mine\n\ndeny contains 1 if {{\n{}}}\n", "\tinput.a\n".repeat(2_001)),
            "rule.rego:3",
            "statements",
        ),
    ];
    for (rule, place, cause) in cases {
        let run =
            Project::new(&[("rule.rego", &rule), ("main.tf", "")]).run(&["scan", "--policy", "rule.rego"]);
        let text = run.stdout + &run.stderr;
        assert!(run.code == 2 && text.contains(place) && text.contains(cause), "{text}");
    }
}

#[test]
fn a_rule_that_never_ends_or_grows_without_end_is_stopped() {
    let doublings: String =
        (1..45).map(|at| format!("\ta{at} := concat(\"\", [a{0}, a{0}])\n", at - 1)).collect();
    let bodies = [
        "\tall := numbers.range(1, 100000)\n\tsome a in all\n\tsome b in all\n\ta + b == -1\n".to_owned(),
        format!("\ta0 := \"xxxxxxxxxxxxxxxx\"\n{doublings}\ta44 == \"\"\n"),
    ];
    for body in bodies {
        let rule = format!(
            "# METADATA\n# custom: {{id: mine, severity: low, resources: [x_y]}}\npackage mine\n\ndeny contains \"m\" if {{\n{body}}}\n"
        );
        let run = Project::new(&[
            ("policy/rule.rego", &rule),
            ("main.tf", "resource \"x_y\" \"a\" {\n  count = 50\n}\n"),
        ])
        .report(&["scan", "--policy", "policy"]);
        assert!(
            run.code == 2
                && run.problems()[0].contains("rule mine could not judge x_y.a[")
                && run.problems()[0].contains("limit"),
            "{:?}",
            run.problems()
        );
    }
}

#[cfg(unix)]
#[test]
fn links_that_loop_or_lead_to_a_device_do_not_hang_the_scan() {
    let project = Project::new(&[("main.tf", "resource \"aws_ebs_volume\" \"a\" {}\n")]);
    for (link, target) in [("loop", "."), ("b.tf", "c.tf"), ("c.tf", "b.tf"), ("zero.tf", "/dev/zero")] {
        std::os::unix::fs::symlink(target, project.root().join(link)).unwrap();
    }
    let run = project.report(&["scan"]);
    assert!(run.code == 2 && run.problems()[0].contains("cannot read b.tf"), "{:?}", run.problems());
    assert_eq!(run.verdicts("aws-ebs-unencrypted").len(), 1);
}
