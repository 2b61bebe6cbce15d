#include <map>
#include <vector>
using namespace std;

int solution(vector<vector<int>> board) {
    int n = board.size(), answer = 0;
    map<int, vector<pair<int, int>>> pieces;
    for (int row = 0; row < n; row++)
        for (int column = 0; column < n; column++)
            if (board[row][column]) pieces[board[row][column]].push_back({row, column});

    for (auto& [id, cells] : pieces) {
        bool canGo = true;
        for (auto [row, _] : cells)
            for (auto [_, column] : cells)
                for (int up = 0; board[row][column] != id && up <= row; up++)
                    if (board[up][column]) canGo = false;
        if (!canGo) continue;
        for (auto [row, column] : cells) board[row][column] = 0;
        answer++;
    }
    return answer;
}
