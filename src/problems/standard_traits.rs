//! The standard traits that every case type implements in the same way.
//!
//! This is a macro because Rust allows no blanket implementation of another crate's trait.

/// Implements `Display`, `Debug` and `Arbitrary` for a type that implements `Case`.
macro_rules! implement_standard_traits {
    ($case:ty) => {
        impl std::fmt::Display for $case {
            fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                out.write_str(&crate::format::terminal::plain(&self.picture()))
            }
        }

        impl std::fmt::Debug for $case {
            fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                write!(out, "{self}{}", crate::model::Record::of(self.clone()))
            }
        }

        /// Any bytes give a valid case, every valid case has bytes, and a small change to the
        /// bytes is a small change to the case.
        impl<'a> arbitrary::Arbitrary<'a> for $case {
            fn arbitrary(input: &mut arbitrary::Unstructured<'a>) -> arbitrary::Result<Self> {
                input.arbitrary().map(Self::decode)
            }

            fn arbitrary_take_rest(input: arbitrary::Unstructured<'a>) -> arbitrary::Result<Self> {
                Ok(Self::decode(input.take_rest()))
            }
        }
    };
}
pub(super) use implement_standard_traits;
