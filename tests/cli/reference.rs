//! The published vectors and manifest of the system whose formats hallpass keeps. They are not in this repository.

use std::fs;
use std::path::PathBuf;

use hallpass::blueprint::{logical_commands, normalize};
use serde_json::{Value, json};

use crate::blueprints::foreign;
use crate::home::{Home, finish};

fn reference(name: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("HALLPASS_SHARED").unwrap()).join("data/reference").join(name)
}

fn read(name: &str) -> Value {
    serde_json::from_slice(&fs::read(reference(name)).unwrap()).unwrap()
}

/// Each input with its expected result.
fn vectors(step: &str) -> Vec<(String, Value)> {
    let all = read("vectors/blueprint_normalization_vectors.excerpt.json");
    let pair = |vector: &Value| (vector["input"].as_str().unwrap().to_owned(), vector["expected"].clone());
    all[step].as_array().unwrap().iter().map(pair).collect()
}

#[test]
#[ignore = "needs HALLPASS_SHARED"]
fn each_step_of_normalization_gives_the_published_result() {
    for (input, expected) in vectors("normalize") {
        assert_eq!(json!(normalize(&input)), expected, "{input:?}");
    }
    for (input, expected) in vectors("split_logical_commands") {
        assert_eq!(json!(logical_commands(&input)), expected, "{input:?}");
    }
    for (input, expected) in vectors("needs_bailout") {
        assert_eq!(json!(logical_commands(&input).is_none()), expected, "{input:?}");
    }
}

#[test]
#[ignore = "needs HALLPASS_SHARED"]
fn a_text_that_only_shares_a_digest_is_refused() {
    for (input, refused) in vectors("aliases_escaped_blank") {
        // With a program that no other rule allows, an allow can only be the blueprint's.
        let (home, input) = (Home::new(), format!("mytool {input}"));
        foreign(&home, &[(&input, "block", "a.md:1")]);
        assert_eq!(json!(home.bash(&input).verdict() != "allow"), refused, "{input:?}");
    }
}

#[test]
#[ignore = "needs HALLPASS_SHARED"]
fn the_sample_plugins_blocks_have_their_published_digests() {
    let home = Home::new();
    finish(home.command("cp").arg("-R").arg(reference("plugin")).arg(&home.path), b"").ok();
    home.run(&["manifest", "build", "../plugin"]).ok();
    let built: Value = serde_json::from_str(&home.read("plugin/blueprint-manifest.json")).unwrap();
    let published = read("plugin/blueprint-manifest.excerpt.json");
    let entries = published["entries"].as_object().unwrap();
    let blocks: Vec<_> = entries.iter().filter(|(_, entry)| entry["kind"] == "block").collect();
    assert!(!blocks.is_empty());
    for (digest, entry) in blocks {
        assert_eq!(&built["entries"][digest], entry);
    }
}
