import java.util.*;

class Solution {
    public String solution(int[] numbers) {
        List<String> texts = new ArrayList<>();
        for (int number : numbers) texts.add(String.valueOf(number));
        texts.sort((a, b) -> (b + a).compareTo(a + b));
        return String.join("", texts);
    }
}
