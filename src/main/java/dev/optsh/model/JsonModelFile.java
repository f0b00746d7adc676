package dev.optsh.model;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.cfg.EnumFeature;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.optsh.data.Texts;
import dev.optsh.linalg.OptshException;
import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** Reads and writes a {@link ModelDocument}. Only its own records are ever built from a file. */
final class JsonModelFile {
    private static final JsonMapper MAPPER = JsonMapper.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION, StreamReadFeature.USE_FAST_DOUBLE_PARSER)
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS, DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES, DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
            .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
            .enable(EnumFeature.WRITE_ENUMS_TO_LOWERCASE)
            .defaultSetterInfo(JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL))
            .defaultPropertyInclusion(
                    JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, JsonInclude.Include.ALWAYS))
            .build();

    private JsonModelFile() {}

    static void write(Model model, OutputStream out) throws IOException {
        Separators separators =
                Separators.createDefaultInstance().withObjectFieldValueSpacing(Separators.Spacing.AFTER);
        MAPPER.writer(new DefaultPrettyPrinter(separators).withObjectIndenter(new DefaultIndenter("  ", "\n")))
                .writeValue(out, ModelDocument.of(model));
        out.write('\n');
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
        } catch (IOException e) {
            JsonLocation at = e instanceof JsonProcessingException json ? json.getLocation() : null;
            throw ModelFiles.damaged(name, "its JSON is broken or cut short", place(at, text, name));
        }
    }

    /** Looks at these two fields first: another version may lay out the rest in another way. */
    private static void requireKnownVersion(String text, String name) throws IOException {
        String format = null;
        String version = null;
        try (JsonParser parser = MAPPER.createParser(text)) {
            parser.nextToken();
            while ((format == null || version == null) && parser.nextToken() == JsonToken.FIELD_NAME) {
                String field = parser.currentName();
                parser.nextToken();
                format = field.equals("format") ? parser.getText() : format;
                version = field.equals("version") ? parser.getText() : version;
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

    private static String path(JsonMappingException e) {
        StringBuilder path = new StringBuilder();
        for (JsonMappingException.Reference step : e.getPath()) {
            path.append(
                    step.getFieldName() == null
                            ? "[" + step.getIndex() + "]"
                            : (path.isEmpty() ? "" : ".") + step.getFieldName());
        }
        return Texts.printable(path.toString());
    }

    private static OptshException.@Nullable Place place(@Nullable JsonLocation at, String text, String name) {
        if (at == null || at.getLineNr() < 1) {
            return null;
        }
        String line = text.lines().skip(at.getLineNr() - 1L).findFirst().orElse("");
        return ModelFiles.place(name, at.getLineNr(), Math.max(1, at.getColumnNr() - 1), line);
    }
}
