//! Square grids and the small shapes that lie on them.
//!
//! Nothing here knows the rules of a game. A [`grid::Grid`] holds numbers, an
//! [`outline::Outline`] is a shape without a place, and a [`layout::Layout`] places shapes so that
//! they never collide. Rows are bit masks wherever speed matters, since N is at most 50.

pub mod border;
pub mod grid;
pub mod layout;
pub mod outline;
