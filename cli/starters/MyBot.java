import java.util.Scanner;

/** A tic-tac-toe bot. Check it with: tricky check MyBot.java */
public class MyBot {
    /**
     * Returns one of the legal squares, such as "b1": column b, row 1.
     * me is 'x' or 'o'. board[0].charAt(1) is what b1 holds: 'x', 'o' or '.'.
     */
    static String choose(char me, String[] board, String[] legal) {
        // Begin here. For now it takes the last free square.
        // To see a value, use System.err.println(value).
        return legal[legal.length - 1];
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        while (input.hasNextLine()) {
            String[] fields = input.nextLine().split(" ");
            System.out.println(choose(fields[0].charAt(0), fields[1].split("/"), fields[2].split(",")));
        }
    }
}
