package simgate;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/**
 * Runs each case in a JVM of its own, several at once. Cases cannot share one: a robot's devices
 * stay allocated, and its static fields keep their values.
 */
public final class Launcher {
  private static final int SHOWN_LINES = 12;

  /** For each auto that has failed, what to tell the user. Its further cases are not started. */
  private static final Map<String, String> failures = new ConcurrentSkipListMap<>();

  public static void main(String[] args) throws Exception {
    String named = System.getenv("SIMGATE_CASES");
    Path file = named == null ? defaultCase() : Path.of(named);
    List<Case> cases = Case.readAll(file);
    List<Callable<Void>> runs = new ArrayList<>();
    for (int i = 0; i < cases.size(); i++) {
      int row = i;
      String mistake = cases.get(row).mistake();
      if (mistake != null) {
        System.out.println("Mend simgate.yml. " + mistake);
        System.exit(1);
      }
      runs.add(() -> run(cases.get(row), jvmFor(file, row)));
    }

    var pool = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
    List<Future<Void>> ended = pool.invokeAll(runs);
    pool.shutdown();
    for (Future<Void> run : ended) {
      run.get();
    }
    failures.values().forEach(System.out::println);
    if (!failures.isEmpty()) {
      System.exit(1);
    }
    if (named == null) {
      System.out.println("Wrote " + cases.get(0).log());
    }
  }

  /** Without simgate, the task runs the robot's default auto. */
  private static Path defaultCase() throws IOException {
    Path file = Files.createDirectories(Path.of("build", "simgate")).resolve("default.tsv");
    return Files.writeString(file, "log\nbuild/simgate/default.wpilog\n");
  }

  private static Void run(Case simCase, ProcessBuilder jvm) throws Exception {
    if (failures.containsKey(simCase.get("auto"))) {
      return null;
    }
    Files.createDirectories(simCase.log().getParent());
    Process process = jvm.start();
    process.getOutputStream().close();
    Deque<String> lines = new ArrayDeque<>();
    boolean hasSucceeded = false;
    try (BufferedReader output = process.inputReader()) {
      for (String line = output.readLine(); line != null; line = output.readLine()) {
        hasSucceeded = line.endsWith(Ending.SUCCEEDED);
        if (hasSucceeded || line.endsWith(Ending.FAILED)) {
          break;
        }
        lines.add(line);
        if (lines.size() > SHOWN_LINES) {
          lines.remove();
        }
      }
    } finally {
      process.destroyForcibly().waitFor();
    }
    if (!hasSucceeded) {
      String name = simCase.log().getFileName().toString().replace(".wpilog", "");
      lines.addFirst("The case " + name + " failed. The end of its output:");
      failures.putIfAbsent(simCase.get("auto"), String.join("\n  ", lines));
    }
    return null;
  }

  private static ProcessBuilder jvmFor(Path file, int row) {
    String natives = System.getProperty("simgate.natives");
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    // A case is over before the slower compiler or a parallel collector would pay off.
    command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"));
    // A JVM that is killed would leave its file of statistics behind.
    command.add("-XX:-UsePerfData");
    // This lets Match seed Math.random().
    command.add("--add-opens=java.base/java.lang=ALL-UNNAMED");
    command.add("-Djava.awt.headless=true");
    command.add("-Djava.library.path=" + natives);
    for (String name : List.of("simgate.robot", "simgate.seconds", "simgate.realTime")) {
      command.add("-D" + name + "=" + System.getProperty(name));
    }
    command.addAll(List.of("-cp", System.getProperty("java.class.path")));
    command.addAll(List.of("simgate.Match", file.toString(), String.valueOf(row)));

    ProcessBuilder jvm = new ProcessBuilder(command).redirectErrorStream(true);
    Map<String, String> env = jvm.environment();
    // The window and the driver station's port are extensions of the HAL.
    env.remove("HALSIM_EXTENSIONS");
    env.keySet().removeIf(name -> name.startsWith("SIMGATE_"));
    // Windows spells PATH in several ways, and finds one library from another through it.
    env.keySet().removeIf(name -> name.equalsIgnoreCase("PATH"));
    env.put("PATH", natives + File.pathSeparator + System.getenv("PATH"));
    env.put("LD_LIBRARY_PATH", natives);
    env.put("DYLD_LIBRARY_PATH", natives);
    return jvm;
  }
}
