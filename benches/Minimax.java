import java.util.Scanner;

/** A bot that never loses classic 3 by 3, as a student might write it. */
public class Minimax {
    static final int[][] LINES = {
        {0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}
    };

    /** 1 if playing there wins with best play, 0 if it draws, and -1 if it loses. */
    static int worth(char[] before, char me, int place) {
        char[] board = before.clone();
        board[place] = me;
        for (int[] line : LINES) {
            if (board[line[0]] == me && board[line[1]] == me && board[line[2]] == me) {
                return 1;
            }
        }
        char other = me == 'x' ? 'o' : 'x';
        int reply = -2;
        for (int next = 0; next < 9; next++) {
            if (board[next] == '.') {
                reply = Math.max(reply, worth(board, other, next));
            }
        }
        return reply == -2 ? 0 : -reply;
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        while (input.hasNextLine()) {
            String[] fields = input.nextLine().split(" ");
            char[] board = fields[1].replace("/", "").toCharArray();
            int best = 0;
            int most = -2;
            for (int place = 0; place < 9; place++) {
                int value = board[place] == '.' ? worth(board, fields[0].charAt(0), place) : -2;
                if (value > most) {
                    best = place;
                    most = value;
                }
            }
            System.out.println((best / 3 + 1) + " " + (best % 3 + 1));
        }
    }
}
