/* Stands in for libFuzzer in the ordinary tests: it runs a target once on each file named. */
#include "fuzz.h"
#include "system/file.h"

#include <stdlib.h>
#include <string.h>

int main(int argc, char **argv) {
    require(argc > 1);
    for (int i = 1; i < argc; i++) {
        Text bytes = {0};
        Error error;
        require(file_read(argv[i], 1 << 20, &bytes, &error));
        /* With nothing after the input, so that a sanitizer sees any read past its end. */
        uint8_t *exact = malloc(bytes.length + (bytes.length == 0));
        require(exact != NULL);
        memcpy(exact, text_string(&bytes), bytes.length);
        puts(argv[i]);
        LLVMFuzzerTestOneInput(exact, bytes.length);
        free(exact);
        text_free(&bytes);
    }
    return 0;
}
