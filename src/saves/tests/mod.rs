mod locks;
mod players;
mod progress;
