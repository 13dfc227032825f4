package alfonso.gamelog.json;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;

/** Turns JSON text into a typed value, or says which member is wrong without naming a Java class. */
public final class Binding {

    private Binding() {}

    private static <T> T of(String name, JsonNode json, Class<T> type) {
        try {
            return LogJson.MAPPER.treeToValue(json, type);
        } catch (JsonMappingException e) {
            throw new BadEventException(explain(name, json, e), e);
        } catch (JsonProcessingException e) {
            throw new BadEventException(name + " cannot be " + Member.brief(json), e);
        }
    }

    /** @throws IllegalArgumentException unless the text is a JSON object of that form */
    public static <T> T read(String name, String text, Class<T> type) {
        try {
            JsonNode json = LogJson.MAPPER.readTree(text);
            if (!json.isObject()) {
                throw new IllegalArgumentException(name + " must be a JSON object");
            }
            return of(name, json, type);
        } catch (JsonProcessingException notJson) {
            throw new IllegalArgumentException(name + " must be JSON", notJson);
        } catch (BadEventException wrong) {
            throw new IllegalArgumentException(wrong.getMessage(), wrong);
        }
    }

    private static String explain(String name, JsonNode json, JsonMappingException error) {
        StringBuilder path = new StringBuilder(name);
        JsonNode found = json;
        for (JsonMappingException.Reference step : error.getPath()) {
            String member = step.getFieldName();
            path.append(member == null ? "[" + step.getIndex() + "]" : "." + member);
            found = member == null ? found.path(step.getIndex()) : found.path(member);
        }
        if (error instanceof UnrecognizedPropertyException) {
            return path + " is not allowed";
        }
        if (error.getCause() instanceof IllegalArgumentException rule) {
            return path + ": " + rule.getMessage();
        }
        return path + (found.isMissingNode() ? " is missing" : " cannot be " + Member.brief(found));
    }
}
