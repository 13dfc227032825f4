package alfonso.browser.substitutes;

import alfonso.gamelog.json.Canonical;
import com.fasterxml.jackson.databind.node.BaseJsonNode;

/** Jackson's own, behind a node's {@code toString}, would bring in all of its reflection. */
final class InternalNodeMapper {

    private InternalNodeMapper() {}

    public static String nodeToString(BaseJsonNode node) {
        return Canonical.text(node);
    }
}
