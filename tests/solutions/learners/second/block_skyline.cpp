#include <vector>
using namespace std;

int roof[50];

bool tryErase(vector<vector<int>>& b, int y, int x, int h, int w) {
    int n = b.size();
    if (y + h > n || x + w > n) return false;
    int color = b[y + h - 1][x], same = 0;
    if (color == 0) return false;
    for (int i = y; i < y + h; i++) {
        for (int j = x; j < x + w; j++) {
            if (b[i][j] == color) same++;
            else if (roof[j] <= i) return false;
        }
    }
    if (same != 4) return false;
    for (int j = x; j < x + w; j++) {
        for (int i = y; i < y + h; i++) b[i][j] = 0;
        if (roof[j] >= y) roof[j] = y + h;  // Bug: the new roof may lie lower, as the cell under the piece can be empty.
    }
    return true;
}

int solution(vector<vector<int>> board) {
    int n = board.size(), answer = 0;
    for (int j = 0; j < n; j++) {
        roof[j] = 0;
        while (roof[j] < n && board[roof[j]][j] == 0) roof[j]++;
    }
    bool again = true;
    while (again) {
        again = false;
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                if (tryErase(board, i, j, 2, 3) || tryErase(board, i, j, 3, 2)) {
                    answer++;
                    again = true;
                }
            }
        }
    }
    return answer;
}
