//! Why a file cannot be compiled.

#[derive(Debug)]
pub struct CompileError {
    pub line: u32,
    pub message: String,
}

impl CompileError {
    /// regorus renders its errors with a snippet. This takes the line and the sentence.
    pub fn from_rendered(text: &str) -> Self {
        let place = text.lines().find_map(|line| line.trim().strip_prefix("--> "));
        let line = place.and_then(|place| place.rsplit(':').nth(1)?.parse().ok());
        let sentence = text.rsplit_once("error: ").map_or(text, |(_, sentence)| sentence);
        let sentence = sentence.trim().lines().next().unwrap_or("");
        // Some go on to show values, which may be secrets.
        let message = match sentence.split(" (path ").next().unwrap_or("") {
            _ if text.contains("error: value for key `") => "an object gets two values for one key",
            _ if text.contains("error: value for rule") => "a rule gets two values",
            own => own.split(". Got `").next().unwrap_or(""),
        };
        Self { line: line.unwrap_or(1), message: message.to_owned() }
    }
}
