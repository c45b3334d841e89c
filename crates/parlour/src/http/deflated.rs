//! The texts that `build.rs` has deflated.

/// The bytes of the file of this name.
macro_rules! inflated {
    ($name:literal) => {
        miniz_oxide::inflate::decompress_to_vec(include_bytes!(concat!(env!("OUT_DIR"), "/", $name, ".deflated")))
            .expect("the build deflated it")
    };
}

pub(crate) use inflated;
