//! Changes that leave JSON valid, since nearly any change to its bytes stops at the parser.

use fastrand::Rng;
use libfuzzer_sys::fuzzer_mutate;
use serde_json::{Value, json};

use crate::SEPARATOR;

/// Changes values in one of the input's files. Other files, and one time in eight, it changes bytes.
pub fn mutate_json(data: &mut [u8], size: usize, most: usize, seed: u32) -> usize {
    let mut random = Rng::with_seed(seed.into());
    let mut files: Vec<Vec<u8>> = data[..size].split(|byte| *byte == SEPARATOR).map(Vec::from).collect();
    let at = random.usize(..files.len()).min(random.usize(..files.len()));
    let Some(mut root) = serde_json::from_slice(&files[at]).ok().filter(|_| random.u8(..8) > 0) else {
        return fuzzer_mutate(data, size, most);
    };
    for _ in 0..random.u8(1..4) {
        let other = some_part(&mut root, &mut random).clone();
        change(some_part(&mut root, &mut random), other, &mut random);
    }
    files[at] = root.to_string().into_bytes();
    let whole = files.join(&SEPARATOR);
    if whole.len() > most {
        return fuzzer_mutate(data, size, most);
    }
    data[..whole.len()].copy_from_slice(&whole);
    whole.len()
}

fn some_part<'a>(value: &'a mut Value, random: &mut Rng) -> &'a mut Value {
    let count = value.as_array().map(Vec::len).or(value.as_object().map(|map| map.len())).unwrap_or(0);
    if count == 0 || random.u8(..8) == 0 {
        return value;
    }
    // Collections are preferred, or the few plain fields at the top would get most of the changes.
    let mut children: Vec<&mut Value> = match value {
        Value::Array(items) => items.iter_mut().collect(),
        other => other.as_object_mut().unwrap().values_mut().collect(),
    };
    let (first, second) = (random.usize(..count), random.usize(..count));
    let at = if children[first].is_array() || children[first].is_object() { first } else { second };
    some_part(children.swap_remove(at), random)
}

fn change(value: &mut Value, other: Value, random: &mut Rng) {
    match (random.u8(..6), value) {
        (0, value) => *value = other,
        (1..=4, Value::String(text)) => *text = changed_text(text),
        (1, Value::Array(items)) => items.push(random.choice(items.iter()).cloned().unwrap_or(other)),
        (2..=3, Value::Array(items)) if !items.is_empty() => {
            drop(items.swap_remove(random.usize(..items.len())))
        }
        (kind @ 1..=4, Value::Object(map)) => {
            let key = random.choice(map.keys()).cloned().unwrap_or_default();
            let old = map.remove(&key).unwrap_or(other);
            map.extend((kind < 3).then(|| (changed_text(&key), old)));
        }
        (_, value) => {
            let odd =
                json!([null, true, false, 0, -1, 0.5, 1e308, u64::MAX, i64::MIN, "", "é", [], {}, [value]]);
            *value = random.choice(odd.as_array().unwrap()).unwrap().clone();
        }
    }
}

fn changed_text(text: &str) -> String {
    let most = text.len() + 32;
    let mut bytes = text.as_bytes().to_vec();
    bytes.resize(most, 0);
    let size = fuzzer_mutate(&mut bytes, text.len(), most);
    String::from_utf8_lossy(&bytes[..size]).into_owned()
}
