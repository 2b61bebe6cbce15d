#include <string>
#include <vector>
using namespace std;

int removed;
int top[201], bottom[201], first[201], last[201], cells[201];

bool can_go(vector<vector<int>>& board, int id) {
    for (int row = top[id]; row <= bottom[id]; row++)
        for (int column = first[id]; column <= last[id]; column++)
            for (int up = 0; board[row][column] != id && up <= row; up++)
                if (board[up][column]) return false;
    return true;
}

int solution(vector<vector<int>> board) {
    int n = board.size();
    for (int at = 0; at < n * n; at++) {
        int row = at / n, column = at % n, id = board[row][column];
        if (!cells[id]++) top[id] = row, first[id] = last[id] = column;
        bottom[id] = row, first[id] = min(first[id], column), last[id] = max(last[id], column);
    }
    for (int scan = 0; scan < n; scan++)
        for (int id = 1; id <= 200; id++)
            if (cells[id] && can_go(board, id)) {
                for (int row = top[id]; row <= bottom[id]; row++)
                    for (int column = first[id]; column <= last[id]; column++) board[row][column] = 0;
                cells[id] = 0, removed++;
            }
    return removed;
}
