import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A first bot. It needs no rules code: the arena sends each legal move with its result. */
public final class Bot {
    /** How good a move looks. Start your changes here. */
    static double worth(Json move, Json state) {
        return move.get("points").number() + move.get("after").get("me").get("power").number() / 10;
    }

    public static void main(String[] args) throws IOException {
        var input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        Json state = null;
        for (String line; (line = input.readLine()) != null && !line.equals("quit");) {
            if (line.equals("ugi")) {
                System.out.println("id name Java starter\nid author You");
                System.out.println("option name SendState type check default true\nugiok");
            } else if (line.equals("isready")) {
                System.out.println("readyok");
            } else if (line.startsWith("state ")) {
                state = Json.parse(line.substring("state ".length()));
            } else if (line.startsWith("go")) {
                System.out.println("bestmove " + choose(state));
            }
            System.out.flush(); // Without this, the answer could stay in a buffer.
        }
    }

    static String choose(Json state) {
        Comparator<Json> byWorth = Comparator.comparingDouble(move -> worth(move, state));
        return Collections.max(state.get("moves").items, byWorth).get("move").text;
    }

    /** Java has no reader of JSON. This one is enough for what the arena sends. */
    static final class Json {
        static final Pattern TOKEN = Pattern.compile("\"((?:\\\\.|[^\"])*)\"|[-+.\\w]+|[\\[\\]{}]");

        final Map<String, Json> fields = new HashMap<>();
        final List<Json> items = new ArrayList<>();
        String text; // Of a string, a number, true or false; otherwise null.

        Json get(String key) {
            return fields.get(key);
        }

        double number() {
            return Double.parseDouble(text);
        }

        static Json parse(String line) {
            return next(TOKEN.matcher(line));
        }

        /** The next value, or null at the end of a list or an object. */
        static Json next(Matcher tokens) {
            String token = tokens.find() ? tokens.group() : "]";
            Json value = new Json();
            if (token.equals("[")) {
                for (Json item; (item = next(tokens)) != null;) {
                    value.items.add(item);
                }
            } else if (token.equals("{")) {
                for (Json key; (key = next(tokens)) != null;) {
                    value.fields.put(key.text, next(tokens));
                }
            } else if (!token.equals("null")) {
                value.text = tokens.group(1) != null ? tokens.group(1) : token;
            }
            return token.equals("]") || token.equals("}") ? null : value;
        }
    }
}
