//! The boards of vanishing, where the order of each side's marks matters.

use std::ops::Range;
use std::sync::OnceLock;

use super::classes::{Classes, FULL, Mask, bits};
use super::space::{Links, MIRRORED, Space, TURNED};
use crate::game::{MOST_MARKS, Mark, Position, Square};

/// One side's marks as decimal digits, each a square's number from 1. The oldest is first.
#[derive(Clone, Copy, Default)]
struct Queue(u16);

const QUEUES: usize = 10usize.pow(MOST_MARKS as u32);

impl Queue {
    fn places(self) -> impl Iterator<Item = u8> {
        [100, 10, 1].into_iter().filter_map(move |unit| ((self.0 / unit % 10) as u8).checked_sub(1))
    }

    /// A fourth digit pushes the first one out.
    fn push(self, place: u8) -> Self {
        Self((10 * self.0 + u16::from(place) + 1) % QUEUES as u16)
    }

    fn of(places: impl Iterator<Item = u8>) -> Self {
        places.fold(Self::default(), Self::push)
    }

    fn mask(self) -> Mask {
        self.places().fold(0, |mask, place| mask | 1 << place)
    }
}

/// The viewer's marks, and the other side's.
type View = [Queue; 2];

pub struct Queues {
    class_by_code: Vec<u16>,
    examples: Vec<View>,
}

impl Queues {
    pub fn shared() -> &'static Self {
        static SHARED: OnceLock<Queues> = OnceLock::new();
        SHARED.get_or_init(Self::new)
    }

    fn new() -> Self {
        const UNSEEN: u16 = u16::MAX;
        let is_sound = |queue: &Queue| {
            Queue::of(queue.places()).0 == queue.0
                && queue.places().count() == bits(queue.mask()).count()
        };
        let all = Vec::from_iter(
            (0..QUEUES as u16).map(Queue).filter(is_sound).map(|it| (it, it.mask())),
        );
        let mut queues =
            Self { class_by_code: vec![UNSEEN; QUEUES * QUEUES], examples: Vec::new() };
        for &(own, taken) in &all {
            for &(rival, _) in all.iter().filter(|(_, mask)| mask & taken == 0) {
                if queues.of([own, rival]) == usize::from(UNSEEN) {
                    queues.add([own, rival]);
                }
            }
        }
        queues
    }

    fn add(&mut self, mut view: View) {
        for step in 0..8 {
            self.class_by_code[code(view)] = self.examples.len() as u16;
            let map = if step == 3 { MIRRORED } else { TURNED };
            view = view.map(|queue| Queue::of(queue.places().map(|place| map[usize::from(place)])));
        }
        self.examples.push(view);
    }

    fn of(&self, view: View) -> usize {
        self.class_by_code[code(view)].into()
    }
}

fn code([own, rival]: View) -> usize {
    usize::from(own.0) * QUEUES + usize::from(rival.0)
}

impl Space for Queues {
    fn len(&self) -> usize {
        self.examples.len()
    }

    fn class_of(&self, position: &Position, played: Option<Square>) -> usize {
        let marks = position.setup().marks;
        let queue = |side: Mark, played: Option<Square>| {
            let squares = marks.iter().filter(|(mark, _)| *mark == side).map(|&(_, square)| square);
            Queue::of(squares.chain(played).map(Square::place))
        };
        self.of([queue(position.to_move(), played), queue(position.to_move().other(), None)])
    }

    fn is_open(&self, class: usize) -> bool {
        !self.examples[class].iter().any(|queue| Classes::shared().has_line(queue.mask()))
    }

    fn has_own_line(&self, class: usize) -> bool {
        Classes::shared().has_line(self.examples[class][0].mask())
    }

    fn moves(&self, class: usize) -> Links {
        let [own, rival] = self.examples[class];
        let empty = bits(FULL & !own.mask() & !rival.mask());
        empty.map(|bit| self.of([own.push(bit.trailing_zeros() as u8), rival])).collect()
    }

    fn spared(&self, class: usize) -> usize {
        let [own, rival] = self.examples[class];
        self.of([rival, own])
    }

    fn hits(&self, class: usize) -> Links {
        let [own, rival] = self.examples[class];
        let struck =
            |hit| [rival, own].map(|queue| Queue::of(queue.places().filter(|&it| it != hit)));
        own.places().chain(rival.places()).map(|hit| self.of(struck(hit))).collect()
    }

    /// A mark can vanish and another be struck in one turn, so every board can lead to any.
    fn layers(&self) -> Vec<(Range<usize>, Range<usize>)> {
        vec![(0..self.len(), 0..self.len())]
    }
}
