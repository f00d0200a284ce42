/* The C++ runtime spells out the type of an exception that nobody caught, with up to 100 KB of code.
 * None leaves the library, so this takes the place of that code. */
#include <stddef.h>

/* NOLINTNEXTLINE(bugprone-reserved-identifier): the runtime expects this name */
char* __cxa_demangle(const char* name, char* into, size_t* size, int* status) {
    (void)name, (void)into, (void)size;
    if (status)
        *status = -1;
    return NULL;
}
