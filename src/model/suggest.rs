//! What a misspelt name may have meant.

/// `; did you mean `NAME`?`, or nothing if no name is close.
pub fn suggestion<'a>(wrong: &str, names: impl IntoIterator<Item = &'a str>) -> String {
    const LONGEST_NAME: usize = 200;
    let wrong: String = wrong.chars().take(LONGEST_NAME).flat_map(char::to_lowercase).collect();
    let close = names.into_iter().map(|name| (strsim::osa_distance(&wrong, name), name));
    let closest = close.filter(|(distance, name)| *distance <= name.len().max(wrong.len()).div_ceil(3)).min();
    closest.map(|(_, name)| format!("; did you mean `{name}`?")).unwrap_or_default()
}
