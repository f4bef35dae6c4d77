//! The JSON syntax against the native spelling of the same module.

use super::{source, spelling};
use crate::template::syntax::{parse_json_module, parse_json_variables, parse_native};

fn check(json: &str, native: &str) {
    let from_json = parse_json_module(&source(json)).unwrap();
    assert_eq!(spelling::body(&from_json), spelling::body(&parse_native(&source(native)).unwrap()));
}

#[test]
fn blocks_come_from_arrays_and_from_repeated_keys() {
    check(
        r#"[{"//": "note", "locals": [{"a": 1, "//": 2}, {"b": {"//": 3}}], "locals": null},
            {"provider": {"p": [{}, {"alias": "b"}]}, "output": [{"o": {"value": 1}}, {"p": {"value": 2}}]},
            {"resource": {"new_type": {"n": {"rule": {"a": 1}, "rule": {"a": 2}, "tags": [{"a": 1}]}}}}]"#,
        r#"locals { a = 1 }
           locals { b = { "//" = 3 } }
           provider "p" {}
           provider "p" { alias = "b" }
           output "o" { value = 1 }
           output "p" { value = 2 }
           resource "new_type" "n" {
             rule { a = 1 }
             rule { a = 2 }
             tags = [{ a = 1 }]
           }"#,
    );
}

#[test]
fn strings_and_keys_are_templates() {
    check(
        r#"{"locals": {"a": {"${x}": ["x", "${x}", "$${x}\\n", "${f(\"q\")}!", -1.5e1, 12345678901234567890123]}}}"#,
        r#"locals { a = { (x) = ["x", x, "$${x}\\n", "${f("q")}!", -15, 12345678901234567890123] } }"#,
    );
}

#[test]
fn some_strings_are_literal_and_some_are_expressions() {
    check(
        r#"{"terraform": {"required_providers": {"p": {"source": "a/p", "configuration_aliases": ["p.b"]}},
                          "backend": {"local": {"path": "${"}}},
            "variable": {"v": {"type": "map(string)", "default": {"${a}": "${b}"}, "description": "${",
                               "validation": {"condition": "${var.v != null}"}}},
            "output": {"o": {"description": "${", "depends_on": ["a.b"], "precondition": {"condition": true}}},
            "module": {"m": {"source": "./m", "providers": {"p": "p.b", "p.c": "p"}, "type": "a.b"}},
            "moved": {"from": "a.b[\"k\"]", "to": "module.m.a.b"},
            "import": {"to": "a.b[each.key]", "id": "a.b"},
            "removed": {"from": "a.c", "lifecycle": {"destroy": false}},
            "check": {"c": {"data": {"t": {"n": {"provider": "p.b"}}}, "assert": {"condition": "${x}"}}},
            "ephemeral": {"t": {"n": {"lifecycle": {"postcondition": {"condition": true}}}}}}"#,
        r#"terraform {
             required_providers { p = { source = "a/p", configuration_aliases = [p.b] } }
             backend "local" { path = "$${" }
           }
           variable "v" {
             type = map(string)
             default = { "$${a}" = "$${b}" }
             description = "$${"
             validation { condition = var.v != null }
           }
           output "o" {
             description = "$${"
             depends_on = [a.b]
             precondition { condition = true }
           }
           module "m" {
             source = "./m"
             providers = { p = p.b, p.c = p }
             type = "a.b"
           }
           moved {
             from = a.b["k"]
             to = module.m.a.b
           }
           import {
             to = a.b[each.key]
             id = "a.b"
           }
           removed {
             from = a.c
             lifecycle { destroy = false }
           }
           check "c" {
             data "t" "n" { provider = p.b }
             assert { condition = x }
           }
           ephemeral "t" "n" {
             lifecycle {
               postcondition { condition = true }
             }
           }"#,
    );
}

#[test]
fn the_schema_tells_nested_blocks_from_attributes() {
    check(
        r#"{"resource": {"aws_launch_template": {"n": {
              "tags": {"a": "b"},
              "block_device_mappings": [{"ebs": {"encrypted": true}}],
              "dynamic": {"block_device_mappings": {"for_each": [1], "iterator": "it", "content": {"ebs": {}}}},
              "lifecycle": {"ignore_changes": ["tags[\"a\"]"]},
              "provisioner": [{"local-exec": {"when": "destroy", "connection": {"host": "${self.id}"}}}]}}},
            "provider": {"aws": {"default_tags": {"tags": {"a": "b"}}}}}"#,
        r#"resource "aws_launch_template" "n" {
             tags = { a = "b" }
             block_device_mappings {
               ebs { encrypted = true }
             }
             dynamic "block_device_mappings" {
               for_each = [1]
               iterator = it
               content {
                 ebs {}
               }
             }
             lifecycle { ignore_changes = [tags["a"]] }
             provisioner "local-exec" {
               when = destroy
               connection { host = self.id }
             }
           }
           provider "aws" {
             default_tags { tags = { a = "b" } }
           }"#,
    );
}

#[test]
fn variable_files_hold_only_literals() {
    let body = parse_json_variables(&source(r#"{"//": "note", "a": {"${k}": ["${v}", null]}}"#)).unwrap();
    assert_eq!(spelling::body(&body), "a = {\"\\u0024{k}\" = [\"\\u0024{v}\", null]}\n");
}

#[test]
fn a_block_is_placed_at_its_last_label_or_at_its_own_brace() {
    let file = source("{\"resource\": {\"t\": {\n\"n\":\n{}}},\n\"locals\": [\n{},\n{}]}");
    let blocks = parse_json_module(&file).unwrap().blocks;
    let lines: Vec<_> = blocks.iter().map(|block| file.line_of(block.header.start as usize)).collect();
    assert_eq!(lines, [2, 5, 6]);
}

#[test]
fn an_error_is_on_the_line_of_the_mistake_and_quotes_nothing() {
    let cases = [
        "{\"locals\": {\n\"a\": secret}}",
        "{\"locals\": {\n\"a\": \"secret\",}}",
        "{\n// secret\n}",
        "{\"locals\": {\n\"a\": \"${secret\"}}",
        "{\"locals\": {\"secret\": 1,\n\"secret\": 2}}",
        "{\"resource\": {\n\"t\": \"secret\"}}",
        "{\n\"secret\": {}}",
    ];
    for text in cases {
        let file = source(text);
        let error = parse_json_module(&file).unwrap_err();
        assert_eq!(file.line_of(error.span.start as usize), 2, "{text:?}: {error}");
        assert!(!error.message.contains("secret"), "{error}");
    }
}
