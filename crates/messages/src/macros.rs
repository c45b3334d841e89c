//! The ways to name a message. A test in `xtask` checks every use of them against the catalogue.

/// A [`Message`](crate::Message): `message!("id", count = 3, name)`, where `name` is short for `name = name`.
#[macro_export]
macro_rules! message {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Message::new($id, vec![$((stringify!($name), $crate::argument!($name $(= $value)?))),*])
    };
}

#[macro_export]
macro_rules! argument {
    ($name:ident) => {
        $crate::Argument::from($name)
    };
    ($name:ident = $value:expr) => {
        $crate::Argument::from($value)
    };
}

/// A message as text: `say!(locale, "id", count = 3)`.
#[macro_export]
macro_rules! say {
    ($locale:expr, $($message:tt)*) => {
        $locale.say(&$crate::message!($($message)*))
    };
}

/// A message that has HTML tags in the catalogue, as markup for Maud. Its arguments are escaped.
#[macro_export]
macro_rules! markup {
    ($locale:expr, $($message:tt)*) => {
        ::maud::PreEscaped($locale.html(&$crate::message!($($message)*)))
    };
}

/// An enum of reasons to refuse. Each row gives a variant, and then whose fault it is, its stable code and its
/// message, whose arguments are the variant's fields. The enum converts `into` a type with a matching `new`.
#[macro_export]
macro_rules! refusals {
    (
        $(#[$docs:meta])*
        $visibility:vis enum $name:ident into $target:ty {$(
            $(#[$variant_docs:meta])*
            $variant:ident $({ $($field:ident: $type:ty),* })? => ($fault:expr, $code:literal, $id:literal),
        )*}
    ) => {
        $(#[$docs])*
        $visibility enum $name {$(
            $(#[$variant_docs])*
            $variant $({ $($field: $type),* })?,
        )*}

        impl From<$name> for $target {
            fn from(reason: $name) -> Self {
                match reason {$(
                    $name::$variant $({ $($field),* })? => {
                        Self::new($fault, $code, $crate::message!($id $($(, $field)*)?))
                    }
                )*}
            }
        }
    };
}
