//! What is done to a photo or a recording before it is kept, and the program that speaks for the server.
//!
//! It is a crate of its own so that its loops over pixels are optimised in every kind of build.

mod photo;
mod sound;
mod voice;

pub use photo::{MAX_MEGAPIXELS, clean_photo};
pub use sound::{MAX_SOUND_BYTES, clean_sound};
pub use voice::{Voice, VoiceCommand};

/// Of a file as it is sent.
pub const MAX_FILE_BYTES: usize = 16 << 20;

/// A file that is fit to keep. Only this crate can make one.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Clean {
    pub format: Format,
    pub bytes: Vec<u8>,
}

/// Each is shown or played by Safari 15, and by every other browser.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    Jpeg,
    Wav,
    Mp3,
    M4a,
}

/// Why a file cannot be kept.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    TooLarge,
    TooManyPixels,
    /// HEIC or AVIF, as phones make.
    PhonesFormat,
    NoPicture,
    TooLong,
    NoSound,
}

/// For a file that may be either.
pub fn clean(bytes: &[u8]) -> Result<Clean, Fault> {
    match clean_sound(bytes) {
        Err(Fault::NoSound) => clean_photo(bytes),
        sound => sound,
    }
}

/// The brand of an MP4 file, or of one of its relatives.
fn brand(bytes: &[u8]) -> Option<&[u8]> {
    bytes.get(4..12)?.strip_prefix(b"ftyp")
}
