import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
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
 * Makes solution.jar from source.txt and the driver. It compiles in memory, so neither the
 * package nor a public class has to agree with any file's name.
 */
public class Build {
    public static void main(String[] arguments) throws IOException {
        Map<String, byte[]> solution = compile("source.txt", arguments[0]);
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().put(Attributes.Name.MAIN_CLASS, "Driver");
        try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(Path.of("solution.jar")), manifest)) {
            for (Map.Entry<String, byte[]> driver : compile("Driver.java", "Driver.java").entrySet()) {
                jar.putNextEntry(new JarEntry(driver.getKey() + ".class"));
                jar.write(driver.getValue());
            }
            jar.putNextEntry(new JarEntry("classes"));
            ObjectOutputStream classes = new ObjectOutputStream(jar);
            classes.writeObject(solution);
            classes.flush();
        }
    }

    /** The classes by name. After an error it exits, with the compiler's words printed. */
    static Map<String, byte[]> compile(String path, String shownName) throws IOException {
        String text = Files.readString(Path.of(path));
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
        Map<String, byte[]> classes = new LinkedHashMap<>();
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
        if (!compiler.getTask(null, files, null, options, null, List.of(source)).call()) {
            System.exit(1);
        }
        return classes;
    }
}
