using System;
using System.Collections.Generic;

public class Solution {
    static int removed;

    bool CanGo(int[,] board, int id, int[] box) {
        for (int row = box[0]; row <= box[1]; row++)
            for (int column = box[2]; column <= box[3]; column++)
                for (int up = 0; board[row, column] != id && up <= row; up++)
                    if (board[up, column] != 0) return false;
        return true;
    }

    public int solution(int[,] board) {
        int n = board.GetLength(0);
        var boxes = new Dictionary<int, int[]>();
        for (int at = 0; at < n * n; at++) {
            int row = at / n, column = at % n, id = board[row, column];
            int[] box = boxes.ContainsKey(id) ? boxes[id] : new[] { row, row, column, column };
            if (id != 0) boxes[id] = new[] { box[0], row, Math.Min(box[2], column), Math.Max(box[3], column) };
        }
        for (int scan = 0; scan < n; scan++)
            foreach (int id in new List<int>(boxes.Keys))
                if (CanGo(board, id, boxes[id])) {
                    for (int row = boxes[id][0]; row <= boxes[id][1]; row++)
                        for (int column = boxes[id][2]; column <= boxes[id][3]; column++) board[row, column] = 0;
                    boxes.Remove(id);
                    removed++;
                }
        return removed;
    }
}
