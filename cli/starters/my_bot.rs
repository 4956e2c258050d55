//! A tic-tac-toe bot. Check it with: tricky check my_bot.rs

/// Returns one of the legal squares, such as "b1": column b, row 1.
/// `_me` is 'x' or 'o'. `_board[0][1]` is what b1 holds: 'x', 'o' or '.'.
fn choose(_me: char, _board: &[Vec<char>], legal: &[&str]) -> String {
    // Begin here. For now it takes the last free square.
    // To see a value, use dbg!(value).
    legal[legal.len() - 1].to_string()
}

fn main() {
    for request in std::io::stdin().lines().map_while(Result::ok) {
        let fields: Vec<&str> = request.split(' ').collect();
        let me = if fields[0] == "x" { 'x' } else { 'o' };
        let board: Vec<Vec<char>> = fields[1].split('/').map(|row| row.chars().collect()).collect();
        let legal: Vec<&str> = fields[2].split(',').collect();
        println!("{}", choose(me, &board, &legal));
    }
}
