package programmers.lv3

class Solution {
    companion object {
        var filled = 0
    }

    private fun take(grid: Array<IntArray>, value: Int, row: Int, column: Int): List<Pair<Int, Int>> {
        if (grid.getOrNull(row)?.getOrNull(column) != value) return emptyList()
        grid[row][column] = 2
        val others = listOf(-1, 1).flatMap { take(grid, value, row + it, column) + take(grid, value, row, column + it) }
        return others + (row to column)
    }

    private fun shapes(grid: Array<IntArray>, value: Int): List<Long> {
        val regions = (0 until grid.size * grid.size).map { take(grid, value, it / grid.size, it % grid.size) }
        return regions.filter { it.isNotEmpty() }.map { region ->
            generateSequence(region) { it.map { (row, column) -> column to -row } }.take(4).maxOf { cells ->
                val (top, left) = cells.minOf { it.first } to cells.minOf { it.second }
                cells.sumOf { (row, column) -> 1L shl (6 * (row - top) + column - left) }
            }
        }
    }

    fun solution(game_board: Array<IntArray>, table: Array<IntArray>): Int {
        val pieces = shapes(table, 1).toMutableList()
        for (hole in shapes(game_board, 0)) if (pieces.remove(hole)) filled += hole.countOneBits()
        return filled
    }
}

fun main() = println(Solution().solution(arrayOf(intArrayOf(0)), arrayOf(intArrayOf(1))))
