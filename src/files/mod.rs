//! The files that users write: one reader for the text, and one module for each format.
//!
//! It may import `language`, `engine` and `text`.

pub(crate) mod dice;
pub(crate) mod hand;
pub(crate) mod house;

mod home;
mod replay;
mod source;
mod write;

#[cfg(test)]
mod tests;

pub(crate) use home::{create_private_folder, home};
pub(crate) use replay::Replay;
pub(crate) use source::{
    LARGE_FILE, MEGABYTE, SMALL_FILE, Source, decoded, plain_text, read_bytes, read_text,
};
pub(crate) use write::write_atomically;
