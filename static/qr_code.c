/* server/qr_code.h without libqrencode, of which Debian has no static form. */
#include "server/qr_code.h"

bool put_qr_code(JsonWriter *json, const char *text, Error *error) {
    (void)text, (void)error;
    put_array(json, "rows");
    return true;
}
