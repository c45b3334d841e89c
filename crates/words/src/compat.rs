//! Names from earlier releases.

/// The most characters in a name.
#[deprecated(note = "use MAX_NAME_LENGTH")]
pub const NAME_LENGTH: usize = crate::name::MAX_NAME_LENGTH;
