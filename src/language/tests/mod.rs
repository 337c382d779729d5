//! What the language reads, and what it says of the rest.

mod calls;
mod errors;
mod print;
mod properties;
