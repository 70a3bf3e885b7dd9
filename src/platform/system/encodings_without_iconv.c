/* encodings.h for the static program (UNDERBOSS_STATIC). That cannot use iconv, which loads its
 * tables from the system's C library at run time. This file has only the encodings that the program
 * chooses by itself: UTF-16 and Windows-1252 for text files, and CP850 for the names in a zip file.
 */
#include "system/encodings.h"

#include "system/text_file.h"

#include <utf8proc.h>

static bool is_utf16(Span name) {
    return span_is(name, "UTF-16LE") || span_is(name, "UTF-16BE");
}

bool encoding_is_known(const char *encoding) {
    Span name = span_trim(span_of(encoding));
    return is_utf16(name) || span_is(name, USUAL_ENCODING) || span_is(name, "CP850");
}

static bool add_character(Text *text, int32_t character) {
    uint8_t bytes[4];
    if (!utf8proc_codepoint_valid(character)) {
        return false;
    }
    text_add_bytes(text, (const char *)bytes, (size_t)utf8proc_encode_char(character, bytes));
    return true;
}

/* Windows-1252 is Latin-1 except from 0x80 to 0x9F. A `?` in the table marks an invalid byte. */
static int32_t from_windows(uint8_t byte) {
    static const uint_least16_t own[] = u"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
    return byte < 0x80 || byte > 0x9F ? byte : own[byte - 0x80] == '?' ? -1 : own[byte - 0x80];
}

static int32_t from_cp850(uint8_t byte) {
    static const uint_least16_t upper_half[] = u"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒ"
                                               u"áíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐"
                                               u"└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀"
                                               u"ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00AD±‗¾¶§÷¸°¨·¹³²■\u00A0";
    return byte < 0x80 ? byte : upper_half[byte - 0x80];
}

static int32_t take_unit(Span *rest, bool is_big_endian) {
    const uint8_t *pair = (const uint8_t *)rest->start;
    if (rest->length < 2) {
        return -1;
    }
    *rest = (Span){rest->start + 2, rest->length - 2};
    return pair[!is_big_endian] << 8 | pair[is_big_endian];
}

static int32_t take_utf16(Span *rest, bool is_big_endian) {
    int32_t high = take_unit(rest, is_big_endian);
    if (high < 0xD800 || high > 0xDBFF) {
        return high;
    }
    int32_t low = take_unit(rest, is_big_endian);
    return low < 0xDC00 || low > 0xDFFF ? -1 : 0x10000 + ((high - 0xD800) << 10 | (low - 0xDC00));
}

bool decode_text(Span bytes, const char *encoding, Text *text) {
    Span name = span_trim(span_of(encoding));
    bool valid = encoding_is_known(encoding);
    while (valid && bytes.length > 0 && is_utf16(name)) {
        valid = add_character(text, take_utf16(&bytes, span_is(name, "UTF-16BE")));
    }
    int32_t (*from_byte)(uint8_t) = span_is(name, "CP850") ? from_cp850 : from_windows;
    for (size_t i = 0; valid && i < bytes.length; i++) {
        valid = add_character(text, from_byte((uint8_t)bytes.start[i]));
    }
    return valid;
}
