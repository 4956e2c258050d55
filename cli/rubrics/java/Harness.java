import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Random;
import java.util.Scanner;

/** Asks a student's TicTacToe for each move. Its board and its method may be private or static. */
public class Harness {
    public static void main(String[] args) throws ReflectiveOperationException {
        Scanner requests = new Scanner(System.in);
        PrintStream answers = System.out;
        // Whatever the student's code prints or reads must not be taken for a move or a request.
        System.setOut(System.err);
        System.setIn(InputStream.nullInputStream());
        Field field = TicTacToe.class.getDeclaredField("board");
        Method move = TicTacToe.class.getDeclaredMethod("machineMove");
        field.setAccessible(true);
        move.setAccessible(true);
        TicTacToe first = new TicTacToe();

        while (requests.hasNextLine()) {
            String marks = requests.nextLine().split(" ")[1].replace("/", "").toUpperCase().replace('.', ' ');
            TicTacToe game = new TicTacToe();
            shareDice(first, game);
            char[][] board = (char[][]) field.get(game);
            for (int place = 0; place < 9; place++) {
                board[place / 3][place % 3] = marks.charAt(place);
            }
            move.invoke(game);
            answers.println(squareOf(marks, (char[][]) field.get(game)));
        }
    }

    /** A generator that is seeded afresh for each move, as from the clock, would repeat itself. */
    static void shareDice(TicTacToe from, TicTacToe to) throws IllegalAccessException {
        for (Field field : TicTacToe.class.getDeclaredFields()) {
            if (field.getType() == Random.class && !Modifier.isStatic(field.getModifiers())) {
                field.setAccessible(true);
                field.set(to, field.get(from));
            }
        }
    }

    /** The one square that has changed, as a row and a column from 1. */
    static String squareOf(String before, char[][] after) {
        String square = null;
        for (int place = 0; place < 9; place++) {
            char mark = after[place / 3][place % 3];
            if (mark == before.charAt(place)) {
                continue;
            }
            if (square != null || mark != 'O') {
                throw new IllegalStateException("machineMove must add one 'O', and change nothing else");
            }
            square = (place / 3 + 1) + " " + (place % 3 + 1);
        }
        if (square == null) {
            throw new IllegalStateException("machineMove made no move");
        }
        return square;
    }
}
