//! Reading the operator's files of words.

use std::fs::File;
use std::io::{self, Read, Write, stderr};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use clap::Args;
use parlour_games::GameId;
use parlour_words::{
    Dictionary, HouseRules, Import, ImportLimits, ImportOptions, Language, LanguageIs, Lexicon, Warning, WordList, tidy,
};

/// How many warnings to print where the file is not the command's main subject.
const MAX_WARNINGS: usize = 5;

#[derive(Args)]
pub(super) struct Replacements {
    /// Deal Anagrams racks from this word list in place of the built-in targets
    #[arg(long, env = "PARLOUR_TARGETS", value_name = "FILE")]
    targets: Option<PathBuf>,
    /// Accept the words of this list, or of this Hunspell .dic file, as guesses: in place of the built-in dictionary,
    /// or with a tag such as es= in lists of that language. Repeat it for more
    #[arg(long, env = "PARLOUR_DICTIONARY", value_name = "[TAG=]FILE")]
    dictionary: Vec<PathBuf>,
    /// Accept the words of this list as guesses and in names, although the built-in lists lack them or block them
    #[arg(long, env = "PARLOUR_ALLOW_WORDS", value_name = "FILE")]
    allow_words: Option<PathBuf>,
    /// Keep the words of this list out of games, grids and names
    #[arg(long, env = "PARLOUR_BLOCK_WORDS", value_name = "FILE")]
    block_words: Option<PathBuf>,
}

impl Replacements {
    pub(super) fn lexicon(&self) -> Result<Lexicon> {
        HouseRules::adopt(&words_in(self.allow_words.as_deref())?, &words_in(self.block_words.as_deref())?);
        let mut lexicon = Lexicon::default();
        for (language, file) in self.dictionary.iter().flat_map(|argument| tagged_files(argument)) {
            lexicon = lexicon.with(read_dictionary(&file, language)?);
        }
        if let Some(file) = &self.targets {
            lexicon = lexicon.with_targets(&read_as_one(file, None)?);
            let can_be_target = |letters: &String| GameId::Anagrams.why_unusable(letters).is_none();
            let is_playable = lexicon.targets().letters().iter().any(can_be_target);
            ensure!(is_playable, "cannot use {}: none of its words can be a target", file.display());
        }
        Ok(lexicon)
    }
}

fn words_in(file: Option<&Path>) -> Result<Vec<String>> {
    // An empty file is a list with nothing in it yet.
    let Some(file) = file.filter(|file| !std::fs::read(file).is_ok_and(|bytes| bytes.trim_ascii().is_empty())) else {
        return Ok(Vec::new());
    };
    Ok(read_as_one(file, None)?.entries().iter().map(|entry| entry.word.clone()).collect())
}

/// Reads `FILE`, `es=FILE` or, since a variable cannot be repeated, `es=FILE,de=FILE`.
fn tagged_files(argument: &Path) -> Vec<(Language, PathBuf)> {
    let tagged = |part: &str| {
        let (tag, file) = part.split_once('=')?;
        Some((tag.parse().ok()?, PathBuf::from(file)))
    };
    let text = argument.to_str().filter(|_| !argument.exists()).unwrap_or_default();
    let files = text.split(',').map(tagged).collect::<Option<_>>().or_else(|| Some(vec![tagged(text)?]));
    files.unwrap_or_else(|| vec![(Language::ENGLISH, argument.to_owned())])
}

fn read_dictionary(file: &Path, language: Language) -> Result<Dictionary> {
    let [affixes, stems] = ["aff", "dic"].map(|extension| file.with_extension(extension));
    let is_hunspell = file == affixes || (file == stems && affixes.exists()) || (!file.exists() && stems.exists());
    if !is_hunspell {
        // A dictionary repeats words in other cases, which is nothing to warn of.
        let given = Some(language).filter(|&language| language != Language::ENGLISH);
        let list = if given.is_some() {
            WordList::joined(read(file, given)?.lists)
        } else {
            read_as_one(file, None)?
        };
        return Ok(Dictionary::from_list(&list));
    }
    let bytes = |file: &Path| std::fs::read(file).with_context(|| format!("cannot read {}", file.display()));
    let dictionary = Dictionary::from_hunspell(language, &bytes(&affixes)?, &bytes(&stems)?);
    dictionary.map_err(|cause| anyhow!("cannot use {}: {cause}", stems.display()))
}

/// The lists in a file. One without a name of its own takes the file's.
pub(super) fn read(file: &Path, language: Option<Language>) -> Result<Import> {
    let limits = ImportLimits::OPERATOR;
    // One byte more than the limit lets the importer see that the file is too large.
    let bytes = read_start(file, limits.bytes + 1).with_context(|| format!("cannot read {}", file.display()))?;
    let mut options = ImportOptions::new(language.unwrap_or_default(), limits);
    if language.is_some() {
        options.language_is = LanguageIs::Given;
    }
    let mut import =
        parlour_words::import(&bytes, &options).with_context(|| format!("cannot use {}", file.display()))?;

    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    let file_name = tidy(&stem.replace('_', " "));
    let with_name = |list: WordList| if list.name().is_empty() { list.named(&file_name) } else { list };
    import.lists = import.lists.into_iter().map(with_name).collect();
    Ok(import)
}

fn read_start(file: &Path, max_bytes: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(file)?.take(max_bytes as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// All the lists in a file as one, with its first few warnings printed.
pub(super) fn read_as_one(file: &Path, language: Option<Language>) -> Result<WordList> {
    let import = read(file, language)?;
    print_warnings(file, import.reading.warnings.iter().take(MAX_WARNINGS))?;
    if import.reading.warnings.len() > MAX_WARNINGS {
        writeln!(stderr(), "There are more warnings: see `parlour words preview {}`.", file.display())?;
    }
    Ok(WordList::joined(import.lists))
}

pub(super) fn print_warnings<'a>(file: &Path, warnings: impl IntoIterator<Item = &'a Warning>) -> Result<()> {
    for warning in warnings {
        writeln!(
            stderr(),
            "{}:{}: {}",
            file.display(),
            warning.line,
            parlour_words::tidy(&warning.message.to_string())
        )?;
    }
    Ok(())
}
