//! Input reads the same however it was saved and named, and what cannot be read or written is an error.

use std::fs;

use crate::support::{Project, Run, driftgate, fixture, place, text};

const RULE: &str = "aws-ebs-unencrypted";
const VOLUME: &str = "resource \"aws_ebs_volume\" \"a\" {\n  encrypted = false\n}\n";

const OWN_RULE: &str = r#"# METADATA
# title: 缺少负责人
# description: >
#   Nobody can be
#   asked.
# custom:
#   id: mine
#   severity: high
#   resources: [aws_ebs_volume]
package mine

deny contains {"msg": sprintf("%s 不是 %s", [input.values.tags["负责人"], data.owner]), "path": ["tags"]} if {
	input.values.tags["负责人"] != data.owner
}
"#;

const OWN_TEST: &str = r#"package mine

test_other_owner if {
	count(deny) == 1 with input as {"values": {"tags": {"负责人": "李四"}}}
}
"#;

const OWN_EXAMPLES: &str = r#"# --- fails: 别人
resource "aws_ebs_volume" "a" {
  tags = { 负责人 = "李四" }
}
"#;

const NATIVE: &str = r#"variable "负责人" {}
variable "加密" {}
resource "aws_ebs_volume" "数据盘" {
  for_each  = toset(["生产 环境"])
  encrypted = var.加密
  tags      = { 负责人 = var.负责人 }
}
# driftgate:ignore aws-ebs-unencrypted until=2999-01-01 临时 数据
resource "aws_ebs_volume" "缓存" {}
"#;

const JSON: &str = r#"{"resource": {"aws_ebs_volume": {"备份盘": {
  "tags": {"负责人": "${var.负责人}"},
  "encrypted": "${var.加密}"
}}}}
"#;

/// Every kind of input, with Chinese names and spaces in its paths.
fn every_kind() -> Vec<(&'static str, String)> {
    let written = [
        ("我的 项目/主 文件.tf", NATIVE),
        ("我的 项目/备 份.tf.json", JSON),
        ("我的 项目/terraform.tfvars", "# 备注\n加密 = false\n"),
        ("我的 项目/人 员.auto.tfvars.json", "{\n\"负责人\": \"李四\"\n}\n"),
        ("我的 规则/负 责.rego", OWN_RULE),
        ("我的 规则/负 责_test.rego", OWN_TEST),
        ("我的 规则/负 责.hcl", OWN_EXAMPLES),
        ("数 据.yaml", "# 备注\nowner: 张三\n"),
        ("数 据.json", "{\n\"owner\": \"张三\"\n}\n"),
        ("配 置.toml", "# 备注\n[types.acme_table]\nholds_data = true\n"),
    ];
    let copied = [
        ("部 署/计 划.json", "drift/web-stack-tampered/plan.json"),
        ("部 署/状 态.json", "drift/web-stack-tampered/state.json"),
        ("部 署/现 状.json", "drift/web-stack-tampered/live.json"),
        ("部 署/执行 计划.json", "rfs/plan-ordinary-drift.json"),
        ("部 署/资 源.json", "rfs/stack-resources.json"),
        ("编 排/商 店.yaml", "aos/shop/shop.yaml"),
        ("旧 的/main.tf", "stored/v1/main.tf"),
        ("旧 的/driftgate.toml", "stored/v1/driftgate.toml"),
        ("旧 的/baseline.json", "stored/v1/baseline.json"),
        ("报 告.json", "stored/v1/drift-report.json"),
    ];
    let copied = copied.map(|(path, source)| (path, fs::read_to_string(fixture(source)).unwrap()));
    written.map(|(path, text)| (path, text.to_owned())).into_iter().chain(copied).collect()
}

/// Each with its exit code and something that it must print.
const COMMANDS: [(&[&str], i32, &str); 12] = [
    (&["scan", "我的 项目", "--policy", "我的 规则", "--data", "数 据.yaml"], 1, "李四 不是 张三"),
    (&["scan", "我的 项目", "--policy", "我的 规则", "--data", "数 据.json"], 1, "李四 不是 张三"),
    (&["policy", "test", "我的 规则", "--data", "数 据.yaml"], 0, "2 passed"),
    (&["scan", "我的 项目", "--config", "配 置.toml", "--format", "json"], 0, "我的 项目/备 份.tf.json"),
    (&["drift", "部 署/计 划.json"], 1, "drift-ordinary"),
    (&["scan", "部 署/现 状.json"], 1, "aws-ec2-admin-port-open"),
    (&["drift", "--state", "部 署/状 态.json", "--live", "部 署/现 状.json"], 1, "drift-ordinary"),
    (&["drift", "部 署/执行 计划.json"], 1, "drift-ordinary"),
    (&["inspect", "部 署/资 源.json"], 0, "huaweicloud_vpc"),
    (&["scan", "旧 的", "--config", "旧 的/driftgate.toml", "--format", "json"], 0, "\"status\":\"baselined"),
    (&["merge", "报 告.json"], 1, "drift-ordinary"),
    (&["scan", "编 排"], 1, "编 排/商 店.yaml"),
];

type Form = fn(&str) -> Vec<u8>;

fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.replace('\n', "\r\n").encode_utf16().flat_map(order).collect()
}

const FORMS: [(&str, Form); 4] = [
    ("a byte order mark", |text| format!("\u{feff}{text}").into()),
    ("CRLF", |text| text.replace('\n', "\r\n").into()),
    ("as PowerShell redirects", |text| utf16(&format!("\u{feff}{text}"), u16::to_le_bytes)),
    ("big-endian UTF-16", |text| utf16(&format!("\u{feff}{text}"), u16::to_be_bytes)),
];

fn saved(form: Form) -> Project {
    let project = Project::new(&[]);
    every_kind().iter().for_each(|(path, text)| project.write(path, form(text)));
    project
}

#[test]
fn files_read_the_same_however_they_were_saved() {
    let plain = saved(|text| text.into());
    let others = FORMS.map(|(name, form)| (name, saved(form)));
    for (command, code, wanted) in COMMANDS {
        let expected = plain.run(command);
        assert!(expected.code == code && expected.stdout.contains(wanted), "{command:?}: {expected:#?}");
        for (name, project) in &others {
            let run = project.run(command);
            assert_eq!((run.code, &run.stdout), (code, &expected.stdout), "{name}: {command:?}");
        }
    }
}

#[test]
fn chinese_names_are_kept_and_columns_count_characters() {
    let run = saved(|text| text.into()).report(&["scan", "我的 项目"]);
    assert_eq!(
        run.verdicts(RULE),
        [
            "fail aws_ebs_volume.备份盘",
            "fail aws_ebs_volume.数据盘[\"生产 环境\"]",
            "waived aws_ebs_volume.缓存"
        ]
    );
    let places: Vec<String> = run.findings(RULE).iter().map(|finding| place(&finding["location"])).collect();
    assert_eq!(places, ["我的 项目/主 文件.tf:5", "我的 项目/备 份.tf.json:3", "我的 项目/主 文件.tf:9"]);
    let one_line =
        Project::new(&[("a.tf", "resource \"aws_ebs_volume\" \"数据盘\" { encrypted = false }\n")]);
    let stdout = one_line.run(&["scan"]).stdout;
    assert!(stdout.contains("a.tf:1:35"), "{stdout}");
}

#[test]
fn a_plan_on_standard_input_reads_the_same_however_it_was_piped() {
    let (project, plan) = (Project::new(&[]), fixture("drift/web-stack-tampered/plan.json"));
    let plan = fs::read_to_string(plan).unwrap();
    for command in ["scan", "drift", "gate"] {
        let piped = |bytes: &[u8]| {
            let run = Run::of(driftgate(project.root()).args([command, "-", "--format", "json"]), bytes);
            (run.code, run.json()["findings"].clone())
        };
        let expected = piped(plan.as_bytes());
        assert!(expected.0 < 2 && expected.1[0].is_object(), "{command}");
        FORMS.iter().for_each(|(name, form)| assert_eq!(piped(&form(&plan)), expected, "{name}: {command}"));
    }
}

#[test]
fn utf16_without_a_byte_order_mark_is_refused_by_that_name() {
    for (index, (path, text)) in every_kind().into_iter().enumerate() {
        let project = saved(|text| text.into());
        project.write(path, utf16(&text, if index % 2 == 0 { u16::to_le_bytes } else { u16::to_be_bytes }));
        let is_named = |run: Run| {
            let all = run.stdout + &run.stderr;
            run.code == 2 && all.contains("UTF-16 without a byte order mark") && all.contains(path)
        };
        assert!(COMMANDS.iter().any(|(command, ..)| is_named(project.run(command))), "{path}");
    }
}

#[test]
fn text_in_another_encoding_is_refused_with_its_line() {
    let cut_short = [&utf16("\u{feff}locals {\n}", u16::to_le_bytes)[..], b"\n"].concat();
    for (bytes, encoding) in
        [(&b"locals {\n  a = \"\xb1\xb8\xd7\xa2\"\n}\n"[..], "UTF-8"), (&cut_short, "UTF-16LE")]
    {
        let project = Project::new(&[]);
        project.write("main.tf", bytes);
        let problems = project.report(&["scan"]).problems();
        assert!(
            problems[0].starts_with(&format!("error main.tf:2 the text is not valid {encoding};")),
            "{problems:?}"
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn names_that_are_not_utf8_are_read_and_kept_apart() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    let project = Project::new(&[]);
    let files: [(&[u8], &str); 6] = [
        (b"\xb1/\xb1.tf", &VOLUME.replace("false", "var.on")),
        (b"\xb1/\xb2.tf", "variable \"on\" {\n  default = true\n}\n"),
        (b"\xb1/\xb1.auto.tfvars", "on = false\n"),
        (b"\xb2/\xb1.tf", VOLUME),
        (b"\xb2/\xb2.tofu", ""),
        (b"\xb3.yaml", &fs::read_to_string(fixture("aos/shop/shop.yaml")).unwrap()),
    ];
    for (path, content) in files {
        let path = project.root().join(OsStr::from_bytes(path));
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }
    let run = project.report(&["scan"]);
    let findings = run.findings(RULE);
    let found = findings.iter().map(|finding| (text(&finding["status"]), place(&finding["location"])));
    assert_eq!(
        found.collect::<Vec<_>>(),
        [("fail", r"\xb1/\xb1.tf:2".into()), ("fail", r"\xb2/\xb1.tf:2".into())]
    );
    assert_ne!(findings[0]["fingerprint"], findings[1]["fingerprint"]);
    assert_eq!((run.problems(), &run.json()["summary"]["stacks"]), (Vec::new(), &3.into()));
    let named = Run::of(driftgate(project.root()).arg("scan").arg(OsStr::from_bytes(files[3].0)), b"");
    assert!(named.code == 0 && named.stdout.contains(RULE), "{named:?}");
    crate::samples::commit(&project);
    fs::write(project.root().join(OsStr::from_bytes(files[3].0)), format!("\n{VOLUME}")).unwrap();
    let changed = project.report(&["scan", "--changed-since", "main"]).findings(RULE);
    assert_eq!(changed.iter().map(|finding| text(&finding["stack"])).collect::<Vec<_>>(), [r"\xb2"]);
}

#[cfg(unix)]
#[test]
fn a_file_or_folder_that_cannot_be_read_is_an_error() {
    use std::os::unix::fs::PermissionsExt;
    use std::os::unix::process::CommandExt;
    use std::process::Command;

    const NOBODY: u32 = 65534;
    let project = saved(|text| text.into());
    let allow =
        |path: &str, mode| fs::set_permissions(project.root().join(path), PermissionsExt::from_mode(mode));
    allow(".", 0o755).unwrap();
    // Root reads everything, so the program runs as someone else, who needs a copy within reach.
    let (is_root, copy) = (rustix::process::geteuid().is_root(), project.root().join("driftgate"));
    assert!(Command::new("cp").arg(env!("CARGO_BIN_EXE_driftgate")).arg(&copy).status().unwrap().success());
    let run = |arguments: &[&str]| {
        let mut command = Command::new(&copy);
        if is_root {
            command.uid(NOBODY).gid(NOBODY);
        }
        Run::of(command.env_clear().current_dir(project.root()).args(arguments), b"")
    };
    let is_reported = |run: Run, path: &str| {
        let all = run.stdout + &run.stderr;
        run.code == 2 && all.lines().any(|line| line.contains(path) && line.contains("Permission denied"))
    };
    let files = every_kind().into_iter().map(|(path, _)| path);
    for path in files.chain(["我的 项目", "我的 规则", "部 署", "编 排"]) {
        allow(path, 0).unwrap();
        let is_named = COMMANDS.iter().any(|(command, ..)| is_reported(run(command), path));
        allow(path, 0o755).unwrap();
        assert!(is_named, "{path}");
    }
    // A folder that a search comes upon, whether it cannot be listed or its files cannot be opened.
    for (folder, mode) in [("我的 项目", 0), ("我的 项目", 0o444), ("编 排", 0o444)] {
        allow(folder, mode).unwrap();
        let found = run(&["scan"]);
        allow(folder, 0o755).unwrap();
        assert!(is_reported(found, folder), "{folder} {mode:o}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let project = Project::new(&[("main.tf", VOLUME)]);
    let commands: [&[&str]; 7] = [
        &["scan"],
        &["scan", "--output", "sarif=/dev/full"],
        &["inspect"],
        &["policy", "list"],
        &["policy", "explain", RULE],
        &["policy", "input", RULE, "aws_ebs_volume.a"],
        &["completions", "bash"],
    ];
    for command in commands {
        let full = fs::File::create("/dev/full").unwrap();
        let output = driftgate(project.root()).args(command).stdout(full).output().unwrap();
        let stderr = String::from_utf8(output.stderr).unwrap();
        assert!(
            output.status.code() == Some(2)
                && stderr.contains("cannot write")
                && stderr.contains("No space left"),
            "{command:?}: {stderr}"
        );
    }
}
