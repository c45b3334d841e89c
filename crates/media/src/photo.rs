//! A photo is turned upright, shrunk and encoded anew, so that nothing of it survives but its pixels.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageDecoder, ImageReader, Limits, Rgb, RgbImage, Rgba};

use crate::{Clean, Fault, Format, MAX_FILE_BYTES, brand};

/// As many as a phone's camera has.
pub const MAX_MEGAPIXELS: u64 = 50;
/// What decoding may take.
const MAX_MEMORY: u64 = 200 << 20;
/// Enough for half of a big screen.
const LONGEST_SIDE: u32 = 640;
const QUALITY: u8 = 80;

pub fn clean_photo(bytes: &[u8]) -> Result<Clean, Fault> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Fault::TooLarge);
    }
    if brand(bytes).is_some_and(|brand| [&b"heic"[..], b"heix", b"mif1", b"avif"].contains(&brand)) {
        return Err(Fault::PhonesFormat);
    }
    let mut jpeg = Vec::new();
    let encoded = JpegEncoder::new_with_quality(&mut jpeg, QUALITY).encode_image(&on_white(&decode(bytes)?));
    encoded
        .map(|()| Clean { format: Format::Jpeg, bytes: jpeg })
        .map_err(|_| Fault::NoPicture)
}

/// Small and upright.
fn decode(bytes: &[u8]) -> Result<DynamicImage, Fault> {
    let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(|_| Fault::NoPicture)?;
    let mut limits = Limits::default();
    limits.max_alloc = Some(MAX_MEMORY);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(|_| Fault::NoPicture)?;

    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MAX_MEGAPIXELS * 1_000_000 || decoder.total_bytes() > MAX_MEMORY {
        return Err(Fault::TooManyPixels);
    }
    let orientation = decoder.orientation().map_err(|_| Fault::NoPicture)?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(|_| Fault::NoPicture)?;
    if width.max(height) > LONGEST_SIDE {
        image = image.thumbnail(LONGEST_SIDE, LONGEST_SIDE);
    }
    image.apply_orientation(orientation);
    Ok(image)
}

/// JPEG has no transparency, and clip art would otherwise get a black background.
fn on_white(image: &DynamicImage) -> RgbImage {
    let image = image.to_rgba8();
    RgbImage::from_fn(image.width(), image.height(), |x, y| {
        let Rgba([red, green, blue, alpha]) = *image.get_pixel(x, y);
        Rgb([red, green, blue].map(|value| 255 - (u16::from(255 - value) * u16::from(alpha) / 255) as u8))
    })
}

#[cfg(test)]
mod tests {
    use image::{ImageEncoder, ImageFormat, RgbaImage};

    use super::*;

    /// Red on the left and blue on the right, with Exif that says to turn it clockwise, and where it was taken.
    fn from_a_phone() -> Vec<u8> {
        let image = RgbImage::from_fn(1280, 960, |x, _| Rgb(if x < 640 { [255, 0, 0] } else { [0, 0, 255] }));
        let mut jpeg = Vec::new();
        let mut encoder = JpegEncoder::new(&mut jpeg);
        let exif = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0at 12 Elm Road";
        encoder.set_exif_metadata(exif.to_vec()).unwrap();
        encoder.encode_image(&image).unwrap();
        [jpeg, b"<script>alert(1)</script>".to_vec()].concat()
    }

    fn pixels(clean: &Clean) -> RgbImage {
        image::load_from_memory(&clean.bytes).unwrap().to_rgb8()
    }

    #[test]
    fn a_photo_is_turned_upright_and_shrunk_and_keeps_only_its_pixels() {
        let clean = clean_photo(&from_a_phone()).unwrap();
        let image = pixels(&clean);
        assert_eq!(image.dimensions(), (480, 640));
        assert!(image.get_pixel(400, 50)[0] > 200 && image.get_pixel(50, 600)[2] > 200);
        let text = String::from_utf8_lossy(&clean.bytes);
        assert!(!text.contains("Elm") && !text.contains("script") && !text.contains("Exif"));
    }

    #[test]
    fn what_is_transparent_becomes_white() {
        for format in [ImageFormat::Png, ImageFormat::Gif, ImageFormat::WebP] {
            let mut file = Cursor::new(Vec::new());
            RgbaImage::new(9, 7).write_to(&mut file, format).unwrap();
            assert_eq!(pixels(&clean_photo(file.get_ref()).unwrap()).get_pixel(4, 4), &Rgb([255; 3]), "{format:?}");
        }
    }

    #[test]
    fn each_file_that_cannot_be_kept_has_its_reason() {
        let mut vast = from_a_phone();
        let frame = vast.windows(2).position(|marker| marker == b"\xff\xc0").unwrap();
        vast[frame + 5..frame + 9].copy_from_slice(&[0x30, 0, 0x30, 0]);
        for (bytes, fault) in [
            (vast, Fault::TooManyPixels),
            (vec![0; MAX_FILE_BYTES + 1], Fault::TooLarge),
            (b"\0\0\0\x18ftypheic\0\0\0\0".to_vec(), Fault::PhonesFormat),
            (b"<svg onload='alert(1)'/>".to_vec(), Fault::NoPicture),
            (from_a_phone()[..40].to_vec(), Fault::NoPicture),
            (Vec::new(), Fault::NoPicture),
        ] {
            assert_eq!(clean_photo(&bytes).err(), Some(fault));
        }
    }
}
