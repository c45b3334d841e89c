//! From bytes in any usual encoding to text with plain line ends.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, MACINTOSH, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use parlour_messages::message;

use crate::import::collect::Collector;
use crate::import::error::ImportError;
use crate::letters::Language;

pub(in crate::import) fn text(bytes: &[u8], out: &mut Collector) -> Result<String, ImportError> {
    let text = match Encoding::for_bom(bytes) {
        Some((encoding, _)) => encoding.decode(bytes).0,
        None => {
            let encoding = guess(bytes, out.language());
            if encoding != UTF_8 {
                let before = bytes.iter().take_while(|byte| byte.is_ascii() && **byte != 0);
                let line = 1 + before.filter(|&&byte| byte == b'\n').count();
                out.warn(line, message!("import-encoding", encoding = encoding.name()));
            }
            encoding.decode_without_bom_handling(bytes).0
        }
    };
    let text = text.trim_end_matches(['\0', '\u{1a}']);
    if text.contains('\0') {
        return Err(ImportError::Unsupported {
            what: message!("file-binary"),
            instead: message!("instead-save-as-text"),
        });
    }
    let line_ends = ['\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];
    Ok(text
        .replace("\r\r\n", "\n")
        .replace("\r\n", "\n")
        .replace(line_ends, "\n")
        .replace('\u{feff}', ""))
}

fn guess(bytes: &[u8], language: Language) -> &'static Encoding {
    let sample = &bytes[..bytes.len().min(1 << 16)];
    // In UTF-16, every other byte of Latin, Greek, Cyrillic, Hebrew and Arabic text is below 7.
    let is_high_half =
        |offset| sample.iter().skip(offset).step_by(2).filter(|&&byte| byte < 7).count() * 3 > sample.len();
    match (is_high_half(0), is_high_half(1)) {
        (false, true) => return UTF_16LE,
        (true, false) => return UTF_16BE,
        _ if std::str::from_utf8(bytes).is_ok() => return UTF_8,
        _ => {}
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // The detector takes its hint as a country's domain.
    let country = match language.tag() {
        "en" => "com",
        "el" => "gr",
        "cs" => "cz",
        "uk" => "ua",
        "sv" => "se",
        "ar" => "eg",
        "he" => "il",
        "fa" => "ir",
        "vi" => "vn",
        "ja" => "jp",
        "ko" => "kr",
        "zh" => "cn",
        "sr" => "rs",
        tag => tag,
    };
    let guess = detector.guess(Some(country.as_bytes()), Utf8Detection::Deny);
    if is_mac_roman(sample, guess) { MACINTOSH } else { guess }
}

/// Excel for Mac writes Mac Roman, which the detector does not know. Its lower-case accented letters read as
/// stray symbols and capitals in the middle of words.
fn is_mac_roman(bytes: &[u8], guess: &'static Encoding) -> bool {
    let oddities = |encoding: &'static Encoding| {
        let text = encoding.decode_without_bom_handling(bytes).0;
        let pairs = text.chars().zip(text.chars().skip(1));
        let odd = |c: char| !c.is_ascii() && !c.is_lowercase() && !"’”…\u{a0}".contains(c);
        pairs.filter(|&(before, c)| before.is_ascii_lowercase() && odd(c)).count()
    };
    oddities(MACINTOSH) < oddities(guess).min(oddities(WINDOWS_1252))
}
