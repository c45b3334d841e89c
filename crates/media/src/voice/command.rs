//! The operator's program, which is given text on its standard input and writes sound on its standard output.

use std::io;
use std::path::Path;
use std::process::Stdio;
use std::str::FromStr;

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::process::Command;

use crate::MAX_SOUND_BYTES;

/// Stands in an argument for the tag of the text's language.
const LANGUAGE: &str = "{language}";

/// A program and its arguments. No shell ever sees them.
#[derive(Clone, Debug, PartialEq)]
pub struct VoiceCommand {
    program: String,
    arguments: Vec<String>,
}

impl FromStr for VoiceCommand {
    type Err = &'static str;

    fn from_str(line: &str) -> Result<Self, Self::Err> {
        // On Windows a backslash is part of a path.
        let line = if cfg!(windows) { line.replace('\\', "\\\\") } else { line.to_owned() };
        let mut words = shlex::split(&line).ok_or("a quote is not closed")?.into_iter();
        let mut command =
            Self { program: words.next().ok_or("name a program, such as espeak-ng")?, arguments: words.collect() };
        // Left to itself, espeak reads everything as English, on the server's own loudspeaker.
        if Path::new(&command.program)
            .file_stem()
            .is_some_and(|name| name == "espeak-ng" || name == "espeak")
        {
            command
                .arguments
                .splice(0..0, ["--stdout", "-b", "1", "-s", "140", "-v", LANGUAGE].map(str::to_owned));
        }
        Ok(command)
    }
}

impl VoiceCommand {
    /// The program is killed if this is dropped before it has ended.
    pub(super) async fn run(&self, text: &str, language: &str) -> io::Result<Vec<u8>> {
        let mut child = Command::new(&self.program)
            .args(self.arguments.iter().map(|argument| argument.replace(LANGUAGE, language)))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .kill_on_drop(true)
            .spawn()?;
        if let Some(mut input) = child.stdin.take() {
            // A program may answer without reading all of it.
            input.write_all(format!("{text}\n").as_bytes()).await.ok();
        }
        let mut sound = Vec::new();
        if let Some(output) = child.stdout.take() {
            output.take(4 * MAX_SOUND_BYTES as u64).read_to_end(&mut sound).await?;
        }
        let status = child.wait().await?;
        if status.success() {
            Ok(sound)
        } else {
            Err(io::Error::other(status.to_string()))
        }
    }
}

#[test]
fn espeak_is_told_the_language_and_other_programs_are_left_as_they_are() {
    let arguments = |line: &str| line.parse::<VoiceCommand>().map(|command| command.arguments.join("|"));
    assert_eq!(arguments("/usr/bin/espeak-ng -p 60").unwrap(), "--stdout|-b|1|-s|140|-v|{language}|-p|60");
    assert_eq!(arguments("piper -m 'my voices/{language}.onnx' ; rm").unwrap(), "-m|my voices/{language}.onnx|;|rm");
    assert!(arguments(" ").is_err() && arguments("say 'oh").is_err());
}
