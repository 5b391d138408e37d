package org.firstinspires.ftc.teamcode.sim;

import java.io.IOException;
import java.nio.file.*;
import java.util.*;

/** One case that simgate asks for. Copy this file into your tests; it needs only Java 8. */
public final class SimCase {
    private final Map<String, String> values = new HashMap<>();

    /** Every case in SIMGATE_CASES. Without it, as in your editor, one case that writes to defaultLog. */
    public static List<SimCase> all(String defaultLog) throws IOException {
        String file = System.getenv("SIMGATE_CASES");
        List<String> rows = file == null ? Arrays.asList("log", defaultLog) : Files.readAllLines(Paths.get(file));
        String[] names = rows.get(0).split("\t");
        List<SimCase> cases = new ArrayList<>();
        for (String row : rows.subList(1, rows.size())) {
            SimCase simCase = new SimCase();
            String[] cells = row.split("\t", -1);
            for (int i = 0; i < names.length; i++) simCase.values.put(names[i], cells[i]);
            Files.createDirectories(simCase.log().toAbsolutePath().getParent());
            cases.add(simCase);
        }
        return cases;
    }

    /** Where this case must write its log. */
    public Path log() {
        return Paths.get(values.get("log"));
    }

    public long seed() {
        String seed = get("seed", "");
        return seed.isEmpty() ? 1 : Long.parseLong(seed);
    }

    /** A value named under `cases` in simgate.yml. */
    public String get(String name, String fallback) {
        return values.getOrDefault(name, fallback);
    }
}
