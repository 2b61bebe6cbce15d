import java.util.*;

class Solution {
    public int solution(int n, int[][] edges) {
        List<List<Integer>> next = new ArrayList<>();
        for (int node = 0; node <= n; node++) next.add(new ArrayList<>());
        for (int[] edge : edges) {
            next.get(edge[0]).add(edge[1]);
            next.get(edge[1]).add(edge[0]);
        }
        int[] level = new int[n + 1];
        level[1] = 1;
        int last = 1;
        Deque<Integer> queue = new ArrayDeque<>(List.of(1));
        while (!queue.isEmpty()) {
            last = queue.poll();
            for (int node : next.get(last)) {
                if (level[node] == 0) {
                    level[node] = level[last] + 1;
                    queue.add(node);
                }
            }
        }
        return level[last] - 1;
    }
}
