//! The page's entry point.

fn main() {
    tricky_tic_tac_toe::app::start();
}
