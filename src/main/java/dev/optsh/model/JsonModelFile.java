package dev.optsh.model;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import dev.optsh.data.Texts;
import dev.optsh.linalg.OptshException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.cfg.EnumFeature;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.json.JsonMapper;

/** Reads and writes a {@link ModelDocument}. Only its own records are ever built from a file. */
final class JsonModelFile {
    private static final JsonMapper MAPPER = JsonMapper.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION, StreamReadFeature.USE_FAST_DOUBLE_PARSER)
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES, DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
            .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
            .enable(EnumFeature.WRITE_ENUMS_TO_LOWERCASE, EnumFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
            .changeDefaultNullHandling(_ -> JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL))
            .changeDefaultPropertyInclusion(usual -> usual.withValueInclusion(JsonInclude.Include.NON_NULL))
            .build();

    private JsonModelFile() {}

    static void write(Model model, OutputStream out) throws IOException {
        Separators separators = Separators.createDefaultInstance().withObjectNameValueSpacing(Separators.Spacing.AFTER);
        String text = MAPPER.writer()
                .with(new DefaultPrettyPrinter(separators).withObjectIndenter(new DefaultIndenter("  ", "\n")))
                .writeValueAsString(ModelDocument.of(model));
        out.write((text + "\n").getBytes(StandardCharsets.UTF_8));
    }

    static Model read(String text, String name) {
        try {
            requireKnownVersion(text, name);
            ModelDocument document = MAPPER.readValue(text, ModelDocument.class);
            return ModelFiles.checked(name, document::model);
        } catch (MismatchedInputException e) {
            String part = path(e);
            throw ModelFiles.damaged(
                    name,
                    part.isEmpty()
                            ? "more text follows the model"
                            : "`" + part + "` is missing, or not what a model has there",
                    place(e.getLocation(), text, name));
        } catch (JacksonException e) {
            throw ModelFiles.damaged(name, "its JSON is broken or cut short", place(e.getLocation(), text, name));
        }
    }

    /** Looks at these two fields first: another version may lay out the rest in another way. */
    private static void requireKnownVersion(String text, String name) {
        String format = null;
        String version = null;
        try (JsonParser parser = MAPPER.createParser(text)) {
            parser.nextToken();
            while ((format == null || version == null) && parser.nextToken() == JsonToken.PROPERTY_NAME) {
                String field = parser.currentName();
                parser.nextToken();
                format = field.equals("format") ? parser.getString() : format;
                version = field.equals("version") ? parser.getString() : version;
                parser.skipChildren();
            }
        }
        if (!ModelDocument.FORMAT.equals(format) || version == null) {
            throw new OptshException(
                    name + " is JSON, but not a model: it lacks \"format\": \"" + ModelDocument.FORMAT
                            + "\" or a \"version\"",
                    "Load a file that save(r, \"model.json\") wrote. Data is read from CSV or LIBSVM files.");
        }
        if (!version.equals(Integer.toString(ModelDocument.VERSION))) {
            throw new OptshException(
                    name + " is a model file of version " + Texts.quoted(version) + ", and this optsh reads version "
                            + ModelDocument.VERSION,
                    "Use the optsh that wrote it, or a later one.");
        }
    }

    private static String path(JacksonException e) {
        StringBuilder path = new StringBuilder();
        for (JacksonException.Reference step : e.getPath()) {
            path.append(
                    step.getPropertyName() == null
                            ? "[" + step.getIndex() + "]"
                            : (path.isEmpty() ? "" : ".") + step.getPropertyName());
        }
        return Texts.printable(path.toString());
    }

    private static OptshException.@Nullable Place place(@Nullable TokenStreamLocation at, String text, String name) {
        if (at == null || at.getLineNr() < 1) {
            return null;
        }
        String line = text.lines().skip(at.getLineNr() - 1L).findFirst().orElse("");
        return ModelFiles.place(name, at.getLineNr(), Math.max(1, at.getColumnNr() - 1), line);
    }
}
