//! From bytes in any usual encoding to text with plain line ends.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};
use parlour_messages::message;

use crate::import::error::ImportError;
use crate::import::reading::Reading;

pub(in crate::import) fn text(bytes: &[u8], out: &mut Reading) -> Result<String, ImportError> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, encoding, _) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    if ![UTF_8, UTF_16BE, UTF_16LE].contains(&encoding) {
        let line = 1 + bytes.iter().take_while(|byte| byte.is_ascii()).filter(|&&byte| byte == b'\n').count();
        out.warn(line, message!("import-encoding", encoding = encoding.name()));
    }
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
