// A tic-tac-toe bot. Check it with: tricky check my_bot.cpp

#include <iostream>
#include <sstream>
#include <string>
#include <vector>

using Words = std::vector<std::string>;

// Returns one of the legal squares, such as "b1": column b, row 1.
// me is 'x' or 'o'. board[0][1] is what b1 holds: 'x', 'o' or '.'.
std::string choose(char me, const Words &board, const Words &legal) {
    // Begin here. For now it takes the last free square.
    // To see a value, use std::cerr << value << std::endl.
    (void)me;
    (void)board;
    return legal[legal.size() - 1];
}

Words split(const std::string &text, char separator) {
    Words parts;
    std::istringstream stream(text);
    for (std::string part; std::getline(stream, part, separator);) {
        parts.push_back(part);
    }
    return parts;
}

int main() {
    for (std::string request; std::getline(std::cin, request);) {
        Words fields = split(request, ' ');
        std::cout << choose(fields[0][0], split(fields[1], '/'), split(fields[2], ',')) << std::endl;
    }
}
