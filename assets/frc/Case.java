package simgate;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One row of the file that simgate names in SIMGATE_CASES. A value that it lacks is empty. */
record Case(Map<String, String> values) {
  /** To vary something else, add its name here and use its value in Match. */
  static final List<String> NAMES = List.of("auto", "alliance", "volts");

  static List<Case> readAll(Path file) throws IOException {
    List<String> lines = Files.readAllLines(file);
    String[] names = lines.get(0).split("\t");
    List<Case> cases = new ArrayList<>();
    for (String line : lines.subList(1, lines.size())) {
      String[] cells = line.split("\t", -1);
      Map<String, String> values = new HashMap<>();
      for (int i = 0; i < names.length; i++) {
        values.put(names[i], cells[i]);
      }
      cases.add(new Case(values));
    }
    return cases;
  }

  String get(String name) {
    return values.getOrDefault(name, "");
  }

  Path log() {
    return Path.of(get("log")).toAbsolutePath();
  }

  long seed() {
    return get("seed").isEmpty() ? 1 : Long.parseLong(get("seed"));
  }

  /** What is wrong with it in simgate.yml, or null. */
  String mistake() {
    for (String name : values.keySet()) {
      if (!NAMES.contains(name) && !List.of("case", "log", "seed").contains(name)) {
        return "\"" + name + "\" is under cases, but simgate/Case.java knows only " + NAMES + ".";
      }
    }
    if (!get("alliance").matches("(?i)(red|blue)?")) {
      return "The alliance is \"" + get("alliance") + "\". Write red or blue.";
    }
    if (!get("volts").matches("(\\d+(\\.\\d+)?)?")) {
      return "The volts are \"" + get("volts") + "\". Write a number such as 12.5.";
    }
    return get("log").endsWith(".wpilog") ? null : "The log's name must end in .wpilog.";
  }
}
