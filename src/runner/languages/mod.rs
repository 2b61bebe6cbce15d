//! One file for each language. Its driver is in `../drivers`.

mod cpp;
mod java;
mod javascript;
mod python;

pub static ALL: [super::language::Language; 4] =
    [cpp::LANGUAGE, java::LANGUAGE, python::LANGUAGE, javascript::LANGUAGE];
