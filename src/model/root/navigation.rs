//! Steps into a screen or a dialog, and back out. Each step leaves a crumb on the trail.

use std::mem::{discriminant, replace};

use serde::{Deserialize, Serialize};

use super::screen_dispatch::News;
use crate::game::Square;
use crate::model::play::OnBoard;
use crate::model::{Dialog, Model, Screen, play, remote, saved};
use crate::notation::GameId;

/// What a step has covered, and Back uncovers.
#[derive(Debug, Serialize, Deserialize)]
pub struct Crumb {
    dialog: Option<Dialog>,
    row: Option<usize>,
    /// `None` if the step only opened a dialog.
    screen: Option<Screen>,
    displaced: Option<Displaced>,
}

/// A game that a step took off the board, to make way for another.
#[derive(Debug, Serialize, Deserialize)]
struct Displaced {
    board: Box<OnBoard>,
    /// The other game, once it has a move.
    by: Option<GameId>,
}

impl Model {
    /// How many presses of Back lead to the first screen of the visit.
    pub fn depth(&self) -> usize {
        self.trail.len() + usize::from(self.aim.is_some())
    }

    /// Opens a dialog over whatever is open.
    pub(super) fn show(&mut self, dialog: Dialog) {
        if self.dialog.as_ref() != Some(&dialog) {
            self.close_menu();
            self.leave_crumb(None, None);
            self.set_dialog(Some(dialog), None);
        }
    }

    pub(super) fn revise(&mut self, dialog: Dialog) {
        if self.dialog.as_ref().map(discriminant) == Some(discriminant(&dialog)) {
            self.dialog = Some(dialog);
        }
    }

    /// Opens a dialog in place of all others.
    pub(super) fn show_alone(&mut self, dialog: Dialog) {
        self.close_dialogs();
        self.show(dialog);
    }

    /// Opens a screen over whatever is open.
    pub(super) fn open(&mut self, screen: Screen) {
        self.close_menu();
        let displaced = matches!(screen, Screen::Play)
            .then(|| Displaced { board: self.play.on_board().into(), by: None });
        let covered = replace(&mut self.screen, screen);
        self.leave_crumb(Some(covered), displaced);
        self.set_dialog(None, None);
        self.enter_screen();
    }

    /// Makes way for a game that is about to be put on the board.
    pub(super) fn open_play(&mut self) {
        self.close_dialogs();
        if !matches!(self.screen, Screen::Play) {
            self.open(Screen::Play);
        }
    }

    pub(super) fn back(&mut self) {
        let Some(Crumb { dialog, row, screen, displaced }) = self.trail.pop() else { return };
        if let Some(Displaced { board, .. }) = displaced {
            self.put_back(board);
        }
        if let Some(screen) = screen {
            self.replace_screen(screen);
        }
        self.set_dialog(dialog, row);
    }

    /// Closes the dialogs or, if there are none, the screen with all of its pages.
    pub(super) fn close(&mut self) {
        if self.dialog.is_some() {
            return self.close_dialogs();
        }
        let kind = discriminant(&self.screen);
        while discriminant(&self.screen) == kind && !matches!(self.screen, Screen::Play) {
            self.back();
        }
    }

    pub(super) fn close_dialogs(&mut self) {
        while self.dialog.is_some() {
            self.back();
        }
    }

    /// Goes to the game on the board, with nowhere to go back to.
    pub(super) fn drop_trail(&mut self) {
        self.trail.clear();
        self.replace_screen(Screen::Play);
        self.set_dialog(None, None);
    }

    /// Takes again the steps that Back undid. `ahead` is where they led, when that was last seen.
    /// What lies behind them stays as it is now.
    pub(super) fn go_forward(&mut self, ahead: Place) {
        let Place { trail, screen, dialog, row, board, .. } = ahead;
        // The question may have been answered since.
        if dialog.as_ref().is_some_and(Dialog::is_confirmation) {
            return;
        }
        let mut steps = Vec::from_iter(trail.into_iter().skip(self.trail.len()));
        // The stored crumbs cover the dialog, the game and the screen as they were then. Back must
        // return to them as they are now, so the first crumb to cover each is brought up to date.
        if let Some(first) = steps.first_mut() {
            (first.dialog, first.row) = (self.dialog.clone(), self.row);
        }
        if let Some(displaced) = steps.iter_mut().find_map(|crumb| crumb.displaced.as_mut()) {
            *displaced.board = self.play.on_board();
            self.put_back(board);
        }
        if let Some(covered) = steps.iter_mut().find_map(|crumb| crumb.screen.as_mut()) {
            *covered = replace(&mut self.screen, screen);
            self.enter_screen();
        }
        self.trail.extend(steps);
        self.set_dialog(dialog, row);
    }

    /// Goes to a place that was kept in the browser's history, and takes on its trail.
    pub(super) fn restore(&mut self, Place { trail, screen, dialog, row, aim, board }: Place) {
        self.put_back(board);
        (self.trail, self.aim) = (trail, aim);
        self.replace_screen(screen);
        self.set_dialog(dialog, row);
    }

    pub(super) fn place(&self) -> Place<&[Crumb], &Screen> {
        Place {
            trail: &self.trail,
            screen: &self.screen,
            dialog: self.dialog.clone(),
            row: self.row,
            aim: self.aim,
            board: self.play.on_board().into(),
        }
    }

    /// Back takes off the board only the game that a step put there. Once play has gone on to
    /// another, that one stays.
    pub(in crate::model) fn outdate_displaced(&mut self) {
        let current = (!self.game().is_blank()).then_some(self.game().id);
        let Some(last) = self.trail.iter_mut().rev().find_map(|it| it.displaced.as_mut()) else {
            return;
        };
        last.by = last.by.or(current);
        if last.by != current {
            for crumb in &mut self.trail {
                crumb.displaced = None;
            }
        }
    }

    /// Back must not bring back a game that has been deleted.
    pub(super) fn forget_displaced(&mut self, id: GameId) {
        for crumb in &mut self.trail {
            crumb.displaced.take_if(|it| it.board.game.id == id);
        }
    }

    /// The menu is only a way to somewhere, so Back does not return to it.
    fn close_menu(&mut self) {
        if self.dialog == Some(Dialog::Menu) {
            self.back();
        }
    }

    fn leave_crumb(&mut self, screen: Option<Screen>, displaced: Option<Displaced>) {
        self.trail.push(Crumb { dialog: self.dialog.clone(), row: self.row, screen, displaced });
    }

    pub(super) fn put_back(&mut self, board: Box<OnBoard>) {
        self.update_play(play::Action::Return(board));
    }

    fn replace_screen(&mut self, screen: Screen) {
        if let Screen::Analysis(study) = replace(&mut self.screen, screen) {
            self.last_study = Some(study);
        }
        self.enter_screen();
    }

    fn enter_screen(&mut self) {
        self.pause.cancel();
        self.forget_engine_failure();
        self.tell_screen(News::Shown);
    }

    fn set_dialog(&mut self, dialog: Option<Dialog>, row: Option<usize>) {
        (self.dialog, self.row) = (dialog, row);
        match self.dialog {
            Some(Dialog::Backup) => self.update_saved(saved::Action::OpenBackups),
            Some(Dialog::FarAway | Dialog::Join(_)) => {
                self.update_remote(remote::Action::CheckRelays)
            }
            _ => {}
        }
    }
}

/// Where the player is, and how they came there. It is generic so that it can be written from
/// references, with no copy of the trail or the screen.
#[derive(Serialize, Deserialize)]
pub(super) struct Place<T = Vec<Crumb>, S = Screen> {
    trail: T,
    screen: S,
    dialog: Option<Dialog>,
    row: Option<usize>,
    aim: Option<Square>,
    pub board: Box<OnBoard>,
}
