package alfonso.browser.substitutes;

import java.io.IOException;

public class CharConversionException extends IOException {

    private static final long serialVersionUID = 1;

    public CharConversionException(String message) {
        super(message);
    }
}
