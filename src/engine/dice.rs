//! A seeded generator throws the dice, and a roll holds their two faces.

use std::fmt;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// One seed gives the same rolls on every machine and in every release.
///
/// ```
/// use craps::engine::Generator;
///
/// assert_eq!(Generator::new(7).roll(), Generator::new(7).roll());
/// ```
#[derive(Clone, Debug)]
pub struct Generator(Xoshiro256PlusPlus);

impl Generator {
    /// Makes the dice of this seed.
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// Throws two six-sided dice.
    pub fn roll(&mut self) -> Roll {
        let mut face = || Die::new().roll(self) as u8;
        Roll(face(), face())
    }

    pub(crate) fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// The results of `random_range` may change between releases, so it is not used.
    pub(crate) fn below(&mut self, bound: u32) -> u32 {
        ((u128::from(self.bits()) * u128::from(bound)) >> 64) as u32
    }
}

/// A die shows no face until it is rolled.
///
/// ```
/// use craps::engine::{Die, Generator};
///
/// let mut die = Die::with_sides(20).unwrap();
/// assert_eq!(die.face(), None);
/// let face = die.roll(&mut Generator::new(1));
/// assert_eq!(Some(die), Die::with_face(20, face));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Die {
    sides: u32,
    face: Option<u32>,
}

impl Die {
    /// Makes a six-sided die.
    pub const fn new() -> Self {
        Self { sides: 6, face: None }
    }

    /// Makes a die with so many sides, unless that is zero.
    pub fn with_sides(sides: u32) -> Option<Self> {
        (sides > 0).then_some(Self { sides, face: None })
    }

    /// Makes a die that starts on a face, if it has that face.
    pub fn with_face(sides: u32, face: u32) -> Option<Self> {
        (1..=sides).contains(&face).then_some(Self { sides, face: Some(face) })
    }

    /// Rolls the die and returns its new face.
    pub fn roll(&mut self, generator: &mut Generator) -> u32 {
        *self.face.insert(generator.below(self.sides) + 1)
    }

    /// Gives the face that is up, if any.
    pub const fn face(self) -> Option<u32> {
        self.face
    }

    /// Gives the number of sides.
    pub const fn sides(self) -> u32 {
        self.sides
    }
}

impl Default for Die {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Display for Die {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.face {
            Some(face) => write!(f, "d{} showing {face}", self.sides),
            None => write!(f, "d{}, not rolled", self.sides),
        }
    }
}

/// A roll is the faces of two six-sided dice.
///
/// ```
/// use craps::engine::Roll;
///
/// let roll = Roll::new(3, 4).unwrap();
/// assert_eq!((roll.total(), roll.to_string()), (7, "3-4".to_owned()));
/// assert_eq!(Roll::all().filter(|roll| roll.total() == 7).count(), 6);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Roll(u8, u8);

impl Roll {
    pub(crate) const COUNT: usize = 36;

    /// These differ by more than the order of the dice. Each has the lower face first.
    pub(crate) const DISTINCT: [Self; 21] = {
        let mut rolls = [Self(1, 1); 21];
        let mut index = 1;
        while index < rolls.len() {
            let Self(low, high) = rolls[index - 1];
            rolls[index] = if low < high { Self(low + 1, high) } else { Self(1, high + 1) };
            index += 1;
        }
        rolls
    };

    /// Makes the roll with these faces, if both are 1 to 6.
    pub fn new(first: u8, second: u8) -> Option<Self> {
        matches!((first, second), (1..=6, 1..=6)).then_some(Self(first, second))
    }

    /// Lists the 36 equally likely rolls.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT).map(Self::nth)
    }

    /// Gives the two faces, in the order thrown.
    pub const fn faces(self) -> (u8, u8) {
        (self.0, self.1)
    }

    /// Gives the sum of the faces.
    pub const fn total(self) -> u8 {
        self.0 + self.1
    }

    /// Gives the roll at this place in [`Roll::all`].
    pub(crate) const fn nth(index: usize) -> Self {
        Self((index / 6 % 6) as u8 + 1, (index % 6) as u8 + 1)
    }

    pub(crate) const fn index(self) -> usize {
        (self.0 as usize - 1) * 6 + (self.1 as usize - 1)
    }

    pub(crate) fn making(total: u8) -> impl Iterator<Item = Self> + Clone {
        Self::all().filter(move |roll| roll.total() == total)
    }

    pub(crate) const fn is_pair(self) -> bool {
        self.0 == self.1
    }

    pub(crate) const fn is_craps(self) -> bool {
        matches!(self.total(), 2 | 3 | 12)
    }

    pub(crate) const fn sorted(self) -> Self {
        if self.0 <= self.1 { self } else { Self(self.1, self.0) }
    }
}

impl fmt::Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.0, self.1)
    }
}
