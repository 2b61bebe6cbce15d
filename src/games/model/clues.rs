//! What a problem offers to an explanation, beside its facts.

/// All the small parts of one kind, such as the twelve shapes. A solution often has a table with an entry
/// for each, and one wrong entry shows as one part that fails.
pub struct Sweep<C> {
    /// Its entry is `sweep-NAME`, which may use `$wrong` and `$total`.
    pub name: &'static str,
    pub parts: Vec<SmallPart<C>>,
    /// The drawings of the parts that a case puts to the test. It has none unless the entry speaks of it.
    pub parts_in: fn(&C) -> Vec<String>,
}

pub struct SmallPart<C> {
    /// Its rows with a slash between them, such as `#../###`.
    pub drawing: String,
    /// Cases that hold little else, and differ in what should not matter.
    pub cases: Vec<C>,
}
