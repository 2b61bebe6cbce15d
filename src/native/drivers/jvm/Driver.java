import java.io.DataInputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.ConcurrentModificationException;
import java.util.EmptyStackException;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Loads the user's classes anew for each case. The protocol is in ../../solution/driver.rs. */
public class Driver {
    static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
    /** A row of Kotlin's table of lines: the line of a call, and the first and the number of the lines that stand for it. */
    static final Pattern INLINED = Pattern.compile("(\\d+)#\\d+(?:,\\d+)?:(\\d+)(?:,(\\d+))?");
    /** It has no buffer that a crash could lose, and stays open for the next case. */
    static final PrintStream OUTPUT = new PrintStream(new FileOutputStream(FileDescriptor.err), true, StandardCharsets.UTF_8) {
        @Override
        public void close() {}
    };
    static Map<String, byte[]> classes;
    static OutputStream replies;

    static class FreshLoader extends ClassLoader {
        FreshLoader() {
            // Not the driver's own loader, whose classes might have the names of the user's.
            super(ClassLoader.getPlatformClassLoader());
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolves) throws ClassNotFoundException {
            byte[] bytes = classes.get(name);
            // Kotlin's library lies beside the driver, and is loaded only once.
            if (bytes == null && name.startsWith("kotlin.")) return Driver.class.getClassLoader().loadClass(name);
            if (bytes == null) return super.loadClass(name, resolves);
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
        }
    }

    @SuppressWarnings("unchecked")
    public static void main(String[] arguments) throws Exception {
        int gridCount = Integer.parseInt(arguments[2]);
        replies = new FileOutputStream(arguments[1]);
        ObjectInputStream build = new ObjectInputStream(Driver.class.getResourceAsStream("classes"));
        classes = (Map<String, byte[]>) build.readObject();
        for (String note : (List<String>) build.readObject()) reply(note.split(" ")[0], 0, Integer.parseInt(note.split(" ")[1]), "");
        if (arguments[4].equals("sampled")) startSampler(Thread.currentThread());
        Class<?> chosen = choose(gridCount, arguments[3]);
        DataInputStream requests = new DataInputStream(new FileInputStream(arguments[0]));
        for (int side; chosen != null && (side = requests.read()) >= 0; ) {
            byte[] cells = new byte[gridCount * side * side];
            requests.readFully(cells);
            int[][][] grids = new int[gridCount][side][side];
            for (int at = 0; at < cells.length; at++) {
                grids[at / side / side][at / side % side][at % side] = cells[at] & 0xff;
            }
            run(chosen.getName(), grids);
        }
        Runtime.getRuntime().halt(0);
    }

    /** Replies `ready` and returns the class to call, or replies why there is none. */
    static Class<?> choose(int gridCount, String fileName) throws Exception {
        String wanted = System.getenv().getOrDefault("BOARDGEN_CLASS", "");
        List<Class<?>> able = new ArrayList<>();
        int otherArity = 0;
        ClassLoader loader = new FreshLoader();
        for (String name : classes.keySet()) {
            Class<?> type = Class.forName(name, false, loader);
            if (!wanted.isEmpty() && !wanted.equals(type.getSimpleName()) && !wanted.equals(name)) continue;
            if (solution(type, gridCount) != null) able.add(type);
            for (Method method : type.getDeclaredMethods()) {
                boolean takesGrids = Arrays.stream(method.getParameterTypes()).allMatch(int[][].class::equals);
                if (method.getName().equals("solution") && takesGrids) otherArity = method.getParameterCount();
            }
        }
        if (able.isEmpty()) {
            String owner = wanted.isEmpty() ? "" : wanted + ".";
            String parameters = String.join(", ", Collections.nCopies(gridCount, System.getProperty("boardgen.grid")));
            if (otherArity != 0 && otherArity != gridCount) reply("arity", 0, 0, String.valueOf(otherArity));
            else reply("no-solution", 0, 0, owner + "solution(" + parameters + ")");
            return null;
        }
        Class<?> chosen = able.get(0);
        for (Class<?> type : able) {
            if (preference(type, fileName) > preference(chosen, fileName)) chosen = type;
        }
        if (able.size() > 1) reply("note-class", 0, 0, able.size() + " " + chosen.getName());
        reply("ready", 0, 0, "");
        return chosen;
    }

    /** The judge calls the top-level class Solution. */
    static int preference(Class<?> type, String fileName) {
        String name = type.getSimpleName();
        return (name.equals("Solution") ? 4 : 0) + (fileName.equals(name + ".java") ? 2 : 0) + (type.isMemberClass() ? 0 : 1);
    }

    static Method solution(Class<?> type, int gridCount) {
        Class<?>[] parameters = new Class<?>[gridCount];
        Arrays.fill(parameters, int[][].class);
        for (Class<?> owner = type; owner != null && !type.isAnonymousClass(); owner = owner.getSuperclass()) {
            try {
                Method method = owner.getDeclaredMethod("solution", parameters);
                boolean isCallable = Modifier.isStatic(method.getModifiers()) || !Modifier.isAbstract(type.getModifiers());
                return isCallable ? method : null;
            } catch (NoSuchMethodException inherited) {
                continue;
            }
        }
        return null;
    }

    static Object instance(Class<?> type) throws ReflectiveOperationException {
        boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Constructor<?> constructor = isInner ? type.getDeclaredConstructor(type.getEnclosingClass()) : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return isInner ? constructor.newInstance(instance(type.getEnclosingClass())) : constructor.newInstance();
    }

    static void run(String className, int[][][] grids) throws IOException {
        // An earlier case may have closed or replaced the streams.
        System.setIn(InputStream.nullInputStream());
        System.setOut(OUTPUT);
        System.setErr(OUTPUT);
        long start = THREADS.getCurrentThreadCpuTime();
        String kind = "value", text;
        int line = 0;
        try {
            Class<?> type = Class.forName(className, true, new FreshLoader());
            Method method = solution(type, grids.length);
            method.setAccessible(true);
            text = shown(method.invoke(Modifier.isStatic(method.getModifiers()) ? null : instance(type), (Object[]) grids));
        } catch (NoSuchMethodException error) {
            kind = "no-constructor";
            text = className;
        } catch (Throwable thrown) {
            Throwable error = thrown;
            while (error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError) {
                if (error.getCause() == null) break;
                error = error.getCause();
            }
            kind = error instanceof OutOfMemoryError ? "memory" : "crash-" + cause(error);
            text = error.toString();
            line = ownLines(error.getStackTrace()).findFirst().orElse(0);
        }
        reply(kind, (THREADS.getCurrentThreadCpuTime() - start) / 1000, line, text);
    }

    static String cause(Throwable error) {
        if (error instanceof IndexOutOfBoundsException) return "index";
        if (error instanceof NullPointerException) return "nothing";
        if (error instanceof ArithmeticException) return "division";
        if (error instanceof StackOverflowError) return "overflow";
        if (error instanceof NoSuchElementException || error instanceof EmptyStackException) return "empty";
        if (error instanceof ConcurrentModificationException) return "changed";
        return error instanceof ClassCastException ? "type" : "other";
    }

    /** The innermost first. */
    static IntStream ownLines(StackTraceElement[] frames) {
        Stream<StackTraceElement> own = Arrays.stream(frames).filter(frame -> classes.containsKey(frame.getClassName()));
        return own.mapToInt(Driver::sourceLine).filter(line -> line > 0);
    }

    /** Kotlin numbers inlined code past the end of the file. A table in the class leads back to the call. */
    static int sourceLine(StackTraceElement frame) {
        String contents = new String(classes.get(frame.getClassName()), StandardCharsets.ISO_8859_1);
        int line = frame.getLineNumber(), table = contents.indexOf("*S KotlinDebug");
        if (table < 0) return line;
        for (Matcher row = INLINED.matcher(contents.substring(table, contents.indexOf("*E", table))); row.find(); ) {
            int first = Integer.parseInt(row.group(2)), count = row.group(3) == null ? 1 : Integer.parseInt(row.group(3));
            if (first <= line && line < first + count) return Integer.parseInt(row.group(1));
        }
        return line;
    }

    static void startSampler(Thread solver) {
        Thread sampler = new Thread(() -> {
            try {
                for (; ; Thread.sleep(7)) {
                    String lines = ownLines(solver.getStackTrace()).limit(40).mapToObj(String::valueOf).collect(Collectors.joining(" "));
                    if (!lines.isEmpty()) reply("sample", 0, 0, lines);
                }
            } catch (IOException | InterruptedException | OutOfMemoryError over) {
                // The samples so far have been sent.
            }
        });
        sampler.setDaemon(true);
        sampler.start();
    }

    /** Digits for a whole number of any type; something else for anything else. */
    static String shown(Object answer) throws IOException {
        if (!(answer instanceof Number)) return answer == null ? "null" : "(" + answer.getClass().getSimpleName() + ") " + answer;
        Number number = (Number) answer;
        if (number instanceof Double || number instanceof Float) {
            if (number.doubleValue() != number.longValue()) return number.toString();
            reply("note-return-type", 0, 0, number.getClass().getSimpleName().toLowerCase());
            return String.valueOf(number.longValue());
        }
        return number.toString();
    }

    static void reply(String kind, long microseconds, int line, String text) throws IOException {
        String oneLine = text.substring(0, Math.min(text.length(), 400)).replace('\n', ' ').replace('\r', ' ');
        replies.write((kind + " " + microseconds + " 0 " + line + " " + oneLine + "\n").getBytes(StandardCharsets.UTF_8));
    }
}
