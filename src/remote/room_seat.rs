use std::ops::{Index, IndexMut};

/// One of a room's two seats. It indexes any pair that has the host's value and then the guest's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RoomSeat {
    Host,
    Guest,
}

impl RoomSeat {
    pub const BOTH: [Self; 2] = [Self::Host, Self::Guest];

    pub fn other(self) -> Self {
        match self {
            Self::Host => Self::Guest,
            Self::Guest => Self::Host,
        }
    }
}

impl<T> Index<RoomSeat> for [T; 2] {
    type Output = T;

    fn index(&self, seat: RoomSeat) -> &T {
        &self[seat as usize]
    }
}

impl<T> IndexMut<RoomSeat> for [T; 2] {
    fn index_mut(&mut self, seat: RoomSeat) -> &mut T {
        &mut self[seat as usize]
    }
}
