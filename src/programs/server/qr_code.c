#include "server/qr_code.h"

#ifdef WITHOUT_QRENCODE

/* The static program has no QR codes, because Debian has no static libqrencode. */
bool put_qr_code(JsonWriter *json, const char *text, Error *error) {
    (void)text, (void)error;
    put_array(json, "rows");
    return true;
}

#else

#include <qrencode.h>

static void put_rows(JsonWriter *json, const QRcode *code) {
    Text row = {0};
    put_array(json, "rows");
    for (int y = 0; y < code->width; y++) {
        for (int x = 0; x < code->width; x++) {
            text_add(&row, code->data[y * code->width + x] & 1 ? "1" : "0");
        }
        put_text(json, NULL, &row);
    }
    text_free(&row);
}

bool put_qr_code(JsonWriter *json, const char *text, Error *error) {
    QRcode *code = QRcode_encodeString8bit(text, 0, QR_ECLEVEL_M);
    if (!code) {
        return fail_no_memory(error);
    }
    put_rows(json, code);
    QRcode_free(code);
    return true;
}

#endif
