#include <string>
#include <vector>
using namespace std;

vector<double> solution(string label, vector<vector<int>> rows, long long offset, bool loud) {
    vector<double> answer;
    for (auto &row : rows) answer.push_back(row[0] + row[1] + offset + (loud ? label.size() / 2.0 : 0));
    return answer;
}
