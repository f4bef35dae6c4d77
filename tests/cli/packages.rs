//! Templates in zip archives.

use std::io::Cursor;

use serde_json::json;
use zip::write::SimpleFileOptions;

use crate::support::{Project, Run, driftgate, place, text, zipped};

const RULE: &str = "aws-ec2-admin-port-open";
const ROOT: &str = "module \"net\" {\n  source = \"./modules/net\"\n}\n";
const NET: &str = r#"resource "aws_security_group" "web" {
  ingress {
    from_port   = 22
    to_port     = 22
    protocol    = "tcp"
    cidr_blocks = [trimspace(file("${path.module}/../../range.txt"))]
  }
}
"#;
const FILES: [(&str, &str); 3] =
    [("main.tf", ROOT), ("modules/net/main.tf", NET), ("range.txt", "0.0.0.0/0\n")];

fn with_package(bytes: Vec<u8>) -> Project {
    let project = Project::new(&[("beside.txt", "beside"), ("beside/main.tf", NET)]);
    project.write("pkg.zip", bytes);
    project
}

#[test]
fn a_package_has_the_findings_of_its_folder_located_inside_it() {
    let places = |run: Run, prefix: &str| -> Vec<String> {
        let line = |it: &serde_json::Value| format!("{} {prefix}{}", it["rule"], place(&it["location"]));
        run.json()["findings"].as_array().unwrap().iter().map(line).collect()
    };
    let packed = with_package(zipped(&FILES)).report(&["scan", "pkg.zip"]);
    assert_eq!(packed.verdicts(RULE), ["fail module.net.aws_security_group.web"]);
    assert_eq!(packed.findings(RULE)[0]["stack"], "pkg.zip");
    assert_eq!(places(packed, ""), places(Project::new(&FILES).report(&["scan", "--rfs"]), "pkg.zip/"));
}

#[test]
fn sarif_points_at_the_archive_and_names_the_place_inside() {
    let log =
        with_package(zipped(&FILES)).run(&["scan", "pkg.zip", "--only", RULE, "--format", "sarif"]).json();
    let result = &log["runs"][0]["results"][0];
    assert_eq!(result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"], "pkg.zip");
    assert!(text(&result["message"]["text"]).starts_with("pkg.zip/modules/net/main.tf:"), "{result}");
}

#[test]
fn files_and_modules_are_found_inside_the_archive_only() {
    let root = r#"
      module "out" { source = "../beside" }
      resource "terraform_data" "a" {
        input = {
          listed   = fileset("d", "**/*.txt")
          shallow  = fileset(".", "d/*.txt")
          rendered = templatefile("d/a.txt", { x = 1 })
          exists   = [fileexists("d/e/b.txt"), fileexists("beside.txt")]
        }
        triggers_replace = file("../beside.txt")
      }"#;
    let files = [("./main.tf", root), ("d/a.txt", "x=${x}"), ("d\\e\\b.txt", ""), ("d.txt", "")];
    let project = with_package(zipped(&files));
    let from_input = Run::of(driftgate(project.root()).args(["inspect", "-"]), &zipped(&files));
    for run in [project.run(&["inspect", "pkg.zip"]), from_input] {
        let wanted = json!({"listed": ["a.txt", "e/b.txt"], "shallow": ["d/a.txt"], "rendered": "x=1",
            "exists": [true, false]});
        assert_eq!(run.json()["resources"][0]["values"]["input"], wanted);
        assert!(run.stdout.contains("outside the project or package"), "{run:?}");
        assert!(!run.stdout.contains("aws_security_group"));
        assert!(run.stdout.contains("its folder is not in the package"), "{run:?}");
    }
}

#[test]
fn a_package_that_cannot_be_trusted_is_refused() {
    let with = |path: &str, text: &str| zipped(&[("main.tf", ""), (path, text)]);
    let mut linked = zip::ZipWriter::new(Cursor::new(Vec::new()));
    linked.add_symlink("main.tf", "../beside/main.tf", SimpleFileOptions::default()).unwrap();
    let mut repeated = with("mbin.tf", "");
    for at in memchr::memmem::find_iter(&repeated.clone(), b"mbin") {
        repeated[at + 1] = b'a';
    }
    let names: Vec<String> = (0..10_001).map(|at| at.to_string()).collect();
    let cases = [
        (with("../a.tf", ""), "`..`"),
        (with("/a.tf", ""), "absolute"),
        (with("./main.tf", ""), "same path"),
        (repeated, "same path"),
        (linked.finish().unwrap().into_inner(), "symbolic link"),
        (with("large", &" ".repeat(17 << 20)), "more than 16 MiB"),
        (zipped(&names.iter().map(|name| (&**name, "")).collect::<Vec<_>>()), "10000 entries"),
        (zipped(&FILES)[..200].to_vec(), "cut short"),
        (zipped(&[("inner/main.tf", "")]), "no Terraform files at its top"),
        (zipped(&[]), "no Terraform files at its top"),
    ];
    for (bytes, reason) in cases {
        let run = with_package(bytes).report(&["scan", "pkg.zip"]);
        assert!(run.code == 2 && run.problems()[0].contains(reason), "{reason}: {run:?}");
    }
}

#[test]
fn a_package_is_not_a_plan() {
    for command in ["gate", "drift"] {
        let run = with_package(zipped(&FILES)).report(&[command, "pkg.zip"]);
        assert!(run.code == 2 && run.problems()[0].contains("is a package"), "{run:?}");
    }
}
