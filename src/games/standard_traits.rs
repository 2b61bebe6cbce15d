//! The standard traits that every case type implements in the same way.
//!
//! This is a macro because Rust allows no blanket implementation of another crate's trait.

/// Implements `Display`, `Debug` and both kinds of `Arbitrary` for a type that implements `Case`.
macro_rules! implement_standard_traits {
    ($case:ty) => {
        impl std::fmt::Display for $case {
            fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                out.write_str(&crate::games::format::terminal::render(&self.picture(), false))
            }
        }

        impl std::fmt::Debug for $case {
            fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                out.write_str(&crate::games::format::terminal::debug(self))
            }
        }

        /// Any bytes give a valid case, every valid case has bytes, and a small change to the
        /// bytes is a small change to the case.
        ///
        /// Random bytes give small, sparse cases. In 63 of 64 the first byte keeps N among the four
        /// smallest sizes, and otherwise every N is equally likely. Each further four bytes add at
        /// most one piece. To reach large and crowded cases, use [`mutate`](crate::mutate) under a
        /// fuzzer, or [`Options`](crate::Options) without one.
        impl<'a> arbitrary::Arbitrary<'a> for $case {
            fn arbitrary(input: &mut arbitrary::Unstructured<'a>) -> arbitrary::Result<Self> {
                input.arbitrary().map(Self::decode)
            }

            fn arbitrary_take_rest(input: arbitrary::Unstructured<'a>) -> arbitrary::Result<Self> {
                Ok(Self::decode(input.take_rest()))
            }
        }

        #[cfg(feature = "proptest")]
        impl proptest::arbitrary::Arbitrary for $case {
            type Parameters = ();
            type Strategy = crate::games::testing::proptest::Cases<Self>;

            fn arbitrary_with((): ()) -> Self::Strategy {
                crate::games::testing::proptest::cases(Self::SIZES)
            }
        }
    };
}
pub(super) use implement_standard_traits;
