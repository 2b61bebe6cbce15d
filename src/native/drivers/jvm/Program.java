
/** The threads of one run of a whole program. It follows Driver.java, and so has no imports. */
class BoardgenProgram extends ThreadGroup implements Runnable, java.util.function.IntConsumer {
    static final boolean RUNS_ONCE = "once".equals(System.getenv("BOARDGEN_PROGRAM"));
    static volatile BoardgenProgram current;

    final ClassLoader loader;
    final String className;
    final OutputStream output = new FileOutputStream(".stdout", true);
    /** What has ended the program early, if anything has. */
    volatile Throwable error;
    volatile Integer exitCode;
    volatile long nanoseconds;

    BoardgenProgram(String className, ClassLoader loader) throws IOException {
        super("program");
        this.className = className;
        this.loader = loader;
    }

    /** Replies `ready` and returns the class to start, or replies that there is none. */
    static Class<?> choose(ClassLoader loader) throws Exception {
        String wanted = System.getenv().getOrDefault("BOARDGEN_CLASS", "");
        Class<?> chosen = null;
        for (String name : Driver.classes.keySet()) {
            Class<?> type = Class.forName(name, false, loader);
            boolean isNamed = wanted.isEmpty() || wanted.equals(type.getSimpleName());
            if (isNamed && mainOf(type) != null && (chosen == null || Modifier.isPublic(type.getModifiers()))) chosen = type;
        }
        Driver.reply(chosen == null ? "no-solution" : "ready", 0, 0, "");
        return chosen;
    }

    static Method mainOf(Class<?> type) {
        try {
            Method main = type.getDeclaredMethod("main", String[].class);
            main.setAccessible(true);
            return Modifier.isStatic(main.getModifiers()) ? main : null;
        } catch (NoSuchMethodException none) {
            return null;
        }
    }

    void runAndReply() throws Exception {
        current = this;
        long started = Driver.THREADS.getTotalStartedThreadCount(), start = System.nanoTime();
        try (InputStream input = new FileInputStream(".stdin"); output) {
            System.setIn(new java.io.BufferedInputStream(input));
            System.setOut(new PrintStream(new java.io.BufferedOutputStream(output), true, StandardCharsets.UTF_8));
            System.setErr(Driver.OUTPUT);
            System.getProperties().put("boardgen-exit", this);
            new Thread(this, this, "main", Long.parseLong(System.getenv("BOARDGEN_STACK"))).start();
            for (Thread next; error == null && exitCode == null && (next = awaited()) != null; ) next.join(20);
            if (RUNS_ONCE && error == null) System.exit(0);
            System.out.flush();
        }
        // A thread that has thrown is about to end.
        for (Thread thread : threads()) thread.join(20);
        // Only the time of the first thread is known.
        if (Driver.THREADS.getTotalStartedThreadCount() > started + 1) nanoseconds = System.nanoTime() - start;
        String again = activeCount() > 0 ? "!" : "";
        if (exitCode != null || error == null) Driver.reply("exit" + again, nanoseconds / 1000, 0, exitCode == null ? "0" : exitCode.toString());
        else Driver.replyCrash(error, again, nanoseconds / 1000);
    }

    List<Thread> threads() {
        Thread[] all = new Thread[activeCount() + 8];
        return Arrays.asList(all).subList(0, enumerate(all));
    }

    Thread awaited() {
        for (Thread thread : threads()) if (!thread.isDaemon() && thread.isAlive()) return thread;
        return null;
    }

    /** The thread to sample. */
    static Thread busy(Thread otherwise) {
        if (current != null) for (Thread thread : current.threads()) if (thread.getState() == Thread.State.RUNNABLE) return thread;
        return otherwise;
    }

    @Override
    public void run() {
        try {
            mainOf(Class.forName(className, true, loader)).invoke(null, (Object) new String[0]);
        } catch (Throwable thrown) {
            uncaughtException(null, thrown);
        }
        nanoseconds = Driver.THREADS.getCurrentThreadCpuTime();
    }

    @Override
    public void uncaughtException(Thread thread, Throwable thrown) {
        if (error == null) error = thrown;
    }

    /** Stands for `System.exit`. What the program prints as its stack unwinds is lost, as it would be. */
    @Override
    public void accept(int code) {
        if (RUNS_ONCE) System.exit(code);
        System.out.flush();
        try {
            output.close();
        } catch (IOException closed) {
            // Nothing more gets through then either.
        }
        exitCode = code;
        throw new Error();
    }
}
