//! A small edit of the estate's templates, and what the gate must say of its plan.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use serde::Deserialize;

use crate::support::fixture;

/// One table of a TOML file in `fixtures/estate`.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Change {
    #[serde(skip)]
    pub name: String,
    pub stack: String,
    /// `RULE ADDRESS` of findings that must block. With none, the plan must pass.
    pub blocks: Vec<String>,
    /// More arguments for `tofu plan`.
    pub flags: Vec<String>,
    /// A boto3 script to run before planning.
    pub by_hand: Option<String>,
    /// A file, a text in it, and what replaces that text.
    replace: Vec<(String, String, String)>,
    /// `TYPE.NAME` of resource blocks to delete, from the stack or a module.
    delete: Vec<String>,
    /// The text of a new file.
    add: Option<String>,
    /// The text of an override file.
    r#override: Option<String>,
}

impl Change {
    /// In the order of their names.
    pub fn load(file: &str) -> Vec<Self> {
        let text = fs::read_to_string(fixture("estate").join(file)).unwrap();
        let tables: BTreeMap<String, Self> = toml::from_str(&text).unwrap();
        tables.into_iter().map(|(name, change)| Self { name, ..change }).collect()
    }

    /// Edits the stack in the folder `root`.
    pub fn make(&self, root: &Path) {
        for (file, old, new) in &self.replace {
            let text = fs::read_to_string(root.join(file)).unwrap();
            assert!(text.contains(old), "{}: {file} has no {old}", self.name);
            fs::write(root.join(file), text.replace(old, new)).unwrap();
        }
        for address in &self.delete {
            delete_block(root, address);
        }
        for (ending, text) in [(".tf", &self.add), ("_override.tf", &self.r#override)] {
            if let Some(text) = text {
                fs::write(root.join(format!("{}{ending}", self.name)), text).unwrap();
            }
        }
    }
}

fn delete_block(root: &Path, address: &str) {
    let header = format!("resource \"{}\" {{", address.replace('.', "\" \""));
    for entry in ignore::WalkBuilder::new(root).add(root.join("../modules")).build() {
        let path = entry.unwrap().into_path();
        if path.extension().is_some_and(|extension| extension == "tf")
            && let Some((before, rest)) = fs::read_to_string(&path).unwrap().split_once(&header)
        {
            let (_, after) = rest.split_once("\n}\n").unwrap();
            return fs::write(path, format!("{before}{after}")).unwrap();
        }
    }
    panic!("no block declares {address}");
}
