//! A recording is kept only in a format that every browser plays, and without the tags that could name its word.

use std::io::Cursor;

use hound::{SampleFormat, WavReader, WavSpec, WavWriter};

use crate::{Clean, Fault, Format, MAX_FILE_BYTES, brand};

/// Of a recording as it is kept.
pub const MAX_SOUND_BYTES: usize = 1 << 20;
/// Browsers play no others.
const SAMPLE_RATES: std::ops::RangeInclusive<u32> = 8_000..=96_000;

pub fn clean_sound(bytes: &[u8]) -> Result<Clean, Fault> {
    let (format, bytes) = if bytes.len() > MAX_FILE_BYTES {
        return Err(Fault::TooLarge);
    } else if bytes.get(8..12) == Some(b"WAVE") {
        (Format::Wav, plain_wav(bytes).ok_or(Fault::NoSound)?)
    } else if brand(bytes).is_some_and(|brand| [&b"M4A "[..], b"mp42", b"isom"].contains(&brand)) {
        (Format::M4a, without_user_data(bytes.to_vec()).ok_or(Fault::NoSound)?)
    } else {
        (Format::Mp3, mp3_frames(bytes).ok_or(Fault::NoSound)?.to_vec())
    };
    if bytes.len() > MAX_SOUND_BYTES {
        Err(Fault::TooLong)
    } else {
        Ok(Clean { format, bytes })
    }
}

/// One channel of 16 bits. A program that writes to a pipe cannot know the length, so the samples end with the file.
fn plain_wav(bytes: &[u8]) -> Option<Vec<u8>> {
    let reader = WavReader::new(bytes).ok()?;
    let WavSpec { channels, sample_rate, bits_per_sample, sample_format } = reader.spec();
    let samples: Vec<f32> = match sample_format {
        SampleFormat::Float => reader.into_samples().map_while(Result::ok).collect(),
        SampleFormat::Int => {
            let full_scale = 2.0_f32.powi(i32::from(bits_per_sample) - 1);
            reader
                .into_samples::<i32>()
                .map_while(Result::ok)
                .map(|sample| sample as f32 / full_scale)
                .collect()
        }
    };
    if samples.is_empty() || !SAMPLE_RATES.contains(&sample_rate) {
        return None;
    }
    let mut wav = Cursor::new(Vec::new());
    let spec = WavSpec { channels: 1, sample_rate, bits_per_sample: 16, sample_format: SampleFormat::Int };
    let mut writer = WavWriter::new(&mut wav, spec).ok()?;
    for frame in samples.chunks(channels.into()) {
        writer
            .write_sample((frame.iter().sum::<f32>() / f32::from(channels) * 32_768.0) as i16)
            .ok()?;
    }
    writer.finalize().ok()?;
    Some(wav.into_inner())
}

/// What lies between an MP3's tag at the start and its tag at the end.
fn mp3_frames(mut bytes: &[u8]) -> Option<&[u8]> {
    while let [b'I', b'D', b'3', _, _, _, a, b, c, d, rest @ ..] = bytes {
        bytes = rest.get([a, b, c, d].into_iter().fold(0, |length, byte| length << 7 | usize::from(byte & 0x7f))..)?;
    }
    bytes = &bytes[bytes.iter().position(|&byte| byte != 0)?..];
    let (frames, end) = bytes.split_at(bytes.len().saturating_sub(128));
    let frames = if end.starts_with(b"TAG") { frames } else { bytes };
    // Eleven bits that are set begin a frame, and two more say that it is of layer 3.
    matches!(frames, [0xff, second, _, _, ..] if second & 0xe6 == 0xe2).then_some(frames)
}

/// An MP4's title and location are in boxes of user data. Each is emptied in place, so that no offset changes.
fn without_user_data(mut bytes: Vec<u8>) -> Option<Vec<u8>> {
    let mut start = 0;
    while start < bytes.len() {
        let (header, length) = size_of_box(&bytes[start..])?;
        let end = start + length;
        start = match &bytes[start + 4..start + 8] {
            b"moov" | b"trak" => start + header,
            b"udta" | b"meta" => {
                bytes[start + 4..start + 8].copy_from_slice(b"free");
                bytes[start + header..end].fill(0);
                end
            }
            _ => end,
        };
    }
    Some(bytes)
}

/// The lengths of its header and of all of it. `None` if it does not fit, since tags could then be anywhere.
fn size_of_box(rest: &[u8]) -> Option<(usize, usize)> {
    let (header, length) = match u32::from_be_bytes(*rest.first_chunk()?) {
        0 => (8, rest.len()),
        1 => (16, u64::from_be_bytes(*rest.get(8..)?.first_chunk()?).try_into().ok()?),
        length => (8, length as usize),
    };
    (header..=rest.len()).contains(&length).then_some((header, length))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stereo_wav(frames: usize) -> Vec<u8> {
        let mut wav = Cursor::new(Vec::new());
        let spec = WavSpec { channels: 2, sample_rate: 44_100, bits_per_sample: 24, sample_format: SampleFormat::Int };
        let mut writer = WavWriter::new(&mut wav, spec).unwrap();
        [1 << 22, 0]
            .repeat(frames)
            .into_iter()
            .for_each(|sample| writer.write_sample(sample).unwrap());
        writer.finalize().unwrap();
        wav.into_inner()
    }

    #[test]
    fn a_wav_becomes_one_plain_channel_even_if_it_is_shorter_than_it_says() {
        let wav = stereo_wav(100);
        let clean = clean_sound(&wav[..wav.len() - 60]).unwrap();
        let samples: Result<Vec<i16>, _> = WavReader::new(&clean.bytes[..]).unwrap().into_samples().collect();
        assert_eq!(samples.unwrap(), [1 << 13; 90]);
        assert_eq!(clean_sound(&clean.bytes).unwrap().bytes, clean.bytes);
    }

    #[test]
    fn tags_that_could_name_the_word_are_taken_off() {
        let frames = [&b"\xff\xfb\x90\0"[..], &[7; 400]].concat();
        let mp3 = [&b"ID3\x03\0\0\0\0\0\x05chien"[..], &frames, b"TAGchien", &[0; 120]].concat();
        assert_eq!(clean_sound(&mp3).unwrap().bytes, frames);

        let m4a = |inner: &[u8]| [b"\0\0\0\x0cftypM4A \0\0\0\x15moov\0\0\0\x0d", inner, b"\0\0\0\x0amdatxy"].concat();
        assert_eq!(clean_sound(&m4a(b"udtachien")).unwrap().bytes, m4a(b"free\0\0\0\0\0"));

        let long_first = |inner: &[u8]| {
            [b"\0\0\0\x0cftypM4A \0\0\0\x01mdat\0\0\0\0\0\0\0\x12xy\0\0\0\x15moov\0\0\0\x0d", inner].concat()
        };
        assert_eq!(clean_sound(&long_first(b"udtachien")).unwrap().bytes, long_first(b"free\0\0\0\0\0"));
    }

    #[test]
    fn each_file_that_cannot_be_kept_has_its_reason() {
        assert_eq!(clean_sound(&stereo_wav(MAX_SOUND_BYTES / 2)).err(), Some(Fault::TooLong));
        for bytes in [&b"OggS\0\x02"[..], b"\xff\xd8\xff\xe0JFIF", b"ID3\x03\0\0\x7f\x7f\x7f\x7f", b"", &stereo_wav(0)]
        {
            assert_eq!(clean_sound(bytes).err(), Some(Fault::NoSound));
        }
    }
}
