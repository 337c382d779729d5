mod locks;
mod players;
mod progress;
mod sittings;
