// Removes any piece whose two holes are open to the sky, until there is none.
#include <algorithm>
#include <iostream>
#include <map>
#include <vector>

struct Box {
    int top = 50, left = 50, bottom = 0, right = 0;
};

int main() {
    int n;
    std::cin >> n;
    std::vector<std::vector<int>> board(n, std::vector<int>(n));
    std::map<int, Box> boxes;
    for (int row = 0; row < n; ++row)
        for (int column = 0; column < n; ++column) {
            std::cin >> board[row][column];
            if (board[row][column] == 0) continue;
            Box& box = boxes[board[row][column]];
            box = {std::min(box.top, row), std::min(box.left, column), row, std::max(box.right, column)};
        }

    const auto can_go = [&](const std::pair<const int, Box>& piece) {
        const auto& [id, box] = piece;
        for (int row = box.top; row <= box.bottom; ++row)
            for (int column = box.left; column <= box.right; ++column)
                for (int above = 0; board[row][column] != id && above <= row; ++above)
                    if (board[above][column] != 0) return false;
        return true;
    };
    int removed = 0;
    for (;; ++removed) {
        const auto piece = std::find_if(boxes.begin(), boxes.end(), can_go);
        if (piece == boxes.end()) break;
        for (auto& row : board) std::replace(row.begin(), row.end(), piece->first, 0);
        boxes.erase(piece);
    }
    std::cout << removed << '\n';
}
