/* A tic-tac-toe bot. Check it with: tricky check my_bot.c */

#include <stdio.h>
#include <string.h>

/*
 * Returns one of the `count` legal squares, such as "b1": column b, row 1.
 * me is 'x' or 'o'. board[0][1] is what b1 holds: 'x', 'o' or '.'.
 */
static const char *choose(char me, char *board[], char *legal[], int count) {
    /* Begin here. For now it takes the last free square. */
    /* To see a value, use fprintf(stderr, "%d\n", value). */
    (void)me;
    (void)board;
    return legal[count - 1];
}

static int split(char *text, const char *separator, char *parts[]) {
    int count = 0;
    for (char *part = strtok(text, separator); part; part = strtok(NULL, separator)) {
        parts[count++] = part;
    }
    return count;
}

int main(void) {
    char side, rows[256], squares[1024];
    char *board[15], *legal[225];
    while (scanf(" %c %255s %1023s%*[^\n]", &side, rows, squares) == 3) {
        split(rows, "/", board);
        puts(choose(side, board, legal, split(squares, ",", legal)));
        fflush(stdout);
    }
    return 0;
}
