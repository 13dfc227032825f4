package alfonso.system.api;

import static alfonso.system.fixtures.People.operator;

import alfonso.client.Api;
import alfonso.client.ApiRequest;
import alfonso.client.ApiResponse;
import alfonso.client.Bodies;
import alfonso.client.PlayerSession;
import alfonso.system.fixtures.SharedStack;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;

/** What these tests need beyond the client: tokens in hand, and answers as they came. */
final class Calls {
    private static final ObjectMapper JSON = new ObjectMapper();

    private Calls() {}

    static ApiRequest signed(ApiRequest call, String bearer) {
        return call.withHeader("Authorization", "Bearer " + bearer);
    }

    static String tokenOf(PlayerSession player) {
        return operator().newToken(player.id()).token();
    }

    static String streamTokenOf(Api caller) {
        return caller.send(ApiRequest.post("/v1/stream-tokens", ""))
                .as(Bodies.Token.class)
                .token();
    }

    static URI gateway() {
        return SharedStack.get().addresses().gateways().get(0);
    }

    static JsonNode json(ApiResponse answer) {
        return json(answer.orThrow().body());
    }

    static JsonNode json(String text) {
        try {
            return JSON.readTree(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
