/* What Debian's static libraries call in glibc, in terms of musl. The sizes go unchecked. */
#define _GNU_SOURCE /* NOLINT */

#include <fcntl.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/sysmacros.h>
#include <sys/types.h>

/* Defines a function that the linker knows by one of the names that C reserves. */
#define GLIBC(type, name, ...)                                                                     \
    type glibc_##name(__VA_ARGS__) __asm__("__" #name);                                            \
    type glibc_##name(__VA_ARGS__)
#define UNUSED __attribute__((unused))
#define RETURN_WITH_ARGUMENTS(last, call)                                                          \
    va_list arguments;                                                                             \
    va_start(arguments, last);                                                                     \
    int result = call;                                                                             \
    va_end(arguments);                                                                             \
    return result

GLIBC(void, explicit_bzero_chk, void *to, size_t size) {
    explicit_bzero(to, size);
}

GLIBC(void *, memcpy_chk, void *to, const void *from, size_t size) {
    return memcpy(to, from, size);
}

GLIBC(void *, memset_chk, void *to, int byte, size_t size) {
    return memset(to, byte, size);
}

GLIBC(char *, strncpy_chk, char *to, const char *from, size_t size) {
    return strncpy(to, from, size);
}

GLIBC(long, fdelt_chk, long descriptor) {
    return descriptor / (long)(8 * sizeof(long));
}

GLIBC(int, register_atfork, void (*before)(void), void (*parent)(void), void (*child)(void)) {
    return pthread_atfork(before, parent, child);
}

GLIBC(int, vfprintf_chk, FILE *file, UNUSED int flag, const char *format, va_list arguments) {
    return vfprintf(file, format, arguments);
}

GLIBC(int, vsnprintf_chk, char *to, size_t size, UNUSED int flag, UNUSED size_t room,
      const char *format, va_list arguments) {
    return vsnprintf(to, size, format, arguments);
}

GLIBC(int, fprintf_chk, FILE *file, UNUSED int flag, const char *format, ...) {
    RETURN_WITH_ARGUMENTS(format, vfprintf(file, format, arguments));
}

GLIBC(int, snprintf_chk, char *to, size_t size, UNUSED int flag, UNUSED size_t room,
      const char *format, ...) {
    RETURN_WITH_ARGUMENTS(format, vsnprintf(to, size, format, arguments));
}

GLIBC(int, sprintf_chk, char *to, UNUSED int flag, size_t room, const char *format, ...) {
    RETURN_WITH_ARGUMENTS(format, vsnprintf(to, room, format, arguments));
}

int wide_fcntl(int descriptor, int command, void *argument) __asm__("fcntl64");
int wide_fcntl(int descriptor, int command, void *argument) {
    return fcntl(descriptor, command, argument);
}

unsigned device_major(dev_t device) __asm__("gnu_dev_major");
unsigned device_major(dev_t device) {
    return major(device);
}

unsigned device_minor(dev_t device) __asm__("gnu_dev_minor");
unsigned device_minor(dev_t device) {
    return minor(device);
}

dev_t device_of(unsigned high, unsigned low) __asm__("gnu_dev_makedev");
dev_t device_of(unsigned high, unsigned low) {
    return makedev(high, low);
}
