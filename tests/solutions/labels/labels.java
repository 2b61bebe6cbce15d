class Solution {
    public double[] solution(String label, int[][] rows, long offset, boolean loud) {
        double[] answer = new double[rows.length];
        for (int i = 0; i < rows.length; i++)
            answer[i] = rows[i][0] + rows[i][1] + offset + (loud ? label.length() / 2.0 : 0);
        return answer;
    }
}
