var removed = 0

class Solution {
    fun solution(board: Array<IntArray>): Int {
        val cells = board.indices.flatMap { row -> board.indices.map { row to it } }
        val pieces = cells.groupBy { (row, column) -> board[row][column] }.minus(0).values.toMutableList()
        repeat(board.size) {
            for (piece in pieces.toList()) {
                val rows = piece.minOf { it.first }..piece.maxOf { it.first }
                val columns = piece.minOf { it.second }..piece.maxOf { it.second }
                val gaps = rows.flatMap { row -> columns.map { row to it } } - piece.toSet()
                if (gaps.all { (row, column) -> (0..row).all { board[it][column] == 0 } }) {
                    piece.forEach { (row, column) -> board[row][column] = 0 }
                    pieces.remove(piece)
                    removed++
                }
            }
        }
        return removed
    }
}
