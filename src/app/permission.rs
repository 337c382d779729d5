//! The answer to "may I?".

use super::message::Message;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Denied {
    /// The action means nothing here, so its key is free to mean something else.
    Quietly,
    Because(Message),
}

pub(crate) type Permission = Result<(), Denied>;

impl<T: Into<Message>> From<T> for Denied {
    fn from(why: T) -> Self {
        Self::Because(why.into())
    }
}

pub(super) fn only_if(is_allowed: bool) -> Permission {
    if is_allowed { Ok(()) } else { Err(Denied::Quietly) }
}

pub(super) fn unless(is_prevented: bool, why: impl Into<Message>) -> Permission {
    if is_prevented { Err(Denied::from(why)) } else { Ok(()) }
}
