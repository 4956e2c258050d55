/** A game in which the machine plays O. */
public class TicTacToe {
    /** board[0][1] is the middle of the top row. Each square holds 'X', 'O' or ' '. */
    char[][] board = {{' ', ' ', ' '}, {' ', ' ', ' '}, {' ', ' ', ' '}};

    /** Puts an O on one empty square. It may be given any board, so it must go by the board alone. */
    void machineMove() {
        // Begin here. For now it takes the last empty square.
        for (int place = 8; place >= 0; place--) {
            if (board[place / 3][place % 3] == ' ') {
                board[place / 3][place % 3] = 'O';
                return;
            }
        }
    }
}
