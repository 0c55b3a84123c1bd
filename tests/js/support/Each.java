import java.io.ByteArrayInputStream;
import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;

/** Takes a class path, a main class and inputs, and runs it on each in one JVM. A NUL ends each run's output and log. */
public class Each {
    public static void main(String[] args) throws Exception {
        URL[] classPath = {new File(args[0]).toURI().toURL()};
        for (int i = 2; i < args.length; i++) {
            System.setIn(new ByteArrayInputStream((args[i] + "\n").getBytes()));
            // A new loader starts the program's static fields afresh.
            try (URLClassLoader loader = new URLClassLoader(classPath, null)) {
                loader.loadClass(args[1]).getMethod("main", String[].class).invoke(null, (Object) new String[0]);
            }
            System.out.print('\0');
            System.err.print('\0');
        }
        System.out.flush();
        System.err.flush();
    }
}
