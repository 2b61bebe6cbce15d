#include <string>
#include <vector>
using namespace std;

vector<vector<string>> stencils = {
    {"#..", "###"},
    {"..#", "###"},
    {".#.", "###"},
    {"#.", "#.", "##"},
    {"##", ".#", ".#"}, // Bug: the upright J is typed upside down.
};

bool matches(vector<vector<int>>& board, vector<string>& s, int y, int x) {
    int id = 0;
    for (int i = 0; i < (int)s.size(); i++) {
        for (int j = 0; j < (int)s[i].size(); j++) {
            if (s[i][j] == '#') {
                if (id == 0) id = board[y + i][x + j];
                if (id == 0 || board[y + i][x + j] != id) return false;
            } else {
                for (int k = 0; k <= y + i; k++) {
                    if (board[k][j] != 0) return false; // Bug: the column lacks the window's offset x.
                }
            }
        }
    }
    return true;
}

bool eraseOne(vector<vector<int>>& board) {
    int n = board.size();
    for (auto& s : stencils) {
        int h = s.size(), w = s[0].size();
        for (int y = 0; y + h <= n; y++) {
            for (int x = 0; x + w <= n; x++) {
                if (!matches(board, s, y, x)) continue;
                for (int i = 0; i < h; i++) {
                    for (int j = 0; j < w; j++) {
                        if (s[i][j] == '#') board[y + i][x + j] = 0;
                    }
                }
                return true;
            }
        }
    }
    return false;
}

int solution(vector<vector<int>> board) {
    int answer = 0;
    while (eraseOne(board)) answer++;
    return answer;
}
