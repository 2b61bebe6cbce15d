import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarInputStream;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import javax.lang.model.element.VariableElement;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * Makes solution.jar from the driver and the file that it is given: Java source, or a jar from Kotlin's
 * compiler. It compiles in memory, so neither the package nor a public class has to agree with any file's name.
 * Without a file it makes tools.jar, which has this program and the driver, so that those are compiled only once.
 * If Overflow.java is there, the solution gets its checks on arithmetic, by Checks.java, which follows this file.
 */
public class Build {
    public static void main(String[] arguments) throws IOException {
        if (arguments.length == 0) buildTools();
        else buildSolution(arguments[0]);
    }

    static void buildTools() throws IOException {
        try (JarOutputStream jar = newJar("tools.jar", "Build")) {
            for (String file : List.of("Build.java", "Driver.java")) {
                for (Map.Entry<String, byte[]> built : compile(Files.readString(Path.of(file)), file).entrySet()) {
                    jar.putNextEntry(new JarEntry(built.getKey() + ".class"));
                    jar.write(built.getValue());
                }
            }
        }
    }

    static void buildSolution(String input) throws IOException {
        try (JarOutputStream jar = newJar("solution.jar", "Driver"); JarInputStream tools = new JarInputStream(Files.newInputStream(Path.of("tools.jar")))) {
            Map<String, byte[]> solution = input.endsWith(".jar") ? withoutLibrary(input, jar) : compile(BuildChecks.added(Files.readString(Path.of(input))), input);
            for (JarEntry entry; (entry = tools.getNextJarEntry()) != null; ) {
                if (entry.getName().startsWith("Build")) continue;
                jar.putNextEntry(new JarEntry(entry.getName()));
                tools.transferTo(jar);
            }
            jar.putNextEntry(new JarEntry("classes"));
            writeForDriver(solution, new DataOutputStream(jar));
        }
    }

    /** Java's own serialization would slow the start of every driver. */
    static void writeForDriver(Map<String, byte[]> classes, DataOutputStream out) throws IOException {
        out.writeInt(classes.size());
        for (Map.Entry<String, byte[]> built : classes.entrySet()) {
            out.writeUTF(built.getKey());
            out.writeInt(built.getValue().length);
            out.write(built.getValue());
        }
    }

    static JarOutputStream newJar(String name, String mainClass) throws IOException {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().put(Attributes.Name.MAIN_CLASS, mainClass);
        return new JarOutputStream(Files.newOutputStream(Path.of(name)), manifest);
    }

    /** The user's classes by name. Those of Kotlin's library go into the other jar. */
    static Map<String, byte[]> withoutLibrary(String input, JarOutputStream other) throws IOException {
        Map<String, byte[]> classes = new LinkedHashMap<>();
        try (JarInputStream jar = new JarInputStream(Files.newInputStream(Path.of(input)))) {
            for (JarEntry entry; (entry = jar.getNextJarEntry()) != null; ) {
                String name = entry.getName();
                if (name.startsWith("kotlin/")) {
                    other.putNextEntry(new JarEntry(name));
                    jar.transferTo(other);
                } else if (name.endsWith(".class") && !name.startsWith("META-INF/")) {
                    classes.put(name.replaceAll("\\.class$", "").replace('/', '.'), jar.readAllBytes());
                }
            }
        }
        return classes;
    }

    /** The classes by name. After an error it exits, with the compiler's words printed. */
    static Map<String, byte[]> compile(String source, String shownName) throws IOException {
        Map<String, byte[]> classes = new LinkedHashMap<>();
        DiagnosticCollector<JavaFileObject> collector = new DiagnosticCollector<>();
        if (task(source, shownName, collector, classes).call()) return classes;
        collector.getDiagnostics().stream().filter(it -> it.getKind() == Diagnostic.Kind.ERROR).forEach(System.err::println);
        System.exit(1);
        return null;
    }

    /** A compilation that puts its classes into the map. */
    static JavaCompiler.CompilationTask task(String text, String shownName, DiagnosticCollector<JavaFileObject> errors, Map<String, byte[]> classes) throws IOException {
        JavaFileObject source = new SimpleJavaFileObject(URI.create("memory:///Own.java"), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoresErrors) {
                return text;
            }

            @Override
            public String getName() {
                return shownName;
            }

            @Override
            public boolean isNameCompatible(String name, Kind kind) {
                return !name.endsWith("-info");
            }
        };
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager standard = compiler.getStandardFileManager(null, null, null);
        standard.setLocation(StandardLocation.CLASS_PATH, List.of());
        JavaFileManager files = new ForwardingJavaFileManager<JavaFileManager>(standard) {
            @Override
            public JavaFileObject getJavaFileForOutput(Location at, String name, JavaFileObject.Kind kind, FileObject from) {
                return new SimpleJavaFileObject(URI.create("memory:///Own.class"), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return new ByteArrayOutputStream() {
                            @Override
                            public void close() {
                                classes.put(name, toByteArray());
                            }
                        };
                    }
                };
            }
        };
        // Inline concatenation spares each fresh class a slow bootstrap.
        List<String> options = List.of("-g", "-nowarn", "-proc:none", "-XDstringConcat=inline");
        return compiler.getTask(null, files, errors, options, null, List.of(source));
    }
}
