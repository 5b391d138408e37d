package simgate;

import edu.wpi.first.networktables.NetworkTable;
import edu.wpi.first.networktables.NetworkTableInstance;
import edu.wpi.first.networktables.Topic;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Picks the case's auto on NetworkTables, as a driver does on the dashboard. */
final class AutoChooser {
  private final Case simCase;
  private final String auto;
  private NetworkTable chooser;

  AutoChooser(Case simCase) {
    this.simCase = simCase;
    auto = simCase.get("auto");
  }

  /** A case without an auto runs the default one, and lists the others in autos.txt. */
  void select() throws IOException {
    List<NetworkTable> choosers = findChoosers();
    List<String> autos = choosers.isEmpty() ? List.of() : optionsOf(choosers.get(0));
    if (auto.isEmpty()) {
      if (simCase.get("case").isEmpty()) {
        Files.write(simCase.log().resolveSibling("autos.txt"), autos);
      }
      return;
    }
    chooser = choosers.stream().filter(it -> optionsOf(it).contains(auto)).findFirst().orElse(null);
    if (chooser == null) {
      String known = autos.isEmpty() ? "It has no chooser" : "It has " + String.join(", ", autos);
      throw new Ending.Mistake(
          "The robot has no auto named \"" + auto + "\". " + known + ". Mend simgate.yml.");
    }
    chooser.getEntry("selected").setString(auto);
  }

  /** Otherwise the default auto would run under this one's name. */
  void requireSelected() {
    String active = chooser == null ? auto : chooser.getEntry("active").getString(auto);
    if (!active.equals(auto)) {
      String fault = "The chooser " + chooser.getPath() + " stayed at \"" + active + "\".";
      throw new Ending.Mistake(fault + " Put it on the dashboard once, when the robot starts.");
    }
  }

  /** The likeliest first: by its key, and then by its number of options. */
  private static List<NetworkTable> findChoosers() {
    NetworkTableInstance tables = NetworkTableInstance.getDefault();
    List<NetworkTable> choosers = new ArrayList<>();
    for (Topic topic : tables.getTopics()) {
      if (topic.getName().endsWith("/options") && topic.getTypeString().equals("string[]")) {
        choosers.add(tables.getTable(topic.getName().replaceAll("/options$", "")));
      }
    }
    choosers.sort(
        Comparator.comparing((NetworkTable it) -> !it.getPath().matches("(?i).*(auto|routine).*"))
            .thenComparing(it -> -optionsOf(it).size())
            .thenComparing(NetworkTable::getPath));
    return choosers;
  }

  private static List<String> optionsOf(NetworkTable chooser) {
    return List.of(chooser.getEntry("options").getStringArray(new String[0]));
  }
}
