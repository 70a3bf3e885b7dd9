/* The extension underboss._rules: all of the library but the computer player. */
#include "batch.h"
#include "core.h"
#include "game.h"

/* Debian's static jansson refers to stdin with a relocation that a shared object cannot have. We
 * never call that function, so the linker's --wrap=stdin points it at this dummy. */
void *unused_input __asm__("__wrap_stdin");

static bool make_letters(void) {
    bool ok = true;
    for (int mob = 0; ok && mob < UB_MOB_LIMIT; mob++) {
        mob_letters[mob] = PyUnicode_InternFromString((char[]){(char)('a' + mob), '\0'});
        ok = mob_letters[mob] != NULL;
    }
    return ok;
}

PyMODINIT_FUNC PyInit__rules(void);
PyMODINIT_FUNC PyInit__rules(void) {
    static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "underboss._rules",
                                     .m_size = -1, .m_methods = core_functions};
    PyObject *module = PyModule_Create(&definition);
    rules_type = module ? add_type(module, &rules_spec) : NULL;
    if (!rules_type || !add_type(module, &game_spec) || !add_type(module, &batch_spec) ||
        !make_letters() || PyModule_AddStringConstant(module, "version", ub_version()) != 0) {
        Py_CLEAR(module);
    }
    return module;
}
