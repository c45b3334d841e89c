//! The languages that Parlour speaks, and the choice of one.

use std::fmt;
use std::sync::OnceLock;

use icu_locale::LocaleExpander;
use icu_locale::subtags::{Language, Script};

use crate::catalogue::{self, Catalogue};
use crate::pseudo;

/// One folder of `locales`.
struct Folder {
    tag: &'static str,
    name: &'static str,
    direction: &'static str,
    /// Its files, joined. Deflating them takes over a megabyte off the binary.
    deflated: &'static [u8],
}

impl Folder {
    fn source(&self) -> String {
        let bytes = miniz_oxide::inflate::decompress_to_vec(self.deflated).expect("the build deflated it");
        String::from_utf8(bytes).expect("the build read it as text")
    }
}

/// English is the first.
const FOLDERS: &[Folder] = include!(concat!(env!("OUT_DIR"), "/folders.rs"));
const PSEUDO_FOLDER: Folder = Folder { tag: "en-XA", ..FOLDERS[0] };

/// The language that somebody reads. It is apart from the language of the words that they play with.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Locale(u16);

impl Locale {
    pub const ENGLISH: Self = Self(0);
    /// English with every letter accented, so that a sentence from outside the catalogue stands out.
    pub(crate) const PSEUDO: Self = Self(FOLDERS.len() as u16);

    /// The locales that are offered to people.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::PSEUDO.0).map(Self)
    }

    fn folder(self) -> &'static Folder {
        FOLDERS.get(usize::from(self.0)).unwrap_or(&PSEUDO_FOLDER)
    }

    pub fn tag(self) -> &'static str {
        self.folder().tag
    }

    /// The tag without its script or region.
    pub fn language(self) -> &'static str {
        self.tag().split('-').next().unwrap_or_default()
    }

    /// In the language itself.
    pub fn name(self) -> &'static str {
        self.folder().name
    }

    /// `ltr` or `rtl`.
    pub fn direction(self) -> &'static str {
        self.folder().direction
    }

    /// The one with this tag, or else one of the same language and script. A shell's `pt_BR.UTF-8` will do as a tag.
    pub fn find(tag: &str) -> Option<Self> {
        let tag = tag.split(['.', '@']).next()?.trim().replace('_', "-");
        let exact = Self::all().chain([Self::PSEUDO]).find(|locale| locale.tag().eq_ignore_ascii_case(&tag));
        exact.or_else(|| {
            let wanted = written_form(&tag)?;
            Self::all().find(|locale| written_form(locale.tag()) == Some(wanted))
        })
    }

    /// The best that Parlour has of the languages in an `Accept-Language` header, or else English.
    pub fn choose(wanted: &str) -> Self {
        let weighed = wanted.split(',').filter_map(|item| {
            let (tag, weight) = item.split_once(';').unwrap_or((item, "q=1"));
            let weight: f32 = weight.trim().strip_prefix("q=")?.parse().ok()?;
            Some((Self::find(tag)?, weight))
        });
        let better = |best: (Self, f32), next: (Self, f32)| if next.1 > best.1 { next } else { best };
        weighed.fold((Self::ENGLISH, 0.0), better).0
    }

    /// Each is parsed when it is first needed, so a language that nobody reads costs nothing.
    pub(crate) fn catalogue(self) -> &'static Catalogue {
        static CATALOGUES: [OnceLock<Catalogue>; FOLDERS.len() + 1] = [const { OnceLock::new() }; _];
        CATALOGUES[usize::from(self.0)].get_or_init(|| {
            let mut catalogue = catalogue::parse(self.language(), self.folder().source());
            if self == Self::PSEUDO {
                catalogue.set_transform(Some(pseudo::accent));
            }
            catalogue
        })
    }
}

/// With the script that a tag implies: Hong Kong writes Chinese in traditional characters.
fn written_form(tag: &str) -> Option<(Language, Option<Script>)> {
    let mut id = icu_locale::Locale::try_from_str(tag).ok()?.id;
    LocaleExpander::new_common().maximize(&mut id);
    Some((id.language, id.script))
}

impl fmt::Debug for Locale {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.tag())
    }
}
