package dev.optsh.spark;

import dev.optsh.lang.Cluster;
import dev.optsh.lang.Entry;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;

/** The command line's own Spark session. Whatever the user has set as a {@code spark.…} property stands. */
public final class SparkCluster implements Cluster {
    private static final String LOOPBACK = "127.0.0.1";
    private static final long LEAST_HEAP = 450 << 20;
    private static final Pattern LOCAL_CLUSTER = Pattern.compile("local-cluster\\[.*,\\s*(\\d+)\\s*]");

    /** For {@link java.util.ServiceLoader}. */
    public static final class AtMaster implements Provider {
        @Override
        public Cluster at(String master) {
            return new SparkCluster(master);
        }
    }

    private final String master;
    private @Nullable SparkSession session;

    SparkCluster(String master) {
        this.master = master;
    }

    @Override
    public List<Entry> entries() {
        return new SparkLibrary(this::session).entries();
    }

    synchronized SparkSession session() {
        if (session == null) {
            session = SparkSession.builder().config(settings()).getOrCreate();
        }
        return session;
    }

    private SparkConf settings() {
        SparkConf settings = new SparkConf()
                .setMaster(master)
                .setIfMissing("spark.app.name", "optsh")
                .setIfMissing("spark.ui.showConsoleProgress", "false")
                // A step's point and sums are numbers that do not compress, and go fastest as they are.
                .setIfMissing("spark.broadcast.compress", "false");
        boolean submitted = settings.contains("spark.submit.deployMode");
        if (submitted) {
            settings.setIfMissing("spark.log.level", "WARN");
        }
        // Spark wants 450 MB for caching rows, which a driver never does unless it is the executor too.
        if (!master.matches("local(\\[.*)?") && Runtime.getRuntime().maxMemory() < LEAST_HEAP) {
            settings.setIfMissing("spark.testing.reservedMemory", "0");
        }
        if (master.startsWith("local")) {
            keepToThisMachine(settings);
        } else if (!submitted) {
            String jars = settings.get("spark.jars", "");
            settings.set(
                    "spark.jars",
                    JavaSparkContext.jarOfClass(SparkCluster.class)[0] + (jars.isEmpty() ? "" : "," + jars));
        }
        return settings;
    }

    private void keepToThisMachine(SparkConf settings) {
        settings.setIfMissing("spark.driver.host", LOOPBACK)
                .setIfMissing("spark.driver.bindAddress", LOOPBACK)
                .setIfMissing("spark.ui.enabled", "false")
                .setIfMissing("spark.master.rest.enabled", "false");
        Matcher cluster = LOCAL_CLUSTER.matcher(master);
        if (cluster.matches()) {
            settings.setIfMissing("spark.executor.memory", cluster.group(1) + "m")
                    .setIfMissing("spark.executor.extraClassPath", System.getProperty("java.class.path"))
                    .setIfMissing(
                            "spark.executor.extraJavaOptions",
                            "-XX:+UseSerialGC -XX:+IgnoreUnrecognizedVMOptions -XX:+UseTransparentHugePages"
                                    + " -Dlog4j2.configurationFile=classpath:dev/optsh/spark/quiet.properties");
        }
    }

    @Override
    public synchronized void close() {
        if (session != null) {
            session.stop();
        }
    }
}
