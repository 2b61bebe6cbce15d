import java.io.BufferedReader;
import java.io.DataInputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.ConcurrentModificationException;
import java.util.EmptyStackException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.function.ObjIntConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Gives each case fresh static fields, by loading the user's classes anew. Caller.java, Json.java and Program.java follow it. The protocol is in ../../solution/driver.rs. */
public class Driver {
    static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
    /** A row of Kotlin's table of lines: the line of a call, and the first and the number of the lines that stand for it. */
    static final Pattern INLINED = Pattern.compile("(\\d+)#\\d+(?:,\\d+)?:(\\d+)(?:,(\\d+))?");
    /** It has no buffer that a crash could lose, and stays open for the next case. */
    static final PrintStream OUTPUT = new PrintStream(new FileOutputStream(FileDescriptor.err), true, StandardCharsets.UTF_8) {
        @Override
        public void close() {}
    };
    static final Map<String, byte[]> classes = new LinkedHashMap<>();
    static final int LONGEST_SHARING_REQUEST = 2000;
    static OutputStream replies;
    static Class<?>[] parameters;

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

    /** For Overflow.java. A lambda would slow the start of every driver. */
    static class OverflowReplies implements ObjIntConsumer<String> {
        @Override
        public void accept(String text, int line) {
            try {
                reply("overflow", 0, line, text);
            } catch (IOException over) {
                // The reply to the case will fail too.
            }
        }
    }

    public static void main(String[] arguments) throws Exception {
        BoardgenCaller.wantedCodes = arguments[2];
        replies = new FileOutputStream(arguments[1]);
        DataInputStream build = new DataInputStream(Driver.class.getResourceAsStream("classes"));
        for (int left = build.readInt(); left > 0; left--) classes.put(build.readUTF(), build.readNBytes(build.readInt()));
        if (arguments[4].equals("sampled")) startSampler(Thread.currentThread());
        System.getProperties().put("boardgen-overflow", new OverflowReplies());
        boolean isProgram = System.getenv("BOARDGEN_PROGRAM") != null;
        Class<?> chosen = isProgram ? BoardgenProgram.choose(new FreshLoader()) : choose(arguments[3]);
        BufferedReader requests = new BufferedReader(new InputStreamReader(new FileInputStream(arguments[0]), StandardCharsets.UTF_8));
        // A class that has been compiled is quicker and needs less stack than on the judge, which must not decide a verdict.
        boolean mayShare = chosen != null && !Boolean.parseBoolean(System.getenv("BOARDGEN_RECURSES")) && !hasState(chosen.getClassLoader());
        for (String request; chosen != null && (request = requests.readLine()) != null; ) {
            long length = isProgram ? new java.io.File(".stdin").length() : request.length();
            ClassLoader loader = mayShare && length <= LONGEST_SHARING_REQUEST ? chosen.getClassLoader() : new FreshLoader();
            if (isProgram) new BoardgenProgram(chosen.getName(), loader).runAndReply();
            else run(chosen.getName(), loader, new BoardgenJson(request).arguments(parameters));
        }
        Runtime.getRuntime().halt(0);
    }

    /** Whether a case could leave something in a static field. Loading the classes anew takes longer than a small case. */
    static boolean hasState(ClassLoader loader) throws ClassNotFoundException {
        for (String name : classes.keySet()) {
            for (Field field : Class.forName(name, false, loader).getDeclaredFields()) {
                boolean isConstant = Modifier.isFinal(field.getModifiers()) && (field.getType().isPrimitive() || field.getType() == String.class);
                if (Modifier.isStatic(field.getModifiers()) && !isConstant) return true;
            }
        }
        return false;
    }

    /** Replies `ready` and returns the class to call, or replies why there is none. */
    static Class<?> choose(String fileName) throws Exception {
        String wanted = System.getenv().getOrDefault("BOARDGEN_CLASS", "");
        List<Class<?>> types = new ArrayList<>();
        Method unfit = null;
        ClassLoader loader = new FreshLoader();
        for (String name : classes.keySet()) {
            Class<?> type = Class.forName(name, false, loader);
            if (!wanted.isEmpty() && !wanted.equals(type.getSimpleName()) && !wanted.equals(name)) continue;
            types.add(type);
            if (BoardgenCaller.solution(type) != null) unfit = BoardgenCaller.solution(type);
        }
        List<Class<?>> able = BoardgenCaller.able(types, "Solution", fileName.replace(".java", ""));
        if (able.isEmpty()) {
            if (unfit != null) declare(unfit);
            reply("no-solution", 0, 0, "");
            return null;
        }
        Class<?> chosen = able.get(0);
        if (able.size() > 1) reply("note-class", 0, 0, able.size() + " " + chosen.getName());
        Method method = BoardgenCaller.solution(chosen);
        parameters = method.getParameterTypes();
        declare(method);
        reply(chosen.getName().equals("Solution") && Modifier.isPrivate(method.getModifiers()) ? "private" : "ready", 0, 0, "");
        return chosen;
    }

    static void declare(Method method) throws IOException {
        reply("note-declared", 0, 0, BoardgenCaller.parameterCodes(method) + " " + BoardgenCaller.code(method.getGenericReturnType().getTypeName()));
    }

    static void run(String className, ClassLoader loader, Object[] values) throws IOException {
        // An earlier case may have closed or replaced the streams.
        System.setIn(InputStream.nullInputStream());
        System.setOut(OUTPUT);
        System.setErr(OUTPUT);
        long start = THREADS.getCurrentThreadCpuTime();
        String kind = "value", text;
        try {
            Object answer = BoardgenCaller.call(Class.forName(className, true, loader), values);
            if (answer instanceof Double || answer instanceof Float) reply("note-return-type", 0, 0, answer.getClass().getSimpleName().toLowerCase());
            StringBuilder json = new StringBuilder();
            if (!BoardgenJson.write(answer, json)) kind = "other";
            text = kind.equals("value") ? json.toString() : answer == null ? "null" : "(" + answer.getClass().getSimpleName() + ") " + answer;
        } catch (NoSuchMethodException error) {
            kind = "no-constructor";
            text = className;
        } catch (Throwable thrown) {
            replyCrash(thrown, "", (THREADS.getCurrentThreadCpuTime() - start) / 1000);
            return;
        }
        reply(kind, (THREADS.getCurrentThreadCpuTime() - start) / 1000, 0, text);
    }

    static void replyCrash(Throwable error, String mark, long microseconds) throws IOException {
        while ((error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError) && error.getCause() != null) error = error.getCause();
        String kind = error instanceof OutOfMemoryError ? "memory" : "crash-" + cause(error);
        reply(kind + mark, microseconds, ownLines(error.getStackTrace()), error.toString());
    }

    static String cause(Throwable error) {
        if (error instanceof IndexOutOfBoundsException) return "index";
        if (error instanceof NullPointerException) return "nothing";
        if (error instanceof ArithmeticException && String.valueOf(error.getMessage()).contains("zero")) return "division";
        if (error instanceof StackOverflowError) return "overflow";
        if (Arrays.stream(error.getStackTrace()).anyMatch(frame -> frame.getClassName().equals("java.util.Scanner"))) return "input";
        if (error instanceof NoSuchElementException || error instanceof EmptyStackException) return "empty";
        if (error instanceof ConcurrentModificationException) return "changed";
        return error instanceof ClassCastException ? "type" : "other";
    }

    /** The innermost first, with commas between them. */
    static String ownLines(StackTraceElement[] frames) {
        Stream<StackTraceElement> own = Arrays.stream(frames).filter(frame -> classes.containsKey(frame.getClassName()));
        return own.limit(40).map(frame -> String.valueOf(sourceLine(frame))).collect(Collectors.joining(","));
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
                    String lines = ownLines(BoardgenProgram.busy(solver).getStackTrace());
                    if (!lines.isEmpty()) reply("sample", 0, lines, "");
                }
            } catch (IOException | InterruptedException | OutOfMemoryError over) {
                // The samples so far have been sent.
            }
        });
        sampler.setDaemon(true);
        sampler.start();
    }

    static void reply(String kind, long microseconds, Object lines, String text) throws IOException {
        String oneLine = kind.equals("value") ? text : text.substring(0, Math.min(text.length(), 400)).replace('\n', ' ').replace('\r', ' ');
        replies.write((kind + " " + microseconds + " 0 " + lines + " " + oneLine + "\n").getBytes(StandardCharsets.UTF_8));
    }
}
