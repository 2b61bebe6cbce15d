using System;
using System.Collections.Generic;
using System.Linq;

namespace Programmers {
    public class Solution {
        int filled;

        void Take(int[,] grid, int value, int row, int column, List<int[]> cells) {
            int n = grid.GetLength(0);
            if (row < 0 || column < 0 || row >= n || column >= n || grid[row, column] != value) return;
            grid[row, column] = 2;
            cells.Add(new[] { row, column });
            for (int step = -1; step <= 1; step += 2) {
                Take(grid, value, row + step, column, cells);
                Take(grid, value, row, column + step, cells);
            }
        }

        IEnumerable<long> Shapes(int[,] grid, int value) {
            for (int n = grid.GetLength(0), at = 0; at < n * n; at++) {
                var cells = new List<int[]>();
                Take(grid, value, at / n, at % n, cells);
                long best = 0;
                for (int turn = 0; turn < 4 && cells.Count > 0; turn++) {
                    cells = cells.Select(cell => new[] { cell[1], -cell[0] }).ToList();
                    int top = cells.Min(cell => cell[0]), left = cells.Min(cell => cell[1]);
                    best = Math.Max(best, cells.Sum(cell => 1L << (6 * (cell[0] - top) + cell[1] - left)));
                }
                if (best != 0) yield return best;
            }
        }

        public int solution(int[,] game_board, int[,] table) {
            List<long> pieces = Shapes(table, 1).ToList();
            foreach (long hole in Shapes(game_board, 0))
                if (pieces.Remove(hole)) filled += Convert.ToString(hole, 2).Count(bit => bit == '1');
            return filled;
        }

        static void Main() => Console.WriteLine(new Solution().solution(new int[1, 1], new int[1, 1]));
    }
}
