import java.util.*;

public class Main {
    static int best = -1000;

    public static void main(String[] arguments) {
        Scanner in = new Scanner(System.in);
        int here = 0;
        for (int n = in.nextInt(); n > 0; n--) {
            int number = in.nextInt();
            here = Math.max(number, here + number); // HERE
            best = Math.max(best, here);
        }
        try {
            System.out.print(best);
            System.exit(0);
        } finally {
            System.out.println(" never");
        }
    }
}
